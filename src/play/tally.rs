use super::Mode;
use super::store::Finished;
use crate::rules::{Family, Rules};
use crate::text::prose;

/// The sums over one record's finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, miniserde::Serialize, miniserde::Deserialize)]
pub struct Tally {
    pub games: usize,
    pub wins: usize,
    pub deaths: usize,
    pub points: i64,
}

impl Tally {
    pub fn add(&mut self, game: &Finished) {
        self.games += 1;
        self.wins += usize::from(game.won);
        self.deaths += usize::from(game.outcome.is_death());
        self.points += i64::from(game.score);
    }

    pub fn mean(self) -> f64 {
        self.points as f64 / self.games.max(1) as f64
    }

    /// “average 412”, or where there are no points, “3 won”.
    pub fn headline(self, rules: Rules) -> String {
        match rules.family() {
            Family::Yob => format!("{} won", self.wins),
            _ => format!("average {}", prose::points(self.mean())),
        }
    }
}

/// The luck-free rating: the optimum, less the mean given up in the games that have been rated.
pub fn rating(mode: Mode, games: &[&Finished]) -> Option<f64> {
    let given_up: Vec<i64> = games.iter().filter_map(|game| game.given_up).collect();
    let mean = given_up.iter().map(|&hundredths| hundredths as f64 / 100.0).sum::<f64>()
        / given_up.len() as f64;
    mode.optimum().filter(|_| !given_up.is_empty()).map(|optimum| optimum - mean)
}
