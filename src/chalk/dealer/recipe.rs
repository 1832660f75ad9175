//! What makes one cave harder than another. A seed's cave depends on every figure here.

use std::ops::RangeInclusive;

use crate::chalk::Kind;

pub const LEVELS: RangeInclusive<u8> = 1..=7;
/// Past this many rounds, a 7×7 cave runs out of rooms.
const MOST_ROUNDS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub width: u8,
    pub height: u8,
    pub pits: usize,
    /// At least so many.
    pub rounds: usize,
    /// The most facts that any step may need.
    pub facts: usize,
    /// At least so many of the rounds take more than counting off known pits.
    pub subtle_rounds: usize,
    /// Clues of this kind and of those before it may appear.
    pub last_kind: Kind,
    /// A kind that has to appear. Without one, the seed picks a favourite.
    pub novelty: Option<Kind>,
}

impl Recipe {
    /// # Panics
    /// If `level` is not one of `LEVELS`.
    pub fn level(level: u8) -> Self {
        let (width, height, pits, rounds, facts, subtle_rounds, last_kind) = match level {
            1 => (5, 5, 4, 4, 2, 0, Kind::Neighbours),
            2 => (5, 5, 5, 5, 2, 1, Kind::Area),
            3 => (6, 5, 6, 6, 3, 2, Kind::Area),
            4 => (6, 6, 7, 8, 3, 3, Kind::Bound),
            5 => (6, 6, 8, 10, 3, 4, Kind::Comparison),
            6 => (7, 6, 9, 12, 4, 5, Kind::Parity),
            7 => (7, 7, 11, 14, 4, 5, Kind::Parity),
            _ => panic!("there is no level {level}"),
        };
        Self { width, height, pits, rounds, facts, subtle_rounds, last_kind, novelty: None }
    }

    /// One floor of the Descent, from 1. Each takes a round more, and the first seven a new kind.
    pub fn floor(floor: usize) -> Self {
        const LEVEL_OF_FLOOR: [u8; 11] = [1, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6];
        let level = LEVEL_OF_FLOOR.get(floor - 1).unwrap_or(LEVELS.end());
        let novelty = Kind::ALL.get(floor - 1).copied();
        Self {
            rounds: MOST_ROUNDS.min(floor.saturating_add(2)),
            last_kind: novelty.unwrap_or(Kind::Parity),
            novelty,
            ..Self::level(*level)
        }
    }

    pub fn kinds(self) -> Vec<Kind> {
        Kind::ALL.into_iter().filter(|&kind| kind <= self.last_kind).collect()
    }

    /// Of the rooms with no pit, how many may have no breeze.
    pub fn most_calm_percent(self) -> usize {
        if self.is_rich() { 27 } else { 45 }
    }

    /// Whether steps should mostly combine facts, clues be varied, and the wumpus be hunted.
    pub fn is_rich(self) -> bool {
        self.facts > 2
    }
}
