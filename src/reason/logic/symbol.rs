//! Proposition symbols: the book's, such as `P1,2`, and a student's own, such as `Rain`.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Name;
use crate::world::{Grid, Room, RoomSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Breeze,
    Pit,
    Stench,
    Wumpus,
    /// No pit and no live wumpus.
    Ok,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Symbol {
    /// That something is in the room at `x,y`, counted from 1 at the bottom left.
    At { kind: Kind, x: u8, y: u8 },
    /// It means only what the told sentences say of it.
    Own(Name),
}

impl Kind {
    pub fn letters(self) -> &'static str {
        match self {
            Self::Breeze => "B",
            Self::Pit => "P",
            Self::Stench => "S",
            Self::Wumpus => "W",
            Self::Ok => "OK",
        }
    }

    /// What a percept warns of. A hazard is its own.
    pub fn hazard(self) -> Option<Self> {
        match self {
            Self::Breeze | Self::Pit => Some(Self::Pit),
            Self::Stench | Self::Wumpus => Some(Self::Wumpus),
            Self::Ok => None,
        }
    }

    pub fn at(self, grid: Grid, room: Room) -> Symbol {
        Symbol::At { kind: self, x: room.column() + 1, y: grid.height() - room.row() }
    }

    /// In the book's order, which is by `x` and then `y`.
    pub fn in_each(self, grid: Grid, rooms: RoomSet) -> Vec<Symbol> {
        let mut symbols: Vec<Symbol> = rooms.iter().map(|room| self.at(grid, room)).collect();
        symbols.sort();
        symbols
    }
}

impl Symbol {
    pub fn kind(self) -> Option<Kind> {
        if let Self::At { kind, .. } = self { Some(kind) } else { None }
    }

    pub fn is_own(self) -> bool {
        self.kind().is_none()
    }

    pub fn xy(self) -> Option<(u8, u8)> {
        if let Self::At { x, y, .. } = self { Some((x, y)) } else { None }
    }

    pub fn room(self, grid: Grid) -> Option<Room> {
        let (x, y) = self.xy()?;
        grid.at_xy(x.into(), y.into())
    }

    /// The steps from its room to the nearest of theirs.
    pub fn distance_from(self, others: &BTreeSet<Self>) -> Option<u8> {
        let (x, y) = self.xy()?;
        let places = others.iter().filter_map(|other| other.xy());
        places.map(|other| x.abs_diff(other.0) + y.abs_diff(other.1)).min()
    }

    pub fn rooms(grid: Grid, symbols: impl IntoIterator<Item = Self>) -> RoomSet {
        symbols.into_iter().filter_map(|symbol| symbol.room(grid)).collect()
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At { kind, x, y } => write!(out, "{}{x},{y}", kind.letters()),
            Self::Own(name) => name.fmt(out),
        }
    }
}
