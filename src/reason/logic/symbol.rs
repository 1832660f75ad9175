//! The book's proposition symbols, such as `P1,2`.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::world::{Grid, Room, RoomSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Breeze,
    Pit,
    Stench,
    Wumpus,
}

/// That something is in the room at `x,y`, counted from 1 at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Symbol {
    pub kind: Kind,
    pub x: u8,
    pub y: u8,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Breeze, Self::Pit, Self::Stench, Self::Wumpus];

    pub fn letter(self) -> char {
        match self {
            Self::Breeze => 'B',
            Self::Pit => 'P',
            Self::Stench => 'S',
            Self::Wumpus => 'W',
        }
    }

    /// What a percept warns of. A hazard is its own.
    pub fn hazard(self) -> Self {
        match self {
            Self::Breeze | Self::Pit => Self::Pit,
            Self::Stench | Self::Wumpus => Self::Wumpus,
        }
    }

    pub fn is_percept(self) -> bool {
        self != self.hazard()
    }

    pub fn at(self, grid: Grid, room: Room) -> Symbol {
        Symbol { kind: self, x: room.column() + 1, y: grid.height() - room.row() }
    }

    /// In the book's order, which is by `x` and then `y`.
    pub fn in_each(self, grid: Grid, rooms: RoomSet) -> Vec<Symbol> {
        let mut symbols: Vec<Symbol> = rooms.iter().map(|room| self.at(grid, room)).collect();
        symbols.sort();
        symbols
    }
}

impl Symbol {
    pub fn room(self, grid: Grid) -> Room {
        grid.at_xy(self.x.into(), self.y.into()).expect("symbols are checked against their board")
    }

    /// The steps from its room to the nearest of theirs.
    pub fn distance_from(self, others: &BTreeSet<Self>) -> Option<u8> {
        others.iter().map(|other| self.x.abs_diff(other.x) + self.y.abs_diff(other.y)).min()
    }

    pub fn rooms(grid: Grid, symbols: impl IntoIterator<Item = Self>) -> RoomSet {
        symbols.into_iter().map(|symbol| symbol.room(grid)).collect()
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{},{}", self.kind.letter(), self.x, self.y)
    }
}
