//! Sets of rooms in one machine word. A `RoomSet` is four times the work.

use std::ops::BitOr;

use crate::world::{Grid, Room, RoomSet};

/// Rooms of a cave up to 7×7, eight bits to a row. The spare row and column catch what is shifted
/// off an edge, so `beside` and `touching` are only good once they are cut down to real rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u64);

const ROW: u32 = 8;
const TOP_ROW: u64 = 0x7f;
const LEFT_COLUMN: u64 = 0x0001_0101_0101_0101;

// The page is built for size, and would otherwise make a call of each of these.
impl Cells {
    pub const NONE: Self = Self(0);

    pub fn of(room: Room) -> Self {
        Self(1 << (u32::from(room.row()) * ROW + u32::from(room.column())))
    }

    /// That of its first cell.
    pub fn room(self) -> Room {
        Room::at((self.index() / ROW) as u8, (self.index() % ROW) as u8)
    }

    pub fn rooms(self) -> RoomSet {
        self.into_iter().map(Self::room).collect()
    }

    /// The place of its first cell, which is under 56.
    #[inline(always)]
    pub fn index(self) -> u32 {
        self.0.trailing_zeros()
    }

    /// Signed, since counts are subtracted from each other.
    #[inline(always)]
    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline(always)]
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The cells that share a side with any of these.
    #[inline(always)]
    pub fn beside(self) -> Self {
        Self(self.0 << 1 | self.0 >> 1 | self.0 << ROW | self.0 >> ROW)
    }

    /// The cells that share a side or a corner with any of these.
    #[inline(always)]
    pub fn touching(self) -> Self {
        let sideways = self.0 << 1 | self.0 >> 1;
        let wide = self.0 | sideways;
        Self(sideways | wide << ROW | wide >> ROW)
    }

    /// These, and all of `ground` that is joined to them by sides or corners.
    pub fn group_in(mut self, ground: Self) -> Self {
        loop {
            let grown = self | (self.touching() & ground);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }

    /// That of its first cell.
    pub fn row(self) -> Self {
        Self(TOP_ROW << (self.index() / ROW * ROW))
    }

    /// That of its first cell.
    pub fn column(self) -> Self {
        Self(LEFT_COLUMN << (self.index() % ROW))
    }

    /// Where they lie when the map is turned half round.
    pub fn turned(self, grid: Grid) -> Self {
        let [spare_rows, spare_columns] =
            [ROW - u32::from(grid.height()), ROW - u32::from(grid.width())];
        Self(self.0.reverse_bits() >> (spare_rows * ROW + spare_columns))
    }
}

impl From<RoomSet> for Cells {
    fn from(rooms: RoomSet) -> Self {
        rooms.iter().map(Self::of).collect()
    }
}

impl FromIterator<Self> for Cells {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

/// Gives each cell by itself, in reading order.
pub struct EachCell(Cells);

impl IntoIterator for Cells {
    type Item = Self;
    type IntoIter = EachCell;

    #[inline(always)]
    fn into_iter(self) -> EachCell {
        EachCell(self)
    }
}

impl Iterator for EachCell {
    type Item = Cells;

    #[inline(always)]
    fn next(&mut self) -> Option<Cells> {
        let cell = self.0.first();
        self.0 -= cell;
        if cell.is_empty() { None } else { Some(cell) }
    }
}

/// Union, intersection and difference, for a set that is the bits of one number.
macro_rules! set_operators {
    ($Set:ident) => {
        $crate::chalk::cells::set_operators!($Set, BitOr bitor, BitOrAssign bitor_assign, |);
        $crate::chalk::cells::set_operators!($Set, BitAnd bitand, BitAndAssign bitand_assign, &);
        $crate::chalk::cells::set_operators!($Set, Sub sub, SubAssign sub_assign, & !);
    };
    ($Set:ident, $Operator:ident $operate:ident, $Assign:ident $assign:ident, $($sign:tt)+) => {
        impl std::ops::$Operator for $Set {
            type Output = Self;
            #[inline(always)]
            fn $operate(self, other: Self) -> Self {
                Self(self.0 $($sign)+ other.0)
            }
        }

        impl std::ops::$Assign for $Set {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$Operator::$operate(*self, other);
            }
        }
    };
}
pub(super) use set_operators;

set_operators!(Cells);
