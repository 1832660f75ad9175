//! Reading every finished game, a batch at a time, so that a long record never holds up the page.

use super::{Finished, PREFIX, Store, Stored};

/// About a frame's work.
pub(super) const BATCH: usize = 400;

/// A pass over the finished games that were stored when it began.
pub struct Reading {
    unread: Vec<String>,
    games: Vec<Finished>,
}

impl Reading {
    pub fn of(store: &Store) -> Self {
        Self { unread: store.game_keys(), games: Vec::new() }
    }

    /// Reads a batch. After the last, it returns every game, oldest first.
    pub fn advance(&mut self, store: &mut Store) -> Option<Vec<Finished>> {
        for _ in 0..BATCH {
            let Some(key) = self.unread.pop() else {
                self.games.sort_unstable_by_key(|game| game.at);
                return Some(std::mem::take(&mut self.games));
            };
            self.games.extend(store.game_at(&key));
        }
        None
    }
}

impl Store {
    pub(super) fn game_keys(&self) -> Vec<String> {
        let mut keys = self.keys();
        keys.retain(|key| key[PREFIX.len()..].starts_with(Finished::KIND));
        keys
    }

    pub(super) fn game_at(&mut self, key: &str) -> Option<Finished> {
        let text = self.read(key)?;
        Some(self.decode(&text)?.value)
    }

    /// Every finished game at once, oldest first.
    pub fn games(&mut self) -> Vec<Finished> {
        let mut reading = Reading::of(self);
        loop {
            if let Some(games) = reading.advance(self) {
                return games;
            }
        }
    }
}
