//! Finished games, and their sums.

use super::{Finished, Notice, PREFIX, Store, Stored};
use crate::play::Tally;

/// The sums of every record, so that start-up need not read each game.
///
/// It is only a cache. `keys` is how many keys storage held when it was right: if another tab has
/// added a game since, the number differs and the sums are made again.
#[derive(Default, PartialEq, miniserde::Serialize, miniserde::Deserialize)]
pub(super) struct Totals {
    keys: usize,
    records: Vec<(String, Tally)>,
}

impl Stored for Totals {
    const KIND: &str = "totals";
    const LEAVES_TOTALS: bool = false;
}

impl Totals {
    fn add(&mut self, game: &Finished) {
        let at =
            self.records.iter().position(|record| record.0 == game.record).unwrap_or_else(|| {
                self.records.push((game.record.clone(), Tally::default()));
                self.records.len() - 1
            });
        self.records[at].1.add(game);
    }
}

impl Store {
    /// The sums of each record that has any games.
    pub fn tallies(&mut self) -> Vec<(String, Tally)> {
        self.totals().records
    }

    /// Puts a game on record, unless it already is.
    pub fn record(&mut self, game: &Finished) {
        if self.load::<Finished>(&game.id).is_none() {
            let mut totals = self.totals();
            self.save(&game.id, game);
            totals.add(game);
            self.stamp(totals);
        }
    }

    /// Every finished game, oldest first. Having read them all, it corrects the sums too.
    pub fn games(&mut self) -> Vec<Finished> {
        let games: Vec<Finished> = self.keyed_games().into_iter().map(|keyed| keyed.1).collect();
        let mut totals = Totals::default();
        games.iter().for_each(|game| totals.add(game));
        self.stamp(totals);
        games
    }

    pub(super) fn fresh_totals(&mut self) -> Option<Totals> {
        self.load::<Totals>("").filter(|totals| totals.keys == self.key_count())
    }

    fn totals(&mut self) -> Totals {
        self.fresh_totals().unwrap_or_else(|| {
            self.games();
            self.load("").unwrap_or_default()
        })
    }

    pub(super) fn stamp(&mut self, mut totals: Totals) {
        let stored = self.load::<Totals>("");
        totals.keys = self.key_count() + usize::from(stored.is_none());
        if stored.as_ref() != Some(&totals) {
            self.save("", &totals);
        }
    }

    fn key_count(&self) -> usize {
        let Some(shelf) = &self.shelf else { return self.unsaved.len() };
        shelf.count() + self.unsaved.keys().filter(|key| shelf.get(key).is_none()).count()
    }

    fn keyed_games(&mut self) -> Vec<(String, Finished)> {
        let start = format!("{PREFIX}{}", Finished::KIND);
        let keys = self.keys().into_iter().filter(|key| key.starts_with(&start));
        let mut games: Vec<(String, Finished)> =
            keys.filter_map(|key| self.decode(&self.read(&key)?).map(|game| (key, game))).collect();
        games.sort_unstable_by_key(|keyed| keyed.1.at);
        games
    }

    /// Makes room by dropping the oldest tenth of the replays, and tells whether there were any.
    pub(super) fn shed_replays(&mut self) -> bool {
        if self.nothing_to_shed {
            return false;
        }
        let mut games = self.keyed_games();
        games.retain(|(key, game)| game.replay.is_some() && !self.unsaved.contains_key(key));
        games.truncate(games.len().div_ceil(10));
        let mut shed = false;
        if let Some(shelf) = &mut self.shelf {
            for (key, game) in games {
                shed |= shelf.set(&key, &Finished { replay: None, ..game }.encode());
            }
        }
        if shed {
            self.report(Notice::ReplaysDropped);
        }
        self.nothing_to_shed = !shed;
        shed
    }
}
