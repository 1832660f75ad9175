use super::{Grid, Room, RoomSet};

/// How the rooms of a cave are joined.
///
/// ```
/// use wumpus::{Room, Rules};
/// let first = Room::numbered(1).unwrap();
/// let tunnels = Rules::YOB.map().neighbours(first);
/// assert_eq!(tunnels.iter().map(Room::number).collect::<Vec<_>>(), [2, 5, 8]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Map {
    /// Rows and columns.
    Grid(Grid),
    /// Yob's twenty rooms, three tunnels to each.
    Dodecahedron,
}

#[rustfmt::skip]
const TUNNELS: [[u8; 3]; 20] = [
    [2, 5, 8], [1, 3, 10], [2, 4, 12], [3, 5, 14], [1, 4, 6],
    [5, 7, 15], [6, 8, 17], [1, 7, 9], [8, 10, 18], [2, 9, 11],
    [10, 12, 19], [3, 11, 13], [12, 14, 20], [4, 13, 15], [6, 14, 16],
    [15, 17, 20], [7, 16, 18], [9, 17, 19], [11, 18, 20], [13, 16, 19],
];

impl Map {
    /// Every room.
    pub fn rooms(self) -> RoomSet {
        match self {
            Self::Grid(grid) => grid.rooms(),
            Self::Dodecahedron => RoomSet([(1 << TUNNELS.len()) - 1, 0, 0, 0]),
        }
    }

    /// The rooms one tunnel from `room`.
    pub fn neighbours(self, room: Room) -> RoomSet {
        match self {
            Self::Grid(grid) => grid.neighbours(room),
            Self::Dodecahedron => {
                TUNNELS.get(room.index()).into_iter().flatten().map(|to| Room(to - 1)).collect()
            }
        }
    }

    /// The rooms one tunnel from any of `rooms`.
    pub(crate) fn around(self, rooms: RoomSet) -> RoomSet {
        match self {
            Self::Grid(grid) => grid.around(rooms),
            Self::Dodecahedron => {
                rooms.iter().fold(RoomSet::EMPTY, |all, room| all | self.neighbours(room))
            }
        }
    }

    /// `from`, and every room that is reached from it through `open` rooms alone.
    pub(crate) fn flood(self, from: RoomSet, open: RoomSet) -> RoomSet {
        let mut reached = from;
        loop {
            let fresh = (self.around(reached) & open) - reached;
            if fresh.is_empty() {
                return reached;
            }
            reached |= fresh;
        }
    }

    /// The rooms after `from` on a shortest way to `goal` that only passes through `open` rooms.
    pub(crate) fn path(self, from: Room, goal: RoomSet, open: RoomSet) -> Option<Vec<Room>> {
        let mut rings = vec![goal];
        let mut seen = goal;
        while !seen.contains(from) {
            let ring = (self.around(seen) & open) - seen;
            ring.first()?;
            seen |= ring;
            rings.push(ring);
        }
        let mut room = from;
        let inward = rings.iter().rev().skip(1);
        inward
            .map(|&ring| (self.neighbours(room) & ring).first().inspect(|&next| room = next))
            .collect()
    }
}
