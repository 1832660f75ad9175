//! The rules and the main commands, each in a few lines.

use super::Keyword::{Breeze, Rustling, Stench};
use super::{Passage, passage};
use crate::world::{Family, Rules};

pub fn help(rules: Rules) -> Passage {
    passage![aim(rules), "\n", commands(rules)]
}

pub fn aim(rules: Rules) -> Passage {
    let hazards = passage![
        "\nPits and the wumpus kill. A ",
        Breeze,
        " (B) means a pit next door, a ",
        Stench,
        " (S) the wumpus, and E neither. "
    ];
    match rules.family() {
        Family::Classic => passage![
            "Find the gold and climb out at the X: +1000. Die: −1000. Leave without it: 0. Your \
             score is your average.",
            hazards,
            "The cave wraps at its edges. Your arrow flies two rooms."
        ],
        Family::Textbook => passage![
            "Find the gold and climb out at the X: +1000. Die: −1000. Each step, turn or other \
             action costs 1, and the arrow 10 more.",
            hazards,
            "Your one arrow flies as far as the wall."
        ],
        Family::Yob => passage![
            passage!["Shoot the wumpus to win. A ", Stench, " (S) means that it is next door, "],
            passage!["a ", Breeze, " (B) a pit, and ", Rustling, " (R) bats, "],
            "which drop you anywhere. E is none of these.\n\
             Each of your five arrows flies through up to five rooms, and at random where no \
             tunnel leads. A miss wakes the wumpus, which may move."
        ],
    }
}

pub fn commands(rules: Rules) -> String {
    let moves = match rules.family() {
        Family::Classic => {
            "“north”, “shoot east”, “take gold”, “go home”, “climb”, “explore”, “mark C3 pit”, “why C3”"
        }
        Family::Textbook => {
            "“north”, “shoot east”, “take gold”, “go home”, “climb”, “mark 2,2 pit”, “why 2,2”"
        }
        Family::Yob => "“go to 12”, “shoot 3 4 5”, “mark 7 pit”, “why 7”",
    };
    format!("Use plain English: {moves}, “map”, “hint”, “odds”, “score”, “history”, “new”, “quit”.")
}
