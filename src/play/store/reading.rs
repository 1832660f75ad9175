//! Reading every finished game, a batch at a time, so that a long record never holds up the page.

use super::{Finished, PREFIX, Store, Stored};

/// About a frame's work.
pub(super) const BATCH: usize = 400;

/// A pass over the finished games that were stored when it began.
pub struct Reading {
    unread: Vec<String>,
    read: Vec<Keyed>,
}

/// A game, and the key that it was found under.
type Keyed = (String, Finished);

impl Reading {
    pub fn of(store: &Store) -> Self {
        let mut unread = store.keys();
        unread.retain(|key| key[PREFIX.len()..].starts_with(Finished::KIND));
        Self { unread, read: Vec::new() }
    }

    /// Reads a batch. After the last, it returns every game, oldest first.
    pub fn advance(&mut self, store: &mut Store) -> Option<Vec<Finished>> {
        let read = self.advance_keyed(store)?;
        Some(read.into_iter().map(|(_, game)| game).collect())
    }

    fn advance_keyed(&mut self, store: &mut Store) -> Option<Vec<Keyed>> {
        for _ in 0..BATCH {
            let Some(key) = self.unread.pop() else {
                self.read.sort_unstable_by_key(|(_, game)| game.at);
                return Some(std::mem::take(&mut self.read));
            };
            if let Some(game) = store.read(&key).and_then(|text| store.decode(&text)) {
                self.read.push((key, game.value));
            }
        }
        None
    }
}

impl Store {
    /// Every finished game at once, oldest first.
    pub fn games_by_key(&mut self) -> Vec<Keyed> {
        let mut reading = Reading::of(self);
        loop {
            if let Some(games) = reading.advance_keyed(self) {
                return games;
            }
        }
    }
}
