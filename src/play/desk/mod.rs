//! The player's desk: the game in hand, the story so far, and the store behind them.

mod answers;
mod coaching;
mod daily;
mod dialogue;
mod games;
mod keeping;

use std::rc::Rc;

use super::store::{History, SavedGame, Settings, Store};
use super::transcript::Transcript;
use super::{Entry, Kind, Mode, Session, Tally};
use crate::cave::Room;
use crate::game::Game;
use crate::rules::{Dice, Layout, Rules};
use crate::solve::Solver;
use crate::text::{Command, Mark, Parser, Screen};

/// The time, as the front end tells it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Since 1970.
    pub millis: i64,
    /// The player's calendar date, in days since 1970.
    pub day: i32,
}

#[derive(Debug, Default)]
#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, reason = "the page reads the transcript instead")
)]
pub struct Reply {
    /// Each command that the line was read as, in its canonical spelling.
    pub understood: Vec<String>,
    pub text: String,
    pub errand: Option<Errand>,
}

/// What only a front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Open(Screen),
    /// Give the player a link to the cave with this code.
    Share(String),
    /// Give the player this result of a daily cave to pass on.
    Boast(String),
    Export,
}

pub struct Desk {
    pub store: Store,
    pub solver: Box<dyn Solver>,
    clock: fn() -> Moment,
    dice: Dice,
    settings: Settings,
    history: History,
    mode: Mode,
    id: String,
    session: Session,
    /// The game as last stored, to notice when another tab moves it on.
    saved: Option<SavedGame>,
    tally: Tally,
    transcript: Transcript,
    parser: Parser,
    /// `Quit` or `New`, while it waits for a yes.
    question: Option<Command>,
    last_command: Option<Command>,
    /// Whether a hint is owed as soon as the solver answers.
    owes_hint: bool,
    /// The ids of finished games that wait for a rating.
    unrated: Vec<String>,
}

impl Desk {
    /// Opens the game of `mode`, or else the last one played, or deals the first.
    pub fn open(
        mut store: Store,
        solver: Box<dyn Solver>,
        clock: fn() -> Moment,
        seed: u64,
        mode: Option<Mode>,
    ) -> Self {
        let settings: Settings = store.load("").unwrap_or_default();
        let mode = mode.or(Mode::from_key(&settings.mode)).unwrap_or(Mode::CLASSIC);
        let mut desk = Self {
            history: store.load("").unwrap_or_default(),
            store,
            solver,
            clock,
            dice: Dice::new(seed),
            settings,
            mode,
            id: String::new(),
            session: Session::new(Game::new(Layout::deal(Rules::CLASSIC, seed))),
            saved: None,
            tally: Tally::default(),
            transcript: Transcript::default(),
            parser: Parser::default(),
            question: None,
            last_command: None,
            owes_hint: false,
            unrated: Vec::new(),
        };
        desk.take_up_or_classic(mode);
        desk.retell();
        desk
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The sums of the record that this game belongs to, or for practice, of the last one played.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn history(&self) -> &[String] {
        &self.history.lines
    }

    pub fn entries(&self) -> &[Rc<Entry>] {
        self.transcript.entries()
    }

    pub fn is_confirming(&self) -> bool {
        self.question.is_some()
    }

    /// Adds a line to the story that answers no command.
    pub fn say(&mut self, text: String) {
        self.transcript.push(None, text, Kind::Story);
    }

    /// Writes a mark or rubs it out, without a line in the story.
    pub fn toggle_mark(&mut self, room: Room, mark: Mark) {
        self.sync();
        if !self.session.notes.erase(room, Some(mark)) {
            self.session.notes.write(room, mark);
        }
        self.keep();
    }
}
