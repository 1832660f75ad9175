//! The player's saved games, settings and history, kept in step with other tabs.

use super::store::{Finished, History, SavedGame, Settings, Store};
use super::{Mode, Session, Tally};
use crate::game::Replay;

/// The time, as the front end tells it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Since 1970.
    pub millis: i64,
    /// The player's calendar date, in days since 1970.
    pub day: i32,
}

/// All that outlasts a game.
pub struct Profile {
    pub store: Store,
    pub settings: Settings,
    pub history: History,
    clock: fn() -> Moment,
    /// The game in hand as it was last stored, to notice when another tab changes it.
    last_saved: Option<SavedGame>,
}

/// What another tab has done to the game in hand.
#[derive(PartialEq)]
pub enum Elsewhere {
    Nothing,
    /// It wrote in the notebook or took help, which has been taken in.
    Annotated,
    Moved,
}

impl Profile {
    pub fn open(store: Store, clock: fn() -> Moment) -> Self {
        let (settings, history) = Default::default();
        let mut profile = Self { store, settings, history, clock, last_saved: None };
        profile.reload();
        profile
    }

    pub fn today(&self) -> i32 {
        (self.clock)().day
    }

    pub fn reload(&mut self) {
        self.settings = self.store.load("").unwrap_or_default();
        self.history = self.store.load("").unwrap_or_default();
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store.save("", &self.settings);
        }
    }

    pub fn remember(&mut self, line: &str) {
        self.history.push(line);
        self.store.save("", &self.history);
    }

    /// Where “new” leads from a mode that does not repeat.
    pub fn usual_mode(&self) -> Mode {
        let mode = Mode::from_key(&self.settings.dealer);
        mode.filter(|mode| mode.policy().repeats).unwrap_or(Mode::CLASSIC)
    }

    pub fn tally(&mut self, mode: Mode) -> Tally {
        self.store.tally(&mode.key())
    }

    /// Whatever game that mode was left with, ended or not.
    pub fn saved_game(&mut self, mode: Mode) -> Option<Session> {
        let saved = self.store.load::<SavedGame>(&mode.key())?;
        self.resume(&saved, mode)
    }

    pub(super) fn resume(&mut self, saved: &SavedGame, mode: Mode) -> Option<Session> {
        let mut session = saved.session(mode)?;
        // The record is written first, so it may know of an ending that the save missed.
        if !session.is_over()
            && let Some(finished) = self.store.load::<Finished>(&session.id)
        {
            session.game = finished.replay.as_ref().and_then(Replay::game)?;
        }
        Some(session)
    }

    /// Makes `session` the game in hand, which `save` and `catch_up` are then about.
    pub fn take_up(&mut self, session: &Session) {
        let mode = session.mode;
        self.last_saved = self.store.load(&mode.key());
        if session.day().is_some() {
            self.set_daily_aside(self.last_saved.clone(), &session.id);
        }
        self.change_settings(|settings| {
            settings.mode = mode.key();
            if mode.policy().repeats {
                settings.dealer = mode.key();
            }
        });
    }

    /// Stores the game in hand, and tells whether that has just put it on record.
    pub fn save(&mut self, session: &Session) -> bool {
        let saved = SavedGame::of(session);
        let mut recorded = false;
        if session.mode.policy().counted
            && let Some(finished) = Finished::of(session, self.clock)
        {
            recorded = self.store.record(&finished);
        }
        if self.last_saved.as_ref() != Some(&saved) {
            self.store.save(&session.mode.key(), &saved);
            self.last_saved = Some(saved);
        }
        recorded
    }

    /// Reads what other tabs have written.
    pub fn catch_up(&mut self, session: &mut Session) -> Elsewhere {
        self.reload();
        let stored = self.store.load::<SavedGame>(&session.mode.key());
        if stored == self.last_saved {
            return Elsewhere::Nothing;
        }
        let is_same_position = |stored: &SavedGame| {
            let ours = self.last_saved.as_ref();
            ours.is_some_and(|ours| ours.id == stored.id && ours.replay == stored.replay)
        };
        let stored = stored.filter(is_same_position);
        let Some(theirs) = stored.as_ref().and_then(|stored| stored.session(session.mode)) else {
            return Elsewhere::Moved;
        };
        session.notes = theirs.notes;
        session.chalkings = theirs.chalkings;
        session.aided = theirs.aided;
        self.last_saved = stored;
        Elsewhere::Annotated
    }
}
