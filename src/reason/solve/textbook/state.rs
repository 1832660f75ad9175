//! What the player knows, and what may come of each decision.

use super::board::{Pits, around, mirrored};
use crate::world::{ARROW_COST, DEATH_COST, GOLD_PRIZE};

pub const PRIZE: f64 = GOLD_PRIZE as f64;
pub const SHOT_COST: f64 = 1.0 + ARROW_COST as f64;

/// Knowledge while the gold is still to be found, or once it is carried.
#[derive(Clone, Copy)]
pub struct State {
    pub visited: u16,
    pub breezy: u16,
    /// Where a live wumpus may be. A dead one no longer matters.
    pub lairs: u16,
    pub armed: bool,
    pub start: u16,
}

/// What may come of entering a room.
pub struct Entering {
    pub risk: f64,
    outcomes: [(f64, State); 4],
}

impl State {
    pub fn key(self) -> u64 {
        let flags = self.start.trailing_zeros() as u16 | u16::from(self.armed) << 4;
        [flags, self.lairs, self.breezy, self.visited]
            .into_iter()
            .fold(0, |key, part| key << 16 | u64::from(part))
    }

    pub fn mirrored(self) -> Self {
        let [visited, breezy, lairs, start] =
            [self.visited, self.breezy, self.lairs, self.start].map(mirrored);
        Self { visited, breezy, lairs, start, ..self }
    }

    pub fn frontier(self) -> u16 {
        around(self.visited) & !self.visited
    }

    pub fn safe(self) -> u16 {
        around(self.visited & !self.breezy) & !self.visited & !self.lairs
    }

    /// The chance that the gold is in any one unvisited room.
    pub fn gold_chance(self) -> f64 {
        1.0 / f64::from(self.visited.count_zeros())
    }

    /// The chance that a shot through `line` hits, and the states after a hit and a miss.
    pub fn shot(self, line: u16) -> (f64, Self, Self) {
        let hit = f64::from((self.lairs & line).count_ones()) / f64::from(self.lairs.count_ones());
        let after = |lairs: u16| Self { armed: false, lairs, ..self };
        (hit, after(0), after(self.lairs & !line))
    }

    pub fn entry(self, room: usize, pits: &mut Pits) -> Entering {
        let (room, visited) = (1 << room, self.visited | 1 << room);
        let [calm, breezy] = pits.entering(self.visited, self.breezy, room);
        let with_share = |lairs: u16| {
            (f64::from(lairs.count_ones()) / f64::from(self.lairs.count_ones()), lairs)
        };
        let [fresh, smelly] = match self.lairs {
            0 => [(1.0, 0), (0.0, 0)],
            lairs => [lairs & !around(room) & !room, lairs & around(room)].map(with_share),
        };
        let outcome = |pits: f64, breezy: u16, (wumpus, lairs): (f64, u16)| {
            (pits * wumpus, Self { visited, breezy, lairs, ..self })
        };
        Entering {
            risk: if self.safe() & room == 0 {
                1.0 - (calm + breezy) * (fresh.0 + smelly.0)
            } else {
                0.0
            },
            outcomes: [
                outcome(calm, self.breezy, fresh),
                outcome(calm, self.breezy, smelly),
                outcome(breezy, self.breezy | room, fresh),
                outcome(breezy, self.breezy | room, smelly),
            ],
        }
    }
}

impl Entering {
    /// Its value, given the worth of each state that it may lead to.
    pub fn value(&self, mut worth: impl FnMut(State) -> f64) -> f64 {
        let lived = self.outcomes.iter().filter(|outcome| outcome.0 > 0.0);
        lived.map(|&(chance, state)| chance * worth(state)).sum::<f64>()
            - self.risk * f64::from(DEATH_COST)
    }
}
