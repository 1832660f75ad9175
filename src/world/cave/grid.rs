use super::{Direction, Room, RoomSet};

/// A rectangle of rooms, either walled or wrapping at its edges.
///
/// ```
/// use wumpus::{Direction, Room, Rules};
/// let grid = Rules::CLASSIC.grid().unwrap();
/// assert_eq!(grid.step(Room::at(0, 0), Direction::West), Some(Room::at(0, 4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) wraps: bool,
}

/// The first column of the four rows that share a word of a `RoomSet`.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

impl Grid {
    pub(crate) const MAX_SIDE: usize = 16;

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// Whether walking off one edge brings you in at the opposite one.
    pub fn wraps(self) -> bool {
        self.wraps
    }

    /// Every room.
    #[inline]
    pub fn rooms(self) -> RoomSet {
        let columns = FIRST_COLUMN * ((1 << self.width) - 1);
        let word = |first_row: u8| match self.height.saturating_sub(first_row) {
            rows @ 0..4 => columns & ((1 << (16 * rows)) - 1),
            _ => columns,
        };
        RoomSet([word(0), word(4), word(8), word(12)])
    }

    /// The room one step away, or `None` at a wall.
    pub fn step(self, room: Room, direction: Direction) -> Option<Room> {
        let (row, column) = (room.row(), room.column());
        let before = |at: u8, side: u8| at.checked_sub(1).or(self.wraps.then_some(side - 1));
        let after =
            |at: u8, side: u8| (at + 1 < side).then_some(at + 1).or(self.wraps.then_some(0));
        Some(match direction {
            Direction::North => Room::at(before(row, self.height)?, column),
            Direction::East => Room::at(row, after(column, self.width)?),
            Direction::South => Room::at(after(row, self.height)?, column),
            Direction::West => Room::at(row, before(column, self.width)?),
        })
    }

    /// The rooms one step from `room`.
    pub fn neighbours(self, room: Room) -> RoomSet {
        Direction::ALL.into_iter().filter_map(|direction| self.step(room, direction)).collect()
    }

    /// The rooms that an arrow would fly through: two where the cave wraps, else up to the wall.
    pub fn arrow_line(self, from: Room, direction: Direction) -> RoomSet {
        self.flight(from, direction).collect()
    }

    /// The same, in order.
    pub(crate) fn flight(self, from: Room, direction: Direction) -> impl Iterator<Item = Room> {
        let range = if self.wraps { 2 } else { Self::MAX_SIDE };
        std::iter::successors(self.step(from, direction), move |&room| self.step(room, direction))
            .take(range)
    }

    pub(crate) fn direction_to(self, from: Room, to: Room) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(from, direction) == Some(to))
    }

    /// The rooms one step from any of `rooms`.
    pub(crate) fn around(self, rooms: RoomSet) -> RoomSet {
        self.shift(rooms, Direction::North)
            | self.shift(rooms, Direction::East)
            | self.shift(rooms, Direction::South)
            | self.shift(rooms, Direction::West)
    }

    /// `step`, for a whole set at once.
    #[inline]
    pub(crate) fn shift(self, rooms: RoomSet, direction: Direction) -> RoomSet {
        let [a, b, c, d] = rooms.0;
        let span = self.width - 1;
        let last_column = FIRST_COLUMN << span;
        let last_row = usize::from(self.height - 1);
        let (last_word, last_offset) = (last_row / 4, last_row % 4 * 16);
        let wrap = if self.wraps { u64::MAX } else { 0 };
        let east = |bits: u64| (bits & !last_column) << 1 | (bits & last_column & wrap) >> span;
        let west = |bits: u64| (bits & !FIRST_COLUMN) >> 1 | (bits & FIRST_COLUMN & wrap) << span;
        match direction {
            Direction::East => RoomSet([east(a), east(b), east(c), east(d)]),
            Direction::West => RoomSet([west(a), west(b), west(c), west(d)]),
            Direction::North => {
                let mut words = [a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16];
                words[last_word] |= (a & 0xffff & wrap) << last_offset;
                RoomSet(words)
            }
            Direction::South => {
                let top = rooms.0[last_word] >> last_offset & 0xffff & wrap;
                let words =
                    [a << 16 | top, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48];
                RoomSet(words) & self.rooms()
            }
        }
    }

    /// One value for each room, as rows from the top.
    pub(crate) fn table<T>(self, value: impl Fn(Room) -> T) -> Vec<Vec<T>> {
        let row = |row: u8| (0..self.width).map(|column| value(Room::at(row, column))).collect();
        (0..self.height).map(row).collect()
    }

    /// The room that has the `x,y` which `room` has in `other`.
    pub(crate) fn same_xy(self, other: Self, room: Room) -> Option<Room> {
        self.at_xy(usize::from(room.column()) + 1, (other.height - room.row()).into())
    }

    /// The room at the textbook's `x,y`, counted from 1 at the bottom left.
    pub(crate) fn at_xy(self, x: usize, y: usize) -> Option<Room> {
        let inside = (1..=self.width.into()).contains(&x) && (1..=self.height.into()).contains(&y);
        inside.then(|| Room::at(self.height - y as u8, x as u8 - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifting_a_set_steps_each_room_at_every_size() {
        for (width, height, wraps) in
            (1..=16).flat_map(|w| (1..=16).flat_map(move |h| [(w, h, false), (w, h, true)]))
        {
            let grid = Grid { width, height, wraps };
            assert_eq!(grid.rooms().len(), usize::from(width) * usize::from(height));
            for room in grid.rooms().iter() {
                for direction in Direction::ALL {
                    let stepped: RoomSet = grid.step(room, direction).into_iter().collect();
                    assert_eq!(grid.shift(RoomSet::of(room), direction), stepped, "{grid:?}");
                }
            }
        }
    }
}
