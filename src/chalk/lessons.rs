//! The tiny caves that open the Descent, and one for each law. Each teaches one thing.

use super::{Amount, Blueprint, ChalkCave, Clue, Explorer, Inscription, Law, Region, Surroundings};
use crate::world::Room;

pub struct Lesson {
    /// A word or two, which has to fit beside the supplies.
    pub title: &'static str,
    /// Said at the start.
    pub nudge: &'static str,
    /// Said at the end.
    pub moral: &'static str,
    /// From the top: Y is you, P a pit and W the wumpus.
    rows: &'static [&'static str],
    clues: &'static [Inscription],
    law: Option<Law>,
}

const CAST: [Explorer; 3] = [Explorer::Bunsen, Explorer::Kipper, Explorer::Vesper];
const LIAR: Explorer = Explorer::Kipper;

const fn by(explorer: Explorer, row: u8, column: u8, clue: Clue) -> Inscription {
    Inscription { at: Room::at(row, column), by: Some(explorer), clue }
}

const fn exactly(pits: u8, region: Region) -> Clue {
    Clue::Pits(region, Amount::Exactly(pits))
}

pub static LESSONS: [Lesson; 5] = [
    Lesson {
        title: "the hunt",
        nudge: "The wumpus sleeps on the gold. A stench means that it is next door, and a pair \
                of eyes shows where it could be. Press Shoot, and tap its room.",
        moral: "The shot ends every cave. Down here you act only when you are sure: a guess is a \
                slip, and does not happen.",
        rows: &["Y..", ".W.", "..P"],
        clues: &[],
        law: None,
    },
    Lesson {
        title: "planks",
        nudge: "A breeze means a pit next door, and the one in B2 can only come from C2. \
                Press Plank, and tap C2. A long touch or a right-click does it in one.",
        moral: "You sense nothing on a plank, but its rim may hold a clue, and the rooms beyond \
                come within reach.",
        rows: &["Y.P.", "..PW", "..P."],
        clues: &[by(Explorer::Vesper, 1, 2, Clue::WumpusIn(Region::Row(1)))],
        law: None,
    },
    Lesson {
        title: "chalk",
        nudge: "Earlier explorers chalked clues on the walls. Touch one to see which rooms it \
                means. Plank the pit that you are sure of, and then tap a room that is safe.",
        moral: "Once a clue has all its pits, the rest of its rooms are clear. \
                “Next to” never means diagonally.",
        rows: &[".Y.P", "P...", ".P.W"],
        clues: &[by(Explorer::Kipper, 0, 1, exactly(1, Region::Row(1)))],
        law: None,
    },
    Lesson {
        title: "two clues",
        nudge: "Neither clue is enough alone. Look at the room where they cross. \
                A long touch or a right-click marks a far room as a pit.",
        moral: "One clue places a pit, and that uses the other up. Mark the pits that you find, \
                and a clue dims once it has nothing more to say.",
        rows: &["Y..P", ".P.P", "PW.P"],
        clues: &[
            by(Explorer::Bunsen, 0, 1, exactly(1, Region::Row(0))),
            by(Explorer::Kipper, 1, 0, exactly(3, Region::Column(3))),
            by(Explorer::Vesper, 0, 2, Clue::WumpusIn(Region::Column(1))),
        ],
        law: None,
    },
    Lesson {
        title: "the lair",
        nudge: "The wumpus has two rooms left, and no stench to tell them apart. \
                Plank C2, and try its clue on each.",
        moral: "That is how a hunt ends. Keep the clues about the wumpus in mind as the eyes go out.",
        rows: &["...P", "..PW", "Y.PP"],
        clues: &[by(
            Explorer::Bunsen,
            1,
            2,
            Clue::PitsByWumpus(Surroundings::Neighbours, Amount::Exactly(3)),
        )],
        law: None,
    },
];

