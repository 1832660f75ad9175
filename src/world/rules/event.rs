use std::fmt;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::world::{Direction, Room};

/// Something that the player perceives.
///
/// ```
/// use wumpus::{Action, Event, Game, Layout, Outcome, Rules};
/// let mut game = Game::new(Layout::deal(Rules::CLASSIC, 1));
/// assert_eq!(game.act(Action::Climb), Ok(&[Event::Ended(Outcome::Escaped)][..]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Now facing this way.
    Turned(Direction),
    /// Arrived in this room, on foot or by bat.
    Entered(Room),
    /// Alive, and taking stock of the room.
    Sensed(Senses),
    /// Walked into a wall.
    Bumped,
    /// An arrow left the bow.
    Loosed,
    /// In Yob's game, the arrow flew into this room.
    ArrowEntered(Room),
    /// The arrow hit nothing.
    Missed,
    /// The arrow killed the wumpus.
    Screamed,
    /// Picked the gold up.
    TookGold,
    /// Put the gold down.
    DroppedGold,
    /// An action that the textbook charges for although it did nothing.
    Futile(Refusal),
    /// Bats carried the player off.
    Snatched,
    /// Walked in on Yob's wumpus.
    MetWumpus,
    /// Yob's wumpus woke, and may have moved.
    Woke,
    /// Points spent on actions.
    Paid(i32),
    /// The game is over.
    Ended(Outcome),
}

/// What can be sensed in one room.
///
/// ```
/// use wumpus::{Family, Game, World};
/// let layout = World::read("W.G\nYP.").unwrap().layout(Family::Textbook).unwrap();
/// let senses = Game::new(layout).view().senses();
/// assert_eq!((senses.stench, senses.breezes, senses.glitter), (true, 1, false));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Senses {
    /// The wumpus is next door, or lies dead here.
    pub stench: bool,
    /// Pits next door. In a grid any number feels like one.
    pub breezes: u8,
    /// Colonies of bats next door.
    pub bats: u8,
    /// The gold lies here.
    pub glitter: bool,
    /// The dead wumpus lies here.
    pub body: bool,
    /// This is a chalk cave's pit with a plank across, where nothing can be sensed.
    pub(crate) plank: bool,
}

impl Senses {
    pub(crate) fn warns(self) -> bool {
        self.stench || self.breezes > 0 || self.bats > 0
    }
}

/// How a game ended. It displays as its name in lower case.
///
/// ```
/// use wumpus::{Action, Game, Layout, Outcome, Rules};
/// let game = Game::replay(Layout::deal(Rules::CLASSIC, 1), &[Action::Climb]).unwrap();
/// assert_eq!((game.view().outcome(), game.view().won()), (Some(Outcome::Escaped), false));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Climbed out, with the gold or without.
    Escaped,
    /// Fell into a pit.
    Pit,
    /// Eaten by the wumpus.
    Eaten,
    /// Gave up.
    Quit,
    /// Shot Yob's wumpus.
    Won,
    /// Hit by one's own arrow.
    Shot,
    /// Ran out of arrows in Yob's game.
    Unarmed,
}

impl Outcome {
    /// Whether the player died.
    pub fn is_death(self) -> bool {
        matches!(self, Self::Pit | Self::Eaten | Self::Shot)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
