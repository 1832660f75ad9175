use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::world::{Direction, Grid, Room, RoomSet};

/// A part of the cave that a clue can name. Cave codes hold the variants by number, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Region {
    Row(u8),
    Column(u8),
    /// The rooms one tunnel from this one.
    Beside(Room),
    /// The rooms that touch this one at a corner.
    Diagonal(Room),
    /// Four rooms, of which this is the top left.
    Square(Room),
    /// From the next room that way, straight on to the wall.
    Due(Direction, Room),
    /// Everything that way from this row or column.
    Beyond(Direction, u8),
    Corners,
    /// The rooms along the outer wall.
    Wall,
}

impl Region {
    /// It has to be a region of `grid`.
    pub fn rooms(self, grid: Grid) -> RoomSet {
        let (width, height) = (grid.width(), grid.height());
        let block = |rows: Range<u8>, columns: Range<u8>| -> RoomSet {
            rows.flat_map(|row| columns.clone().map(move |column| Room::at(row, column))).collect()
        };
        let either_side = |rooms: RoomSet, way: Direction| {
            grid.shift(rooms, way) | grid.shift(rooms, way.opposite())
        };
        match self {
            Self::Row(row) => block(row..row + 1, 0..width),
            Self::Column(column) => block(0..height, column..column + 1),
            Self::Beside(room) => grid.neighbours(room),
            Self::Diagonal(room) => {
                either_side(either_side(RoomSet::of(room), Direction::North), Direction::East)
            }
            Self::Square(corner) => {
                grid.rooms()
                    & block(corner.row()..corner.row() + 2, corner.column()..corner.column() + 2)
            }
            Self::Due(direction, room) => grid.arrow_line(room, direction),
            Self::Beyond(Direction::North, row) => block(0..row, 0..width),
            Self::Beyond(Direction::South, row) => block(row + 1..height, 0..width),
            Self::Beyond(Direction::West, column) => block(0..height, 0..column),
            Self::Beyond(Direction::East, column) => block(0..height, column + 1..width),
            Self::Corners => {
                grid.rooms() - block(1..height - 1, 0..width) - block(0..height, 1..width - 1)
            }
            Self::Wall => grid.rooms() - block(1..height - 1, 1..width - 1),
        }
    }

    /// Every region of `grid` that is worth a name: it has several rooms, and no plainer name.
    pub fn all(grid: Grid) -> Vec<Self> {
        let mut regions = vec![Self::Corners, Self::Wall];
        regions.extend((0..grid.height()).map(Self::Row));
        regions.extend((0..grid.width()).map(Self::Column));
        for (side, [before, after]) in [
            (grid.height(), [Direction::North, Direction::South]),
            (grid.width(), [Direction::West, Direction::East]),
        ] {
            regions.extend((2..side - 1).map(|line| Self::Beyond(before, line)));
            regions.extend((1..side - 2).map(|line| Self::Beyond(after, line)));
        }
        for room in grid.rooms().iter() {
            regions.extend([Self::Beside(room), Self::Diagonal(room)]);
            regions.extend(Direction::ALL.map(|direction| Self::Due(direction, room)));
            if Self::Square(room).rooms(grid).len() == 4 {
                regions.push(Self::Square(room));
            }
        }
        regions.retain(|region| region.rooms(grid).len() > 1);
        regions
    }

    /// Whether it is a whole row or column.
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row(_) | Self::Column(_))
    }
}
