use super::{Command, Thing};
use crate::chalk::{Explorer, Trust};
use crate::world::{Mark, Room, Way};

/// The part that a word, or a fixed phrase, can play in a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Verb(Verb),
    /// Names a whole command, as “inventory” does.
    Topic(Command),
    Way(Way),
    Diagonal,
    /// Forward, unless another way is named: “straight”.
    Straight,
    Around,
    Up,
    Down,
    Out,
    Thing(Thing),
    Room(Room),
    Mark(Mark),
    Explorer(Explorer),
    Trust(Trust),
    Home,
    Bag,
    Here,
    It,
    All,
    Step,
    Shot,
    Heading,
    Facing,
    Game,
    /// What a preference is of: “the theme”.
    Setting,
    Number(usize),
    Size(usize, usize),
    Times(Option<usize>),
    Degrees,
    Again,
    Adjective,
    Article,
    /// A preposition that only points: “to”, “at”, “through”.
    To,
    With,
    From,
    /// Adds nothing: “please”, “slowly”.
    Filler,
    /// A filler that can make an exclamation of the next word: “oh”.
    Interjection,
    /// Takes back what came before it: “no wait”.
    Rethink,
    /// Turns a setting on or off.
    Switch(bool),
    /// Opens a statement: “there is”.
    There,
    Subject,
    /// Leads up to what is to be done: “want to”, “let’s”.
    Intent,
    /// Makes a statement of what it is in: “is”, “has”, “looks”.
    Be,
    Past,
    /// Asks politely, so that a question mark after it is no doubt: “could you”.
    Request,
    Ask,
    What,
    Why,
    Danger,
    Negation,
    /// Makes a command conditional or uncertain: “if”, “or”, “maybe”.
    Hedge,
    And,
    Then,
    Comma,
    So,
    /// What follows is a reason.
    Because,
    Yes,
    No,
    Oops,
    /// Looks like a room's name, but the cave has none such.
    NoSuchRoom,
    /// A typo that is equally near to two words.
    Unclear(&'static str, &'static str),
    Unknown,
}

impl Word {
    /// Whether it parts one clause from the next.
    pub fn is_joint(self) -> bool {
        matches!(self, Self::And | Self::Then | Self::Comma | Self::So | Self::Because)
    }

    pub fn is_noise(self) -> bool {
        matches!(self, Self::Filler | Self::Interjection | Self::Yes)
    }

    pub fn is_place(self) -> bool {
        matches!(self, Self::Way(_) | Self::Straight | Self::Room(_))
    }

    /// The mark that this word names.
    pub fn as_mark(self) -> Option<Mark> {
        match self {
            Self::Mark(mark) => Some(mark),
            Self::Thing(Thing::Pit) => Some(Mark::Pit),
            Self::Thing(Thing::Wumpus) => Some(Mark::Wumpus),
            Self::Thing(Thing::Bats) => Some(Mark::Bats),
            Self::Thing(Thing::Breeze) => Some(Mark::Breeze),
            Self::Thing(Thing::Stench) => Some(Mark::Stench),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Go,
    Enter,
    Plank,
    Accuse,
    Return,
    Leave,
    Climb,
    Face,
    Turn,
    Shoot,
    /// Shoots only when its object is the wumpus.
    Hit,
    /// Shoots only when its object is the arrow.
    Send,
    /// Gets the bow ready, which takes no move.
    Draw,
    Take,
    Drop,
    /// Drops only with “down”.
    Put,
    Use,
    Make,
    Look,
    Show,
    Listen,
    Smell,
    Mark,
    Unmark,
    Play,
    End,
}

/// A word as it was typed, or as it was corrected, and what it means.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub word: Word,
    pub text: String,
}

impl Token {
    pub fn new(word: Word, text: &str) -> Self {
        Self { word, text: text.into() }
    }

    /// `words` are parted by spaces.
    pub fn is_any(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }
}
