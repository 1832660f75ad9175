//! One run of the Descent.

use serde::{Deserialize, Serialize};

use super::{ChalkGame, ChalkOrder};

pub const FLAMES: usize = 3;
/// Whoever has cleared the floor above this one may start here.
pub const VETERANS_FLOOR: usize = 5;

/// How a run stood on arriving at a floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u32,
    pub first_floor: usize,
    pub floor: usize,
    pub flames: usize,
    /// Taken on the floors above.
    pub hints: usize,
}

impl Run {
    pub fn new(seed: u32, floor: usize) -> Self {
        Self { seed, first_floor: floor, floor, flames: FLAMES, hints: 0 }
    }

    pub fn order(self) -> ChalkOrder {
        ChalkOrder::floor(self.seed, self.floor)
    }

    /// With `game`, this floor's, counted: a slip costs one, and a clean floor earns one back.
    pub fn flames_after(self, game: &ChalkGame) -> usize {
        let is_clean = game.view().won() && game.is_clean();
        FLAMES.min(self.flames + usize::from(is_clean)).saturating_sub(game.slips())
    }

    /// The deepest floor that has been cleared, or 0 if none has.
    pub fn depth_after(self, game: &ChalkGame) -> usize {
        match (game.view().won(), self.floor == self.first_floor) {
            (true, _) => self.floor,
            (false, true) => 0,
            (false, false) => self.floor - 1,
        }
    }

    pub fn next(self, cleared: &ChalkGame) -> Self {
        let (flames, hints) = (self.flames_after(cleared), self.hints + cleared.hints());
        Self { floor: self.floor + 1, flames, hints, ..self }
    }

    pub fn is_sound(self) -> bool {
        let is_countable = |number: usize| u16::try_from(number).is_ok();
        (1..=self.floor).contains(&self.first_floor)
            && (1..=FLAMES).contains(&self.flames)
            && is_countable(self.floor)
            && is_countable(self.hints)
    }
}
