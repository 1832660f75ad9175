//! The player's desk: the game in hand, the story so far, and the store behind them.

mod dialogue;
mod games;
mod keeping;

use std::rc::Rc;

use super::store::{History, SavedGame, Settings, Store};
use super::transcript::Transcript;
use super::{Entry, Mode, Session, Tally};
use crate::cave::Room;
use crate::game::Game;
use crate::rules::{Dice, Layout, Rules};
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
pub struct Reply {
    pub understood: Vec<Command>,
    pub text: String,
    pub errand: Option<Errand>,
}

/// What only a front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Open(Screen),
    /// Give the player a link to the cave with this code.
    Share(String),
    Export,
}

pub struct Desk {
    pub store: Store,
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
}

impl Desk {
    /// Opens the game that was left in `store`, or deals the first one.
    pub fn open(mut store: Store, clock: fn() -> Moment, seed: u64) -> Self {
        let settings: Settings = store.load("").unwrap_or_default();
        let mode = Mode::from_key(&settings.mode).unwrap_or(Mode::CLASSIC);
        let mut desk = Self {
            history: store.load("").unwrap_or_default(),
            store,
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
        };
        desk.take_up(mode);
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
        self.transcript.push(None, text, false);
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
