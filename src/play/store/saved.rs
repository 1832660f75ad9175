//! The stored formats. Each is JSON with a version, `v`.

use miniserde::{Deserialize, Serialize, json};

use crate::formats::moves;
use crate::game::Game;
use crate::play::{Mode, Session};
use crate::rules::{Layout, Outcome};
use crate::text::Mark;

const VERSION: u32 = 1;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Version {
    v: u32,
}

pub trait Stored: Serialize + Deserialize + Sized {
    /// How its keys begin, after the prefix.
    const KIND: &str;

    /// Whether the sums of the records stay right when one is added.
    const LEAVES_TOTALS: bool = true;

    /// Whether it makes sense, beyond having the right fields.
    fn is_sound(&self) -> bool {
        true
    }

    fn encode(&self) -> String {
        let fields = json::to_string(self);
        format!("{{\"v\":{VERSION},{}", &fields[1..])
    }

    fn decode(text: &str) -> Result<Self, Unreadable> {
        Some(Self::parse(text)?).filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }

    /// `decode`, for text that is known to be sound.
    fn parse(text: &str) -> Result<Self, Unreadable> {
        match version(text) {
            Some(VERSION) => json::from_str(text).or(Err(Unreadable::Damaged)),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

fn version(text: &str) -> Option<u32> {
    json::from_str(text).ok().map(|Version { v }| v)
}

/// A cave and the actions taken in it: all that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub cave: String,
    pub moves: String,
}

impl Replay {
    pub fn of(game: &Game) -> Self {
        Self { cave: game.code(), moves: moves::write(game.actions()) }
    }

    pub fn game(&self) -> Option<Game> {
        Game::replay(Layout::from_code(&self.cave).ok()?, &moves::read(&self.moves)?).ok()
    }
}

/// A game in progress, or just ended and still on screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    pub replay: Replay,
    notes: Vec<(String, Mark)>,
    aided: bool,
}

impl SavedGame {
    pub fn of(id: &str, session: &Session) -> Self {
        let rules = session.view().rules();
        let notes =
            session.notes.iter().map(|(room, mark)| (rules.room_name(room), mark)).collect();
        Self { id: id.into(), replay: Replay::of(&session.game), notes, aided: session.aided }
    }

    pub fn session(&self) -> Option<Session> {
        let mut session = Session::new(self.replay.game()?);
        session.aided = self.aided;
        for (name, mark) in &self.notes {
            session.notes.write(session.view().rules().room_named(name)?, *mark);
        }
        Some(session)
    }
}

impl Stored for SavedGame {
    const KIND: &str = "play:";

    fn is_sound(&self) -> bool {
        self.session().is_some()
    }
}

/// A game on record. Each has a key of its own, so that two tabs cannot overwrite each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub id: String,
    /// The key of its `Mode`.
    pub record: String,
    /// When it ended, in milliseconds since 1970.
    pub at: i64,
    pub outcome: Outcome,
    pub won: bool,
    pub score: i32,
    pub aided: bool,
    /// Hundredths of a point of expected score given up, once a solved game has been rated.
    pub given_up: Option<i64>,
    /// Gone if storage ran short.
    pub replay: Option<Replay>,
}

impl Stored for Finished {
    const KIND: &str = "game:";
    const LEAVES_TOTALS: bool = false;

    fn is_sound(&self) -> bool {
        Mode::from_key(&self.record).is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the device.
    pub dark: Option<bool>,
    pub by_hand: bool,
    pub centred: bool,
    pub odds: bool,
    /// The key of the mode being played.
    pub mode: String,
    /// The key of the last mode that deals caves, where “new” leads from those that do not.
    pub dealer: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            by_hand: false,
            centred: true,
            odds: false,
            mode: Mode::CLASSIC.key(),
            dealer: Mode::CLASSIC.key(),
        }
    }
}

impl Stored for Settings {
    const KIND: &str = "settings";
}

/// Typed lines, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub lines: Vec<String>,
}

impl History {
    const KEPT: usize = 100;

    pub fn push(&mut self, line: &str) {
        self.lines.push(line.into());
        self.lines.drain(..self.lines.len().saturating_sub(Self::KEPT));
    }
}

impl Stored for History {
    const KIND: &str = "history";
}
