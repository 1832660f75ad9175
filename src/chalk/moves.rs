//! What a player does in a chalk cave, and its text in a save: `C3 +C4 ? =D2 !Kipper xn`.

use super::Explorer;
use crate::world::{Direction, Room, Rules};

/// A move that slips is kept too, and slips again when it is replayed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Through visited rooms, to one that is visited or within reach.
    Walk(Room),
    /// The same, to lay a plank across a pit and stand on it.
    Plank(Room),
    /// Into a room, or onto a plank, that the last move's thought proves as well.
    Along(Room),
    Accuse(Explorer),
    Go(Direction),
    Face(Direction),
    Shoot(Direction),
    /// Into every plain room.
    Explore,
    Take,
    Climb,
    Quit,
    /// A hint or a proof was given.
    Help,
}

impl Move {
    fn word(self, rules: Rules) -> String {
        let letter = |direction: Direction| ["n", "e", "s", "w"][direction as usize];
        match self {
            Self::Walk(room) => rules.room_name(room),
            Self::Plank(room) => format!("={}", rules.room_name(room)),
            Self::Along(room) => format!("+{}", rules.room_name(room)),
            Self::Accuse(explorer) => format!("!{}", explorer.name()),
            Self::Go(direction) => letter(direction).into(),
            Self::Face(direction) => letter(direction).to_ascii_uppercase(),
            Self::Shoot(direction) => format!("x{}", letter(direction)),
            Self::Explore => "o".into(),
            Self::Take => "t".into(),
            Self::Climb => "c".into(),
            Self::Quit => "q".into(),
            Self::Help => "?".into(),
        }
    }

    pub fn write_all(moves: &[Self], rules: Rules) -> String {
        moves.iter().map(|one| one.word(rules)).collect::<Vec<_>>().join(" ")
    }

    pub fn read_all(text: &str, rules: Rules) -> Option<Vec<Self>> {
        let mut every = vec![Self::Explore, Self::Take, Self::Climb, Self::Quit, Self::Help];
        every.extend(Explorer::ALL.map(Self::Accuse));
        for room in rules.map().rooms().iter() {
            every.extend([Self::Walk(room), Self::Plank(room), Self::Along(room)]);
        }
        for way in Direction::ALL {
            every.extend([Self::Go(way), Self::Face(way), Self::Shoot(way)]);
        }
        let words: Vec<String> = every.iter().map(|one| one.word(rules)).collect();
        let read = |word: &str| Some(every[words.iter().position(|known| known == word)?]);
        text.split_whitespace().map(read).collect()
    }
}
