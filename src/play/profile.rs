//! The player's store, settings and history, and the clock.

use crate::store::{Calendar, DescentRecord, History, Mode, Settings, Store};
use crate::world::days;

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
}

/// What another tab has done to the cave in hand.
pub enum Elsewhere {
    /// Or it has only written marks or taken help, which have been taken in.
    Nothing,
    Moved,
    Erased,
}

impl Profile {
    pub fn open(store: Store, clock: fn() -> Moment) -> Self {
        let (settings, history) = Default::default();
        let mut profile = Self { store, settings, history, clock };
        profile.reload();
        profile
    }

    /// No day comes before that of the first puzzle.
    pub fn now(&self) -> Moment {
        let now = (self.clock)();
        Moment { day: now.day.max(days::numbered(1)), ..now }
    }

    pub fn has_wrong_clock(&self) -> bool {
        days::number((self.clock)().day) < 1
    }

    pub fn today(&self) -> i32 {
        self.now().day
    }

    pub fn calendar(&mut self) -> Calendar<'_> {
        Calendar { today: self.today(), store: &mut self.store }
    }

    pub fn descent_record(&mut self) -> DescentRecord {
        self.store.load("").unwrap_or_default()
    }

    /// Reads what other tabs have written.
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
}
