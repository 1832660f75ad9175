use super::{Finished, Mode};

/// The sums over one record's finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    pub games: usize,
    pub wins: usize,
    pub deaths: usize,
    pub points: i64,
}

impl Tally {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Finished>) -> Self {
        let mut tally = Self::default();
        games.into_iter().for_each(|game| tally.add(game));
        tally
    }

    pub fn add(&mut self, game: &Finished) {
        self.games += 1;
        self.wins += usize::from(game.won);
        self.deaths += usize::from(game.outcome.is_death());
        self.points += i64::from(game.score);
    }

    pub fn mean(self) -> f64 {
        self.points as f64 / self.games.max(1) as f64
    }
}

/// The luck-free rating: the optimum, less the mean given up in the games that have been rated.
pub fn rating(mode: Mode, games: &[&Finished]) -> Option<f64> {
    let hundredths: Vec<f64> =
        games.iter().filter_map(|game| Some(game.given_up? as f64)).collect();
    if hundredths.is_empty() {
        return None;
    }
    Some(mode.optimum()? - hundredths.iter().sum::<f64>() / 100.0 / hundredths.len() as f64)
}
