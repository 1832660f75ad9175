/// One room. [`Rules::room_name`](crate::Rules::room_name) gives the name that players see.
///
/// ```
/// use wumpus::{Room, Rules};
/// assert_eq!(Rules::CLASSIC.room_name(Room::at(2, 1)), "B3");
/// ```
// Rows are 16 apart at every size, so a room knows its place without knowing its cave.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Room(pub(crate) u8);

impl Room {
    /// The room of a grid at this row and column, each counted from 0 at the top left.
    ///
    /// # Panics
    /// If either is 16 or more.
    pub const fn at(row: u8, column: u8) -> Self {
        assert!(row < 16 && column < 16);
        Self(row * 16 + column)
    }

    /// The room of Yob's cave with this number, if it is from 1 to 20.
    pub fn numbered(number: usize) -> Option<Self> {
        (1..=20).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// Its row in a grid, from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / 16
    }

    /// Its column in a grid, from 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % 16
    }

    /// Its number in Yob's cave.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
