use serde::{Deserialize, Serialize};

use super::Region;
use crate::world::{Grid, Room, RoomSet};

/// Something true that is chalked on a wall. Cave codes hold the variants by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    Pits(Region, Amount),
    WumpusIn(Region),
    WumpusNotIn(Region),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Amount {
    Exactly(u8),
    AtMost(u8),
    AtLeast(u8),
    Odd,
    Even,
    /// Only rows and columns are compared.
    MoreThan(Region),
    SameAs(Region),
}

/// What a player has to learn in order to read a clue, in the order in which they arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Line,
    Neighbours,
    Lair,
    Area,
    Bound,
    Comparison,
    Parity,
}

/// A clue, and the room whose wall it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inscription {
    pub at: Room,
    pub clue: Clue,
}

/// Where the pits and the wumpus are, or might be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hazards {
    pub pits: RoomSet,
    pub wumpus: Room,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Line,
        Self::Neighbours,
        Self::Lair,
        Self::Area,
        Self::Bound,
        Self::Comparison,
        Self::Parity,
    ];
}

// Every clue says that the number of hazards in `rooms`, less that in `minus`, is one that it allows.
impl Clue {
    pub fn region(self) -> Region {
        match self {
            Self::Pits(region, _) | Self::WumpusIn(region) | Self::WumpusNotIn(region) => region,
        }
    }

    /// The region that it is compared with.
    pub fn rival(self) -> Option<Region> {
        match self {
            Self::Pits(_, Amount::MoreThan(rival) | Amount::SameAs(rival)) => Some(rival),
            _ => None,
        }
    }

    pub fn rooms(self, grid: Grid) -> RoomSet {
        self.region().rooms(grid)
    }

    pub fn minus(self, grid: Grid) -> RoomSet {
        self.rival().map_or(RoomSet::EMPTY, |rival| rival.rooms(grid))
    }

    pub fn allows(self, number: i32) -> bool {
        match self {
            Self::Pits(_, Amount::Exactly(pits)) => number == i32::from(pits),
            Self::Pits(_, Amount::AtMost(pits)) => number <= i32::from(pits),
            Self::Pits(_, Amount::AtLeast(pits)) => number >= i32::from(pits),
            Self::Pits(_, Amount::Odd) => number % 2 == 1,
            Self::Pits(_, Amount::Even) => number % 2 == 0,
            Self::Pits(_, Amount::MoreThan(_)) => number > 0,
            Self::Pits(_, Amount::SameAs(_)) | Self::WumpusNotIn(_) => number == 0,
            Self::WumpusIn(_) => number == 1,
        }
    }

    /// The numbers that it allows, of those that its rooms could give.
    pub fn counts(self, grid: Grid) -> Vec<i32> {
        let possible = -(self.minus(grid).len() as i32)..=self.rooms(grid).len() as i32;
        possible.filter(|&number| self.allows(number)).collect()
    }

    pub fn is_about_pits(self) -> bool {
        matches!(self, Self::Pits(..))
    }

    pub fn holds(self, grid: Grid, hazards: Hazards) -> bool {
        self.holds_over(self.rooms(grid), self.minus(grid), hazards)
    }

    /// `holds`, for one who has its rooms at hand.
    pub fn holds_over(self, rooms: RoomSet, minus: RoomSet, hazards: Hazards) -> bool {
        let counted = if self.is_about_pits() { hazards.pits } else { RoomSet::of(hazards.wumpus) };
        let number_in = |rooms: RoomSet| (rooms & counted).len() as i32;
        self.allows(number_in(rooms) - number_in(minus))
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Pits(Region::Row(_) | Region::Column(_), Amount::Exactly(_)) => Kind::Line,
            Self::Pits(Region::Beside(_), Amount::Exactly(_)) => Kind::Neighbours,
            Self::Pits(_, Amount::Exactly(_)) => Kind::Area,
            Self::Pits(_, Amount::AtMost(_) | Amount::AtLeast(_)) => Kind::Bound,
            Self::Pits(_, Amount::Odd | Amount::Even) => Kind::Parity,
            Self::Pits(_, Amount::MoreThan(_) | Amount::SameAs(_)) => Kind::Comparison,
            Self::WumpusIn(_) | Self::WumpusNotIn(_) => Kind::Lair,
        }
    }
}
