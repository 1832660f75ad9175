use crate::world::{Direction, Room};

/// One move in the cave.
///
/// ```
/// use wumpus::{Action, Direction, Game, Layout, Rules};
/// let mut game = Game::new(Layout::deal(Rules::CLASSIC, 1));
/// game.act(Action::Face(Direction::South)).unwrap();
/// assert_eq!(game.view().facing(), Direction::South);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Turn by the shortest way and take a step. The textbook charges each turn and the step.
    Go(Direction),
    /// Turn by the shortest way.
    Face(Direction),
    /// Shoot the way one faces.
    Shoot,
    /// Pick the gold up.
    Take,
    /// Put the gold down.
    Drop,
    /// Leave by the exit.
    Climb,
    /// Give up.
    Quit,
    /// In Yob's game, walk to a neighbouring room.
    Move(Room),
    /// In Yob's game, shoot along a path.
    Fire(ArrowPath),
}

/// The one to five rooms that a crooked arrow is aimed through.
///
/// ```
/// use wumpus::{ArrowPath, Refusal, Room};
/// let rooms = [2, 3, 2].map(|number| Room::numbered(number).unwrap());
/// assert_eq!(ArrowPath::new(&rooms), Err(Refusal::TooCrooked));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct ArrowPath {
    rooms: [Room; Self::LONGEST],
    len: u8,
}

impl ArrowPath {
    pub(crate) const LONGEST: usize = 5;

    /// Checks the path's length, and that it never runs A, B, A.
    pub fn new(rooms: &[Room]) -> Result<Self, Refusal> {
        if !(1..=Self::LONGEST).contains(&rooms.len()) {
            return Err(Refusal::PathLength);
        }
        if rooms.windows(3).any(|three| three[0] == three[2]) {
            return Err(Refusal::TooCrooked);
        }
        let mut path = Self { rooms: [Room(0); Self::LONGEST], len: rooms.len() as u8 };
        path.rooms[..rooms.len()].copy_from_slice(rooms);
        Ok(path)
    }

    /// The rooms, in order.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms[..self.len.into()]
    }
}

/// Why an action cannot be taken. It depends only on what the player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("This game is over. Type “new” for another cave.")]
    GameOver,
    #[error("You have no arrow left.")]
    NoArrow,
    #[error("There is no gold here to take.")]
    NoGoldHere,
    #[error("You already have the gold.")]
    AlreadyCarrying,
    #[error("You have no gold to drop.")]
    NotCarrying,
    #[error("The textbook’s explorer has no action for letting go of gold.")]
    NoDropping,
    #[error("There is no way up from here. “Go home” leads back to the exit.")]
    NotAtExit,
    #[error("This cave has no compass. Name a room: “go to 12”, or “shoot 3 4 5”.")]
    NoCompass,
    #[error("This cave has no gold and no exit. You win by shooting the wumpus.")]
    NothingToFetch,
    #[error("Arrows fly straight in this cave. Name a direction, such as “shoot north”.")]
    StraightArrows,
    #[error("No tunnel leads there from this room.")]
    NoTunnel,
    #[error("An arrow flies through one to five rooms.")]
    PathLength,
    #[error("Arrows are crooked, but not that crooked: a path cannot double back.")]
    TooCrooked,
}
