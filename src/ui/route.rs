//! What the address says: which screen and dialog are open, or a link to follow.

use serde::{Deserialize, Serialize};

use super::{editor, lab};
use crate::agents::AgentName;
use crate::coach::watch::Lesson;
use crate::deal::daily;
use crate::formats::CodeError;
use crate::game::link::{self, LinkError};
use crate::game::{Game, Replay};
use crate::logic::{Board, Exercise};
use crate::rules::Family;
use crate::text::Screen;
use crate::view::View;

/// Ends the address of a solved chalk cave's proofs.
pub const PROOFS: &str = "&proofs";
const STEP: &str = "&step=";

/// A screen, and perhaps a dialog over it: `#board`, `#menu`, `#board/menu`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub page: Page,
    pub dialog: Option<Dialog>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Page {
    #[default]
    Game,
    /// After so many of its actions, once one has been chosen.
    Review(Replay, Option<usize>),
    /// After so many of its actions.
    Watch(Lesson, usize),
    // Each of these has its address, which only the program that shows it reads.
    Editor(String),
    Board(String),
    Chalk(String),
    Workshop,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    Menu,
    Rules,
    Caves,
    Record,
    Settings,
    Archive,
}

/// What follows the `#`. A link is followed once, and a route then takes its place.
pub enum Address {
    Route(Route),
    /// A screen that is named without saying what it is to show.
    Screen(Screen),
    /// Today's daily cave, or that of one day.
    Daily(Option<i32>),
    Cave(Box<Game>),
    Broken(LinkError),
}

impl Dialog {
    pub const ALL: [Self; 6] =
        [Self::Menu, Self::Rules, Self::Caves, Self::Record, Self::Settings, Self::Archive];

    fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Rules => "rules",
            Self::Caves => "caves",
            Self::Record => "record",
            Self::Settings => "settings",
            Self::Archive => "archive",
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dialog| dialog.name() == name)
    }
}

impl Page {
    pub fn puzzle() -> Self {
        Self::Chalk("puzzle".into())
    }

    pub fn descent() -> Self {
        Self::Chalk("descent".into())
    }

    /// The editor, as it was left.
    pub fn editor() -> Self {
        Self::Editor(editor::PLAIN_ADDRESS.into())
    }

    /// The logic lab, as it was left.
    pub fn lab() -> Self {
        Self::Board(lab::PLAIN_ADDRESS.into())
    }

    /// The logic lab, on what is known in `view`. It takes only the textbook's caves.
    pub fn lab_on(view: &View) -> Option<Self> {
        let link = || Exercise::on(Board::of(*view.survey())).to_link();
        (view.rules().family() == Family::Textbook).then(link).map(Self::Board)
    }

    /// The screen that a typed line names, of those that the parser does not know.
    pub fn typed(line: &str) -> Option<Self> {
        let line = line.trim().to_ascii_lowercase();
        match line.trim_start_matches("play ").trim_start_matches("the ") {
            "puzzle" | "today's puzzle" | "today’s puzzle" => Some(Self::puzzle()),
            "descent" => Some(Self::descent()),
            "workshop" => Some(Self::Workshop),
            _ => None,
        }
    }

    fn fragment(&self) -> String {
        match self {
            Self::Game => String::new(),
            Self::Workshop => "workshop".into(),
            Self::Review(Replay { cave, moves }, step) => {
                let step = step.map(|step| format!("{STEP}{step}")).unwrap_or_default();
                format!("review&cave={cave}&moves={moves}{step}")
            }
            Self::Watch(Lesson { agent, cave }, 0) => format!("watch={agent}&cave={cave}"),
            Self::Watch(Lesson { agent, cave }, step) => {
                format!("watch={agent}&cave={cave}{STEP}{step}")
            }
            Self::Editor(address) | Self::Board(address) | Self::Chalk(address) => address.clone(),
        }
    }
}

impl Route {
    pub fn to(page: Page) -> Self {
        Self { page, dialog: None }
    }

    /// The fragments that Back leads through, from the game's empty one up to this route's.
    pub fn trail(&self) -> Vec<String> {
        let mut trail = vec![String::new()];
        let page = self.page.fragment();
        trail.extend(page.strip_suffix(PROOFS).map(String::from));
        if !page.is_empty() {
            trail.push(page.clone());
        }
        if let Some(dialog) = self.dialog {
            let separator = if page.is_empty() { "" } else { "/" };
            trail.push(format!("{page}{separator}{}", dialog.name()));
        }
        trail
    }
}

impl Address {
    pub fn read(fragment: &str) -> Self {
        let (page, dialog) = fragment.split_once('/').unwrap_or((fragment, fragment));
        let route = |page: Page| Self::Route(Route { page, dialog: Dialog::named(dialog) });
        let name = page.split('&').next().unwrap_or_default();
        if let Some(number) = name.strip_prefix("daily=") {
            // A number that cannot be read is a day that has not come.
            return Self::Daily(Some(daily::day(number.parse().unwrap_or(i32::MAX))));
        }
        let game = match link::game(page) {
            Some(Ok(game)) => game,
            Some(Err(LinkError::Code(CodeError::Chalk))) => return route(Page::Chalk(page.into())),
            Some(Err(error)) => return Self::Broken(error),
            None => {
                return match name.split('=').next().unwrap_or_default() {
                    "puzzle" | "descent" | "lesson" | "chalk" => route(Page::Chalk(page.into())),
                    "daily" => Self::Daily(None),
                    "review" => Self::Screen(Screen::Review),
                    "watch" => Self::Screen(Screen::Watch),
                    "workshop" => route(Page::Workshop),
                    "editor" => route(Page::Editor(page.into())),
                    "board" => route(Page::Board(page.into())),
                    _ => route(Page::Game),
                };
            }
        };
        let step = page.split_once(STEP).and_then(|(_, step)| step.parse().ok());
        if let Some(agent) = name.strip_prefix("watch=") {
            let agent = AgentName::ALL.into_iter().find(|known| known.to_string() == agent);
            let lesson = Lesson::new(agent.unwrap_or(AgentName::Expert), &game);
            route(Page::Watch(lesson, step.unwrap_or(0)))
        } else if game.view().is_over() {
            route(Page::Review(Replay::of(&game), step))
        } else {
            Self::Cave(game.into())
        }
    }
}
