//! The order of a run's games.
//!
//! They are dealt into lanes, each played in a fixed order by a fresh process. The lanes do not
//! depend on the number of threads, so neither does the result of an agent with a memory.

use std::slice::Chunks;

use crate::world::Dice;

const MOST_LANES: usize = 16;
const LEAST_GAMES_A_LANE: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrawnGame {
    /// For a built-in agent's own chances.
    pub seed: u64,
    pub game: usize,
}

pub struct Draw {
    pub in_order: Vec<DrawnGame>,
    /// So that counting its games tells an agent nothing about the next cave.
    shuffled: Vec<DrawnGame>,
}

impl Draw {
    pub fn new(games: usize, seed: u64) -> Self {
        let mut dice = Dice::new(!seed);
        let in_order: Vec<DrawnGame> =
            (0..games).map(|game| DrawnGame { seed: dice.seed(), game }).collect();
        let mut shuffled = in_order.clone();
        shuffled.sort_unstable();
        Self { in_order, shuffled }
    }

    pub fn lanes(&self) -> Chunks<'_, DrawnGame> {
        let games = self.shuffled.len();
        self.shuffled.chunks(games.div_ceil((games / LEAST_GAMES_A_LANE).clamp(1, MOST_LANES)))
    }
}
