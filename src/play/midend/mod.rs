//! The one object that a front end talks to.

mod analysis;
mod app_commands;
mod games;
mod line;

pub use analysis::Ticket;
use analysis::Waiting;

use super::beat::{Beat, Question, Reply};
use super::profile::{Elsewhere, Moment, Profile};
use super::store::{Settings, Store, Unsaved};
use super::{Mode, Session, Tally};
use crate::cave::Room;
use crate::rules::Dice;
use crate::text::{Command, Mark, Parser};

/// Takes lines and taps, and returns what happened.
///
/// It does no analysis itself. A front end has each of its `queries` answered, at once or by a
/// worker, and hands the result to `receive`.
pub struct Midend {
    session: Session,
    profile: Profile,
    dialogue: Dialogue,
    waiting: Waiting,
    dice: Dice,
    caution: Caution,
}

/// Whether to ask before a climb without the gold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caution {
    /// For a person, whose finger may slip.
    AskFirst,
    /// For a script, which was promised no new questions.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    JustDoIt,
}

/// What the next line may refer to. It ends with the game that it is about.
#[derive(Default)]
struct Dialogue {
    parser: Parser,
    question: Option<Question>,
    last_command: Option<Command>,
}

impl Midend {
    /// Opens the game of `mode`, or else the last one played, or deals the first.
    pub fn open(
        store: Store,
        clock: fn() -> Moment,
        seed: u64,
        mode: Option<Mode>,
        caution: Caution,
    ) -> Self {
        let (mut profile, mut dice) = (Profile::open(store, clock), Dice::new(seed));
        let mode = mode.or(Mode::from_key(&profile.settings.mode)).unwrap_or(Mode::CLASSIC);
        let session = games::at_hand(&mut profile, &mut dice, mode);
        profile.take_up(&session);
        let (dialogue, waiting) = Default::default();
        let mut midend = Self { session, profile, dialogue, waiting, dice, caution };
        midend.save();
        midend
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn history(&self) -> &[String] {
        &self.profile.history.lines
    }

    pub fn store(&self) -> &Store {
        &self.profile.store
    }

    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.profile.store
    }

    pub fn unfinished_days(&mut self) -> Vec<i32> {
        self.profile.unfinished_days()
    }

    pub fn question(&self) -> Option<Question> {
        self.dialogue.question.clone()
    }

    /// The mode whose record is on show: this game's or, if it is not counted, the usual one.
    pub fn record(&self) -> Mode {
        if self.session.mode.policy().counted {
            self.session.mode
        } else {
            self.profile.usual_mode()
        }
    }

    pub fn tally(&mut self) -> Tally {
        self.profile.tally(self.record())
    }

    pub fn streak(&mut self) -> usize {
        self.profile.streak()
    }

    /// Writes a mark or rubs it out, without a line in the story.
    pub fn toggle_mark(&mut self, room: Room, mark: Mark) -> Reply {
        let moved = self.catch_up();
        if moved.is_none() {
            self.session.notes.toggle(room, mark);
            self.save();
        }
        self.unprompted(moved)
    }

    /// Takes in what other tabs have stored.
    pub fn sync(&mut self) -> Reply {
        let moved = self.catch_up();
        self.unprompted(moved)
    }

    /// Reads what an import has stored. The reply opens the game in hand again if that has changed.
    pub fn take_in_import(&mut self, unsaved: Unsaved) -> Reply {
        self.profile.store.take_over(unsaved);
        self.reopen(self.session.mode)
    }

    pub fn erase_everything(&mut self) -> Reply {
        self.profile.store.reset();
        self.reopen(Mode::CLASSIC)
    }

    fn unprompted(&self, beats: impl IntoIterator<Item = Beat>) -> Reply {
        Reply::unprompted(self.session.view().rules(), beats.into_iter().collect())
    }

    fn save(&mut self) {
        self.session.aided |= self.sees_odds();
        if self.profile.save(&self.session) {
            self.rate_game_in_hand();
        }
        self.waiting.cancel_outdated(&self.session);
    }

    fn sees_odds(&self) -> bool {
        self.profile.settings.odds && !self.session.is_over()
    }

    /// Returns a beat if another tab has moved this game on.
    fn catch_up(&mut self) -> Option<Beat> {
        if self.profile.catch_up(&mut self.session) != Elsewhere::Moved {
            // Another tab may have switched the odds on.
            if self.sees_odds() && !self.session.aided {
                self.save();
            }
            return None;
        }
        let question_withdrawn = self.dialogue.question.is_some();
        self.take_up_at_hand(self.session.mode);
        Some(Beat::MovedElsewhere { view: self.session.view().outline(), question_withdrawn })
    }
}
