//! The daily cave's one attempt, its streak and its result.

use crate::play::ChanceSession;
use crate::play::profile::Profile;
use crate::store::{Finished, Mode, Playthrough, SavedGame, Stake, UnfinishedDailies};
use crate::world::Outcome;

/// A daily game's id is its day, so that no second attempt can go on record.
const ID_PREFIX: &str = "daily-";

/// How one day's cave went, with nothing that would spoil it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyResult {
    /// In days since 1970.
    pub day: i32,
    /// Whether a later day has come.
    pub is_past: bool,
    /// `None` while it is under way.
    pub outcome: Option<Outcome>,
    pub won: bool,
    pub aided: bool,
    pub streak: usize,
}

pub fn daily_id(day: i32) -> String {
    format!("{ID_PREFIX}{day}")
}

fn day_of(id: &str) -> Option<i32> {
    id.strip_prefix(ID_PREFIX)?.parse().ok()
}

impl ChanceSession {
    /// The day whose daily cave this is, if it is one.
    pub fn day(&self) -> Option<i32> {
        day_of(&self.id)
    }
}

impl Profile {
    /// The days in a row, up to today or yesterday, whose caves were won.
    pub fn daily_streak(&mut self) -> usize {
        let today = self.today();
        let mut won = |day: i32| self.store.load::<Finished>(&daily_id(day)).map(|game| game.won);
        let last = if won(today).is_some() { today } else { today - 1 };
        (0..).take_while(|back| won(last - back) == Some(true)).count()
    }

    /// That day's game, if it is the last daily one played or was set aside.
    pub fn saved_daily(&mut self, day: i32) -> Option<ChanceSession> {
        let saved = self.daily_games().into_iter().find(|game| game.id == daily_id(day))?;
        ChanceSession::restore(&mut self.store, &saved, Mode::Daily)
    }

    /// The days whose caves were begun and not finished, the last played first.
    pub fn unfinished_days(&mut self) -> Vec<i32> {
        let mut days = Vec::new();
        for game in self.daily_games() {
            if self.is_unfinished(&game) {
                days.extend(day_of(&game.id));
            }
        }
        days
    }

    /// Keeps an unfinished daily game whose place the one with this id is taking.
    pub(super) fn set_daily_aside(&mut self, displaced: Option<SavedGame>, id_in_hand: &str) {
        let before = self.store.load::<UnfinishedDailies>("").unwrap_or_default().games;
        let mut games: Vec<SavedGame> = displaced.into_iter().chain(before.clone()).collect();
        games.retain(|game| game.id != id_in_hand && self.is_unfinished(game));
        if games != before {
            self.store.save("", &UnfinishedDailies { games });
        }
    }

    fn daily_games(&mut self) -> Vec<SavedGame> {
        let last: Option<SavedGame> = self.store.load(&Mode::Daily.key());
        let mut set_aside = self.store.load::<UnfinishedDailies>("").unwrap_or_default().games;
        set_aside.retain(|game| last.as_ref().is_none_or(|last| last.id != game.id));
        last.into_iter().chain(set_aside).collect()
    }

    fn is_unfinished(&mut self, game: &SavedGame) -> bool {
        game.stake() != Stake::Untouched && self.store.load::<Finished>(&game.id).is_none()
    }

    pub fn daily_result(&mut self, day: i32) -> DailyResult {
        let game = self.store.load::<Finished>(&daily_id(day));
        DailyResult {
            day,
            is_past: day < self.today(),
            outcome: game.as_ref().map(|game| game.outcome),
            won: game.as_ref().is_some_and(|game| game.won),
            aided: game.is_some_and(|game| game.aided),
            streak: self.daily_streak(),
        }
    }
}
