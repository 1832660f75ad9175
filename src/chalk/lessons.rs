//! The tiny caves that the Descent opens with. Each teaches one thing.

use super::{Amount, Blueprint, ChalkCave, Clue, Inscription, Region};
use crate::world::Room;

pub struct Lesson {
    /// A word or two, which has to fit beside the supplies.
    pub title: &'static str,
    /// Said at the start.
    pub nudge: &'static str,
    /// Said at the end.
    pub moral: &'static str,
    /// From the top: Y is you, P a pit, W the wumpus and G the gold.
    rows: [&'static str; 3],
    clues: &'static [Inscription],
}

const fn pits(at: Room, region: Region, number: u8) -> Inscription {
    Inscription { at, clue: Clue::Pits(region, Amount::Exactly(number)) }
}

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "breezes",
        nudge: "A breeze (B) means a pit next door. This cave has one pit, and it blows into both \
                B1 and A2. Tap a dashed room where it cannot be.",
        moral: "Only B2 touches both breezes. Down here you move only when you are sure. \
                A guess is a slip, and does not happen.",
        rows: ["Y.G", ".P.", "..W"],
        clues: &[],
    },
    Lesson {
        title: "chalk",
        nudge: "Earlier explorers chalked clues on the walls, and every one is true. \
                Touch a clue to see which rooms it means.",
        moral: "Each safe room may hold the clue to the next. “Next to” never means diagonally.",
        rows: ["Y..", "P.P", "WGP"],
        clues: &[
            pits(Room::at(0, 0), Region::Row(0), 0),
            pits(Room::at(1, 1), Region::Beside(Room::at(1, 1)), 2),
        ],
    },
    Lesson {
        title: "crossing",
        nudge: "Neither clue is enough alone. Look at the room where they cross. \
                Hold or right-click a room to mark a pit.",
        moral: "One clue places a pit, and that uses the other up. Mark the pits that you find, \
                and a clue dims once it has nothing more to say.",
        rows: ["Y..P", ".PGP", "PW.P"],
        clues: &[
            pits(Room::at(0, 1), Region::Row(0), 1),
            pits(Room::at(1, 0), Region::Column(3), 3),
            pits(Room::at(0, 2), Region::Row(1), 2),
        ],
    },
    Lesson {
        title: "counting",
        nudge: "E marks a room with no warning. There is no chalk here, but you always know how \
                many pits there are. Find both.",
        moral: "Once every pit is accounted for, no other room can hold one.",
        rows: ["Y.P.", "...G", ".P.W"],
        clues: &[],
    },
    Lesson {
        title: "the arrow",
        nudge: "A stench (S) means the wumpus next door, and it is in your way. \
                When you know where, press Shoot and tap its room.",
        moral: "The arrow flies straight to the wall, so it is enough to know the wumpus’s line. \
                And it never sleeps in a pit, so its room is safe once it is dead.",
        rows: ["Y.P.", "..WG", "..P."],
        clues: &[],
    },
];

impl Lesson {
    pub fn cave(&self) -> ChalkCave {
        let rooms_with = |wanted: char| {
            let mut rooms = Vec::new();
            for (row, letters) in (0..).zip(self.rows) {
                let found = (0..).zip(letters.chars()).filter(|&(_, letter)| letter == wanted);
                rooms.extend(found.map(|(column, _)| Room::at(row, column)));
            }
            rooms
        };
        let blueprint = Blueprint {
            width: self.rows[0].len() as u8,
            height: self.rows.len() as u8,
            start: rooms_with('Y')[0],
            wumpus: rooms_with('W')[0],
            gold: rooms_with('G')[0],
            pits: rooms_with('P'),
            clues: self.clues.into(),
        };
        blueprint.check().expect("a test plays every lesson")
    }
}
