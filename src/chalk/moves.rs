//! What a player does in a chalk cave, and its text in a save: `C3 ? D2 xn t A1 c`.

use crate::world::{Direction, Room, Rules};

/// A move that slips is kept too, and slips again when it is replayed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Through visited rooms, to one that is visited or within reach.
    Walk(Room),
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
        every.extend(rules.map().rooms().iter().map(Self::Walk));
        for way in Direction::ALL {
            every.extend([Self::Go(way), Self::Face(way), Self::Shoot(way)]);
        }
        let words: Vec<String> = every.iter().map(|one| one.word(rules)).collect();
        let read = |word: &str| Some(every[words.iter().position(|known| known == word)?]);
        text.split_whitespace().map(read).collect()
    }
}
