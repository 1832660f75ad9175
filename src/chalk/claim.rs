//! What may be proved, and the ways in which it could be false.

use super::{Cast, Cells, Explorer};
use crate::world::{Grid, Mark, Pose, Room, RoomSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Safe(Room),
    /// A shot from here would hit.
    Hit(Pose),
    Pit(Room),
    Wumpus(Room),
    Honest(Explorer),
    Liar(Explorer),
}

/// One way in which a claim could be false.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Supposition {
    Pit(Cells),
    NoPit(Cells),
    WumpusIn(Cells),
    LiarAmong(Cast),
}

impl Claim {
    /// What a player's mark says of a room's hazards, if anything.
    pub fn of_mark(room: Room, mark: Mark) -> Option<Self> {
        match mark {
            Mark::Safe => Some(Self::Safe(room)),
            Mark::Pit => Some(Self::Pit(room)),
            Mark::Wumpus => Some(Self::Wumpus(room)),
            Mark::Breeze | Mark::Stench | Mark::Empty | Mark::Bats => None,
        }
    }

    /// The room that it is about, or those that the arrow would fly through.
    pub fn rooms(self, grid: Grid) -> RoomSet {
        match self {
            Self::Hit(shot) => grid.arrow_line(shot.room, shot.facing),
            Self::Safe(room) | Self::Pit(room) | Self::Wumpus(room) => RoomSet::of(room),
            Self::Honest(_) | Self::Liar(_) => RoomSet::EMPTY,
        }
    }
}
