//! What the address says: which screen and dialog are open, or a link to follow.

use super::{editor, lab};
use crate::chalk::Challenge;
use crate::coach::Stakes;
use crate::coach::agents::AgentName;
use crate::coach::watch::Demo;
use crate::parse::Screen;
use crate::play::Destination;
use crate::ui::editor::Editor;
use crate::ui::exercises::Place;
use crate::ui::lab::Lab;
use crate::ui::review::ReviewCursor;
use crate::ui::watch::Playback;
use crate::world::formats::CodeError;
use crate::world::link::{self, LinkError};
use crate::world::{Game, Replay};

/// Ends the address of a solved chalk cave's proofs.
const PROOFS: &str = "&proofs";
pub const CHALLENGE: &str = "&vs=";
const STEP: &str = "&step=";

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Chance,
    Chalk(Destination),
    Proofs(Destination),
    Review(Replay, ReviewCursor),
    Watch(Demo, Playback),
    // The shell holds what these show, so that leaving one loses nothing.
    Editor,
    Lab,
    Workshop,
    Exercises,
    Exercise(Place),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Rules,
    Caves,
    Record,
    Settings,
    Archive,
    Classroom,
}

/// What follows the `#`. A link is followed once, and a page then takes its place.
pub enum Address {
    /// A screen, and perhaps a dialog over it: `#board`, `#menu`, `#board/menu`.
    Page(Page, Option<Dialog>),
    /// A screen that is named without saying what it is to show.
    Screen(Screen),
    Cave(Box<Game>),
    Broken(LinkError),
}

impl Dialog {
    pub const ALL: [Self; 7] = [
        Self::Menu,
        Self::Rules,
        Self::Caves,
        Self::Record,
        Self::Settings,
        Self::Archive,
        Self::Classroom,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Rules => "rules",
            Self::Caves => "caves",
            Self::Record => "record",
            Self::Settings => "settings",
            Self::Archive => "archive",
            Self::Classroom => "classroom",
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dialog| dialog.name() == name)
    }
}

impl Page {
    /// After so many of its actions, or else at its first mistake.
    pub fn review(replay: Replay, step: Option<usize>) -> Self {
        Self::review_at(replay, step, None)
    }

    pub fn review_at(replay: Replay, step: Option<usize>, stakes: Option<Stakes>) -> Self {
        Self::Review(replay, ReviewCursor { chosen: step, shows_truth: false, stakes })
    }

    pub fn watch(demo: Demo) -> Self {
        Self::Watch(demo, Playback::default())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    pub fn is_primer(&self) -> bool {
        matches!(self, Self::Chalk(Destination::Primer(..)))
    }

    /// What follows the `#`.
    pub fn address(&self, editor: &Editor, lab: &Lab) -> String {
        let at = |step: Option<usize>| step.map(|step| format!("{STEP}{step}")).unwrap_or_default();
        match self {
            Self::Chance => String::new(),
            Self::Chalk(destination) => destination.to_string(),
            Self::Proofs(destination) => format!("{destination}{PROOFS}"),
            Self::Review(Replay { cave, moves }, cursor) => {
                let stakes = cursor.stakes.map(Stakes::in_link).unwrap_or_default();
                format!("review&cave={cave}&moves={moves}{stakes}{}", at(cursor.chosen))
            }
            Self::Watch(Demo { agent, cave }, playback) => {
                format!(
                    "watch={agent}&cave={cave}{}",
                    at(Some(playback.step).filter(|&step| step > 0))
                )
            }
            Self::Editor => editor.address(),
            Self::Lab => lab.address(),
            Self::Workshop => "workshop".into(),
            Self::Exercises => "exercises".into(),
            Self::Exercise(place) => place.address(),
        }
    }
}

/// An address as it was before a chat program, or a sentence around it, had its way.
pub fn unmangled(address: &str) -> String {
    // A notebook or a formula has escapes of its own, and may really end in a stop or a bracket.
    if address.starts_with("board=") {
        return address.into();
    }
    let address =
        percent_encoding::percent_decode_str(address).decode_utf8_lossy().replace("&amp;", "&");
    let address = address.trim_end_matches(|last: char| !last.is_alphanumeric() && last != '=');
    let (name, rest) = address.split_at(address.find(['=', '&']).unwrap_or(address.len()));
    name.to_lowercase() + rest
}

/// The part of an address that is about its screen, and not about a dialog over that.
pub fn without_dialog(address: &str) -> &str {
    address.split_once('/').map_or(address, |(page, _)| page)
}

impl Address {
    pub fn read(address: &str) -> Self {
        let dialog = Dialog::named(address.split_once('/').map_or(address, |(_, dialog)| dialog));
        let address = without_dialog(address);
        let first_field = address.split('&').next().unwrap_or_default();
        let (name, value) = first_field.split_once('=').unwrap_or((first_field, ""));
        let page = match (link::game(address), name) {
            (Some(Err(LinkError::Code(CodeError::Chalk))), _)
            | (_, "law" | "primer")
            | (None, "puzzle" | "daily" | "descent" | "lesson" | "chalk") => {
                match Destination::read(address) {
                    Some(destination) if address.ends_with(PROOFS) => Page::Proofs(destination),
                    Some(destination) => Page::Chalk(destination),
                    None => return Self::Broken(LinkError::NoCave),
                }
            }
            (Some(Err(error)), _) => return Self::Broken(error),
            (Some(Ok(game)), "watch") => {
                let agent = AgentName::ALL.into_iter().find(|known| known.to_string() == value);
                let playback =
                    Playback { step: step_in(address).unwrap_or(0), ..Playback::default() };
                Page::Watch(Demo::new(agent.unwrap_or(AgentName::Expert), &game), playback)
            }
            (Some(Ok(game)), _) if game.view().is_over() => Page::review_at(
                Replay::of(&game),
                step_in(address).map(|step| step.min(game.actions().len())),
                Stakes::of_link(address),
            ),
            (Some(Ok(game)), _) => return Self::Cave(game.into()),
            (None, "review") => return Self::Screen(Screen::Review),
            (None, "watch") => return Self::Screen(Screen::Watch),
            (None, "exercises") if value.is_empty() => Page::Exercises,
            (None, "exercises") => match Place::from_link(address) {
                Ok(place) => Page::Exercise(place),
                Err(error) => return Self::Broken(error.into()),
            },
            (None, "workshop") => Page::Workshop,
            (None, editor::PLAIN_ADDRESS) => Page::Editor,
            (None, lab::PLAIN_ADDRESS) => Page::Lab,
            (None, _) => Page::Chance,
        };
        Self::Page(page, dialog)
    }
}

pub fn challenge_in(address: &str) -> Option<Challenge> {
    let code = address.split_once(CHALLENGE)?.1.split(['&', '/']).next()?;
    Challenge::from_code(code)
}

fn step_in(address: &str) -> Option<usize> {
    address.split_once(STEP)?.1.parse().ok()
}
