//! The daily cave's one attempt, its streak and its result.

use super::Session;
use super::profile::Profile;
use super::store::Finished;
use crate::rules::Outcome;

/// A daily game's id is its day, so that no second attempt can go on record.
const ID_PREFIX: &str = "daily-";

/// How one day's cave went, with nothing that would spoil it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyResult {
    /// In days since 1970.
    pub day: i32,
    /// `None` while it is under way.
    pub outcome: Option<Outcome>,
    pub won: bool,
    pub aided: bool,
    pub streak: usize,
}

pub fn id(day: i32) -> String {
    format!("{ID_PREFIX}{day}")
}

impl Session {
    /// The day whose daily cave this is, if it is one.
    pub fn day(&self) -> Option<i32> {
        self.id.strip_prefix(ID_PREFIX)?.parse().ok()
    }
}

impl Profile {
    /// The days in a row, up to today or yesterday, whose caves were won.
    pub fn streak(&mut self) -> usize {
        let today = self.today();
        let mut won = |day: i32| self.store.load::<Finished>(&id(day)).map(|game| game.won);
        let last = if won(today).is_some() { today } else { today - 1 };
        (0..).take_while(|back| won(last - back) == Some(true)).count()
    }

    pub fn daily_result(&mut self, day: i32) -> DailyResult {
        let game = self.store.load::<Finished>(&id(day));
        DailyResult {
            day,
            outcome: game.as_ref().map(|game| game.outcome),
            won: game.as_ref().is_some_and(|game| game.won),
            aided: game.is_some_and(|game| game.aided),
            streak: self.streak(),
        }
    }
}