/// For someone who came by a puzzle's link.
static PRIMER: Lesson = Lesson {
    title: "the basics",
    nudge: "A breeze means a pit next door, so B2’s can only come from C2. Press Plank, and tap C2. \
            Its clue will leave the wumpus one room: press Shoot, and tap those eyes.",
    moral: "That is the game: act only when you are sure. Tap a safe room to enter it, and a clue \
            to see its rooms. A stench means that the wumpus is next door. Mondays are easiest.",
    rows: &["Y.P.", "..PW", "..P."],
    clues: &[by(Explorer::Vesper, 1, 2, Clue::WumpusIn(Region::Row(1)))],
    law: None,
};

/// How many of `LESSONS` it stands for.
pub const LESSONS_IN_PRIMER: usize = 2;

/// In the order of `Law::ALL`.
static LAW_LESSONS: [Lesson; 7] = [
    Lesson {
        title: "apart",
        nudge: "The breeze in A1 gives one pit away. Plank it, and think what that says of the \
                rooms around it.",
        moral: "It works before you know the room, too: if a pit is in one of two rooms, whatever \
                touches both is clear.",
        rows: &[".P..", "Y..W", "....", ".P.P"],
        clues: &[by(Explorer::Bunsen, 1, 2, Clue::WumpusIn(Region::Row(1)))],
        law: Some(Law::Apart),
    },
    Lesson {
        title: "pairs",
        nudge: "Plank the pit by A4. Where must its partner be? And what can lie next to a pair?",
        moral: "A pit always brings a partner. So where a clue allows only one pit, a room whose \
                partner would count too is clear.",
        rows: &[".P..", ".PW.", "Y...", ".PP."],
        clues: &[],
        law: Some(Law::Pairs),
    },
    Lesson {
        title: "lines",
        nudge: "Plank the pit by D1. That is all that its row and its column get.",
        moral: "You need not know the very room: a breeze that confines a pit to one line uses up \
                that much of the line.",
        rows: &["..P.", ".P.Y", "P...", ".W.P"],
        clues: &[],
        law: Some(Law::Lines),
    },
    Lesson {
        title: "mirror",
        nudge: "Every room has a twin straight across the middle: A1’s is D4, and B3’s is C2. \
                You have stood in B3.",
        moral: "Breezes and clues have twins as well. Only the wumpus has none.",
        rows: &[".P.W", "P...", ".Y.P", "..P."],
        clues: &[],
        law: Some(Law::Mirror),
    },
    Lesson {
        title: "chasm",
        nudge: "Two pits are easy to plank. The third has to join them.",
        moral: "Look for the narrow places: the chasm has to cross them, and cannot get into a \
                corner that safe rooms cut off.",
        rows: &[".P.", "Y.P", ".PW"],
        clues: &[by(Explorer::Vesper, 1, 2, Clue::WumpusIn(Region::Row(2)))],
        law: Some(Law::Chasm),
    },
    Lesson {
        title: "gale",
        nudge: "The gale in C4 needs two pits. Plank them. A mere breeze that has its one pit \
                has no other.",
        moral: "Two breezes may share their one pit. Then the rooms that they do not share are clear.",
        rows: &["W.P.", "....", "..Y.", ".P.P"],
        clues: &[],
        law: Some(Law::Gale),
    },
    Lesson {
        title: "the liar",
        nudge: "You can check clue 1 with your own feet. Tap its author’s name and accuse them, \
                and then read their other clue the right way round.",
        moral: "One true clue clears its author for good. And if two clues cannot both be true, \
                everyone else is honest.",
        rows: &["Y...", ".P..", "P.PW"],
        clues: &[
            by(LIAR, 0, 0, Clue::Pits(Region::Beside(Room::at(0, 0)), Amount::AtLeast(1))),
            by(LIAR, 0, 1, Clue::Pits(Region::Row(0), Amount::AtLeast(1))),
        ],
        law: Some(Law::Liar),
    },
];

impl Lesson {
    pub fn of(law: Option<Law>) -> &'static Self {
        law.map_or(&PRIMER, |law| &LAW_LESSONS[law as usize])
    }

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
            gold: rooms_with('W')[0],
            pits: rooms_with('P'),
            clues: self.clues.into(),
            laws: self.law.into_iter().collect(),
            explorers: CAST.into(),
            liar: (self.law == Some(Law::Liar)).then_some(LIAR),
            flavour: None,
        };
        blueprint.check().expect("a test plays every lesson")
    }
}
