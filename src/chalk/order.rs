use std::fmt;

use serde::{Deserialize, Serialize};

use super::dealer::{self, Recipe};
use super::{ChalkCave, Law, Laws};
use crate::world::days::weekday;

/// A chalk cave to be dealt, which the page leaves to its worker.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChalkOrder {
    pub difficulty: Difficulty,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difficulty {
    Level(Level),
    /// Of the Descent, from 1.
    Floor(usize),
}

/// It displays as `3`, or as `3-gale-liar`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// One of `LEVELS`.
    pub number: u8,
    /// With none, it has those of its weekday.
    pub laws: Laws,
}

impl Level {
    pub fn of(number: u8) -> Self {
        Self { number, laws: Laws::NONE }
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let number = parts.next()?.parse().ok().filter(|number| dealer::LEVELS.contains(number))?;
        let laws: Option<Laws> = parts.map(Law::named).collect();
        Some(Self { number, laws: laws?.check().ok()? })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.number)?;
        self.laws.iter().try_for_each(|law| write!(f, "-{law}"))
    }
}

impl ChalkOrder {
    pub fn level(level: Level, seed: u64) -> Self {
        Self { difficulty: Difficulty::Level(level), seed }
    }

    pub fn puzzle(day: i32) -> Self {
        // Set apart from the small seeds that people pass to --seed.
        let seed = u64::from_be_bytes(*b"chalk\0\0\0").wrapping_add_signed(day.into());
        Self::level(Level::of(weekday(day) + 1), seed)
    }

    pub fn floor(run: u32, floor: usize) -> Self {
        Self { difficulty: Difficulty::Floor(floor), seed: u64::from(run) << 32 | floor as u64 }
    }

    pub fn laws(self) -> Laws {
        self.recipe().laws
    }

    pub fn deal(self) -> ChalkCave {
        dealer::deal(self.recipe(), self.seed)
    }

    fn recipe(self) -> Recipe {
        match self.difficulty {
            Difficulty::Level(Level { number, laws: Laws::NONE }) => {
                Recipe::level(number, self.seed)
            }
            Difficulty::Level(Level { number, laws }) => Recipe::new(number, laws),
            Difficulty::Floor(floor) => Recipe::floor(floor, self.seed >> 32),
        }
    }
}
