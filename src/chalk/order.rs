use serde::{Deserialize, Serialize};

use super::{ChalkCave, Recipe, dealer};
use crate::world::days::weekday;

/// A chalk cave to be dealt, which the page leaves to its worker.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChalkOrder {
    pub difficulty: Difficulty,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difficulty {
    Level(u8),
    /// Of the Descent, from 1.
    Floor(usize),
}

impl ChalkOrder {
    pub fn level(level: u8, seed: u64) -> Self {
        Self { difficulty: Difficulty::Level(level), seed }
    }

    pub fn puzzle(day: i32) -> Self {
        // Set apart from the small seeds that people pass to --seed.
        let seed = u64::from_be_bytes(*b"chalk\0\0\0").wrapping_add_signed(day.into());
        Self::level(weekday(day) + 1, seed)
    }

    pub fn floor(run: u32, floor: usize) -> Self {
        Self { difficulty: Difficulty::Floor(floor), seed: u64::from(run) << 32 | floor as u64 }
    }

    pub fn deal(self) -> ChalkCave {
        let recipe = match self.difficulty {
            Difficulty::Level(level) => Recipe::level(level),
            Difficulty::Floor(floor) => Recipe::floor(floor),
        };
        dealer::deal(recipe, self.seed)
    }
}
