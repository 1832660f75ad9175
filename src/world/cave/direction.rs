use std::fmt;

/// A point of the compass. North is up the map.
///
/// ```
/// use wumpus::Direction;
/// assert_eq!(Direction::North.right(), Direction::East);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn clockwise.
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub fn opposite(self) -> Self {
        self.right().right()
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        self.opposite().right()
    }

    /// The fewest quarter turns from this direction to `other`.
    pub fn turns_to(self, other: Self) -> u8 {
        [0, 1, 2, 1][(other as usize + 4 - self as usize) % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}
