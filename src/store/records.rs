//! Finished games, and their sums.

use serde::{Deserialize, Serialize};

use super::reading::{BATCH, Keyed, Reading};
use super::slots::PREFIX;
use super::{Finished, Notice, Store, Stored, Tally, Versioned};

/// The sums of every record, so that start-up need not read each game.
///
/// It is only a cache. `keys` is how many keys storage held when it was right: if another tab has
/// added a game since, the number differs and the sums are made again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Totals {
    keys: usize,
    /// Each mode's key, and its sums.
    records: Vec<(String, Tally)>,
}

impl Stored for Totals {
    const KIND: &str = "totals";
    const LEAVES_TOTALS: bool = false;
}

impl Totals {
    fn of(games: &[Finished]) -> Self {
        let mut totals = Self::default();
        games.iter().for_each(|game| totals.add(game));
        totals
    }

    fn add(&mut self, game: &Finished) {
        match self.records.iter_mut().find(|(record, _)| *record == game.record) {
            Some((_, tally)) => tally.add(game),
            None => self.records.push((game.record.clone(), Tally::of([game]))),
        }
    }
}

impl Store {
    /// The sums of the mode with this key.
    pub fn tally(&mut self, record: &str) -> Tally {
        let found = self.totals().records.into_iter().find(|(key, _)| key == record);
        found.map(|(_, tally)| tally).unwrap_or_default()
    }

    /// Whether this is a browser in which no game has ever been finished.
    pub fn is_new(&mut self) -> bool {
        self.storage.is_some() && !self.has_games()
    }

    pub fn has_games(&mut self) -> bool {
        self.games_played() > 0 || self.is_recounting()
    }

    /// In all modes.
    pub fn games_played(&mut self) -> usize {
        self.totals().records.iter().map(|(_, tally)| tally.games).sum()
    }

    /// Puts a game on record, and tells whether it is new there.
    pub fn record(&mut self, game: &Finished) -> bool {
        if self.load::<Finished>(&game.id).is_some() {
            return false;
        }
        // The ending tells what the game did to the average, which cannot wait.
        self.recount_if_stale();
        while self.is_recounting() {
            self.continue_recount();
        }
        let mut totals = self.totals();
        self.save(&game.id, game);
        totals.add(game);
        self.save_totals(totals);
        true
    }

    pub fn begin_recount(&mut self) {
        self.recount = Some(self.reading());
    }

    /// Whether `continue_recount` has work to do.
    pub fn is_recounting(&self) -> bool {
        self.recount.is_some()
    }

    /// Takes a recount one batch further. At its end it corrects the sums, and returns every game.
    pub fn continue_recount(&mut self) -> Option<Vec<Finished>> {
        let mut recount = self.recount.take()?;
        let Some(games) = recount.advance(|key| self.game_at(key)) else {
            self.recount = Some(recount);
            return None;
        };
        if recount.key_count != self.key_count() {
            self.begin_recount();
            return None;
        }
        let games: Vec<Finished> = games.into_iter().map(|(_, game)| game).collect();
        self.save_totals(Totals::of(&games));
        for notice in std::mem::take(&mut self.notices.being_dismissed) {
            self.note_dismissal(notice);
        }
        Some(games)
    }

    /// Every finished game at once, oldest first.
    pub fn games_by_key(&mut self) -> Vec<Keyed> {
        let mut reading = self.reading();
        loop {
            if let Some(games) = reading.advance(|key| self.game_at(key)) {
                return games;
            }
        }
    }

    fn reading(&self) -> Reading {
        let mut keys = self.keys();
        keys.retain(|key| key[PREFIX.len()..].starts_with(Finished::KIND));
        Reading::new(keys, self.key_count())
    }

    fn game_at(&mut self, key: &str) -> Option<Finished> {
        Some(self.decode(&self.read(key)?)?.value)
    }

    pub(super) fn fresh_totals(&mut self) -> Option<Totals> {
        self.load::<Totals>("").filter(|totals| totals.keys == self.key_count())
    }

    /// A short record is counted again at once. A long one keeps its last sums until its recount ends.
    fn recount_if_stale(&mut self) {
        if !self.is_recounting() && self.fresh_totals().is_none() {
            self.begin_recount();
            self.continue_recount();
        }
    }

    fn totals(&mut self) -> Totals {
        self.recount_if_stale();
        self.load("").unwrap_or_default()
    }

    pub(super) fn save_totals(&mut self, mut totals: Totals) {
        let stored = self.load::<Totals>("");
        totals.keys = self.key_count() + usize::from(stored.is_none());
        if stored.as_ref() != Some(&totals) {
            self.save("", &totals);
        }
    }

    fn key_count(&self) -> usize {
        let Some(storage) = &self.storage else { return self.unsaved.len() };
        storage.count() + self.unsaved.keys().filter(|key| storage.get(key).is_none()).count()
    }

    /// Makes room by dropping the oldest tenth of the replays, or a batch, and tells whether there were any.
    pub(super) fn drop_old_replays(&mut self) -> bool {
        if !self.has_replays_to_drop {
            return false;
        }
        let mut games = self.games_by_key();
        games.retain(|(key, game)| game.replay.is_some() && !self.unsaved.contains_key(key));
        games.truncate(games.len().div_ceil(10).min(BATCH));
        let mut dropped = false;
        for (key, _) in games {
            let lighter = self.read(&key).as_deref().and_then(without_replay);
            if let (Some(storage), Some(lighter)) = (&mut self.storage, lighter) {
                dropped |= storage.set(&key, &lighter);
            }
        }
        if dropped {
            self.notices.report(Notice::ReplaysDropped);
        }
        self.has_replays_to_drop = dropped;
        dropped
    }
}

/// The text of a finished game, less its replay.
pub(super) fn without_replay(text: &str) -> Option<String> {
    let mut game = Versioned::<Finished>::decode(text).ok()?;
    game.value.replay = None;
    Some(game.encode())
}
