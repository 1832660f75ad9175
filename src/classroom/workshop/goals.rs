//! The way from the starter to near-perfect play.

pub struct Goal {
    pub title: &'static str,
    pub nudge: &'static str,
    /// A mean over the sample of seed 0.
    pub to_beat: f64,
}

/// Each world has goals of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ladder {
    Classic,
    Textbook,
}

const ALIVE: &str = "The starter trusts the rooms around any room without a breeze. What else can kill, and what warns of it? One line is enough.";
const CALM: &str = "A room needs two reasons to be safe, and they may come from different sides. Keep the rooms that have no pit apart from those that have no wumpus.";

const TEXTBOOK: [Goal; 4] = [
    Goal { title: "Come home alive", nudge: ALIVE, to_beat: 240.0 },
    Goal { title: "Use calm rooms", nudge: CALM, to_beat: 258.0 },
    Goal {
        title: "Find the wumpus",
        nudge: "There is just one wumpus, so it is next to every stench. A room that is beside one stench and not another is clear of it.",
        to_beat: 280.0,
    },
    Goal {
        title: "Use the arrow",
        nudge: "The arrow costs 10 points, and the gold is worth 1000. When only the wumpus could make a room unsafe, shoot into it from next door. A scream clears every room, and a miss clears all the way to the wall.",
        to_beat: 325.0,
    },
];

const CLASSIC: [Goal; 5] = [
    Goal { title: "Come home alive", nudge: ALIVE, to_beat: 500.0 },
    Goal { title: "Use calm rooms", nudge: CALM, to_beat: 540.0 },
    Goal {
        title: "Count the pits",
        nudge: "There are exactly two pits and one wumpus. List each pair of rooms that would explain every breeze: a room in no pair has no pit. The wumpus is next to every stench.",
        to_beat: 560.0,
    },
    Goal {
        title: "Use the arrow",
        nudge: "When only the wumpus could make a room unsafe, shoot into it from next door. A scream clears every room, and a miss clears the two that the arrow crossed.",
        to_beat: 650.0,
    },
    Goal {
        title: "Gamble well",
        nudge: "Leaving scores 0, and a gamble may still lead to 1000. The share of your pairs that holds a room is its chance of a pit. When nothing is safe, take the least risk, if it is small enough.",
        to_beat: 750.0,
    },
];

impl Ladder {
    pub fn goals(self) -> &'static [Goal] {
        match self {
            Self::Classic => &CLASSIC,
            Self::Textbook => &TEXTBOOK,
        }
    }

    /// How many goals, from the first, a mean beats.
    pub fn reached_by(self, mean: f64) -> usize {
        self.goals().iter().take_while(|goal| mean > goal.to_beat).count()
    }
}
