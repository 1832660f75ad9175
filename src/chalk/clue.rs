use serde::{Deserialize, Serialize};

use super::{Explorer, Region};
use crate::world::{Grid, Room, RoomSet};

/// Something that is chalked on a wall. Cave codes hold the variants by number, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    Pits(Region, Amount),
    WumpusIn(Region),
    WumpusNotIn(Region),
    /// It ties the wumpus to the pits.
    PitsByWumpus(Surroundings, Amount),
}

/// A part of the cave that moves with the wumpus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Surroundings {
    Neighbours,
    Row,
    Column,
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
    NotExactly(u8),
    NoMoreThan(Region),
    DifferentFrom(Region),
}

/// What a player has to learn in order to read a clue, in the order in which they arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Lair,
    Line,
    Neighbours,
    Area,
    Bound,
    Comparison,
    Parity,
}

/// A clue, and the room whose wall it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inscription {
    pub at: Room,
    /// Only a hunt's clues are signed.
    pub by: Option<Explorer>,
    pub clue: Clue,
}

/// Where the pits and the wumpus are, or might be, and who lies if that is so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hazards {
    pub pits: RoomSet,
    pub wumpus: Room,
    pub liar: Option<Explorer>,
}

impl Surroundings {
    pub const ALL: [Self; 3] = [Self::Neighbours, Self::Row, Self::Column];

    pub fn of(self, wumpus: Room) -> Region {
        match self {
            Self::Neighbours => Region::Beside(wumpus),
            Self::Row => Region::Row(wumpus.row()),
            Self::Column => Region::Column(wumpus.column()),
        }
    }
}

impl Amount {
    /// The region that it compares with.
    pub fn rival(self) -> Option<Region> {
        match self {
            Self::MoreThan(rival)
            | Self::SameAs(rival)
            | Self::NoMoreThan(rival)
            | Self::DifferentFrom(rival) => Some(rival),
            _ => None,
        }
    }

    /// `number` is that of the pits, less that in any rival.
    pub fn allows(self, number: i32) -> bool {
        match self {
            Self::Exactly(pits) => number == i32::from(pits),
            Self::NotExactly(pits) => number != i32::from(pits),
            Self::AtMost(pits) => number <= i32::from(pits),
            Self::AtLeast(pits) => number >= i32::from(pits),
            Self::Odd => number % 2 == 1,
            Self::Even => number % 2 == 0,
            Self::MoreThan(_) => number > 0,
            Self::NoMoreThan(_) => number <= 0,
            Self::SameAs(_) => number == 0,
            Self::DifferentFrom(_) => number != 0,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Exactly(0) | Self::AtMost(0) => Self::AtLeast(1),
            Self::AtLeast(1) => Self::Exactly(0),
            Self::Exactly(pits) => Self::NotExactly(pits),
            Self::NotExactly(pits) => Self::Exactly(pits),
            Self::AtMost(pits) => Self::AtLeast(pits.saturating_add(1)),
            Self::AtLeast(pits) => Self::AtMost(pits.saturating_sub(1)),
            Self::Odd => Self::Even,
            Self::Even => Self::Odd,
            Self::MoreThan(rival) => Self::NoMoreThan(rival),
            Self::NoMoreThan(rival) => Self::MoreThan(rival),
            Self::SameAs(rival) => Self::DifferentFrom(rival),
            Self::DifferentFrom(rival) => Self::SameAs(rival),
        }
    }
}

// Every clue says that the number of hazards in `rooms`, less that in `minus`, is one that it allows.
impl Clue {
    /// `None` if it depends on where the wumpus is.
    pub fn region(self) -> Option<Region> {
        match self {
            Self::Pits(region, _) | Self::WumpusIn(region) | Self::WumpusNotIn(region) => {
                Some(region)
            }
            Self::PitsByWumpus(..) => None,
        }
    }

    /// Of pits. `None` if it only says where the wumpus is.
    pub fn amount(self) -> Option<Amount> {
        match self {
            Self::Pits(_, amount) | Self::PitsByWumpus(_, amount) => Some(amount),
            Self::WumpusIn(_) | Self::WumpusNotIn(_) => None,
        }
    }

    pub fn rival(self) -> Option<Region> {
        self.amount()?.rival()
    }

    pub fn rooms(self, grid: Grid) -> RoomSet {
        self.region().map_or(RoomSet::EMPTY, |region| region.rooms(grid))
    }

    pub fn minus(self, grid: Grid) -> RoomSet {
        self.rival().map_or(RoomSet::EMPTY, |rival| rival.rooms(grid))
    }

    pub fn allows(self, number: i32) -> bool {
        match self {
            Self::Pits(_, amount) | Self::PitsByWumpus(_, amount) => amount.allows(number),
            Self::WumpusIn(_) => number == 1,
            Self::WumpusNotIn(_) => number == 0,
        }
    }

    /// The numbers that it allows, of those that its rooms could give.
    pub fn counts(self, grid: Grid) -> Vec<i32> {
        let most = match self {
            Self::PitsByWumpus(Surroundings::Neighbours, _) => 4,
            Self::PitsByWumpus(Surroundings::Row, _) => grid.width().into(),
            Self::PitsByWumpus(Surroundings::Column, _) => grid.height().into(),
            _ => self.rooms(grid).len() as i32,
        };
        (-(self.minus(grid).len() as i32)..=most).filter(|&number| self.allows(number)).collect()
    }

    /// What is true if this is a lie.
    pub fn opposite(self) -> Self {
        match self {
            Self::Pits(region, amount) => Self::Pits(region, amount.opposite()),
            Self::WumpusIn(region) => Self::WumpusNotIn(region),
            Self::WumpusNotIn(region) => Self::WumpusIn(region),
            Self::PitsByWumpus(part, amount) => Self::PitsByWumpus(part, amount.opposite()),
        }
    }

    pub fn holds(self, grid: Grid, hazards: Hazards) -> bool {
        let (rooms, counted) = match self {
            Self::Pits(region, _) => (region, hazards.pits),
            Self::PitsByWumpus(part, _) => (part.of(hazards.wumpus), hazards.pits),
            Self::WumpusIn(region) | Self::WumpusNotIn(region) => {
                (region, RoomSet::of(hazards.wumpus))
            }
        };
        let number_in = |rooms: RoomSet| (rooms & counted).len() as i32;
        self.allows(number_in(rooms.rooms(grid)) - number_in(self.minus(grid)))
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Pits(Region::Row(_) | Region::Column(_), Amount::Exactly(_)) => Kind::Line,
            Self::Pits(Region::Beside(_), Amount::Exactly(_)) => Kind::Neighbours,
            Self::Pits(_, Amount::Exactly(_)) => Kind::Area,
            Self::Pits(_, Amount::Odd | Amount::Even) => Kind::Parity,
            Self::Pits(_, amount) if amount.rival().is_some() => Kind::Comparison,
            Self::Pits(..) => Kind::Bound,
            Self::WumpusIn(_) | Self::WumpusNotIn(_) | Self::PitsByWumpus(..) => Kind::Lair,
        }
    }
}

impl Inscription {
    pub fn is_by(self, explorer: Option<Explorer>) -> bool {
        explorer.is_some() && self.by == explorer
    }

    /// What it tells someone who takes this explorer to be the liar.
    pub fn reading(self, liar: Option<Explorer>) -> Clue {
        if self.is_by(liar) { self.clue.opposite() } else { self.clue }
    }
}
