//! An agent's games, added up.

use super::{Habits, Scorecard};

pub struct Totals {
    pub mean: f64,
    pub wins: usize,
    /// Forfeits included.
    pub deaths: usize,
    pub forfeits: usize,
    pub habits: Habits,
}

impl Totals {
    /// Each card comes after its game's number. The habits' links lead to `site`.
    pub fn of(cards: &[(usize, &Scorecard)], site: &str) -> Self {
        let habits = Habits::of(cards, site);
        let points: f64 = cards.iter().map(|(_, card)| f64::from(card.score)).sum();
        Self {
            mean: points / cards.len() as f64,
            wins: cards.iter().filter(|(_, card)| card.won).count(),
            deaths: cards.iter().filter(|(_, card)| card.ending.is_death()).count(),
            forfeits: habits.forfeits.iter().map(|habit| habit.games).sum(),
            habits,
        }
    }
}
