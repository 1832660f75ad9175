//! Reading every finished game, a batch at a time, so that a long record never holds up the page.

use super::Finished;

/// About a frame's work.
pub(super) const BATCH: usize = 400;

/// A pass over the finished games that were stored when it began.
pub struct Reading {
    /// How many keys storage held then.
    pub key_count: usize,
    unread: Vec<String>,
    read: Vec<Keyed>,
}

/// A game, and the key that it was found under.
pub type Keyed = (String, Finished);

impl Reading {
    pub fn new(unread: Vec<String>, key_count: usize) -> Self {
        Self { key_count, unread, read: Vec::new() }
    }

    /// Reads a batch. After the last, it returns every game, oldest first.
    pub fn advance(
        &mut self,
        mut read: impl FnMut(&str) -> Option<Finished>,
    ) -> Option<Vec<Keyed>> {
        for _ in 0..BATCH {
            let Some(key) = self.unread.pop() else {
                self.read.sort_unstable_by_key(|(_, game)| game.at);
                return Some(std::mem::take(&mut self.read));
            };
            self.read.extend(read(&key).map(|game| (key, game)));
        }
        None
    }
}
