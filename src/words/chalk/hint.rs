//! A hint's three steps: the facts, the idea, and the move with its proof.

use super::{idea, proof};
use crate::chalk::{Claim, Explanation, Knowledge};
use crate::coach::hint::HintStep;
use crate::play::ChalkHint;

pub fn words(hint: &ChalkHint, knowledge: &Knowledge) -> String {
    match hint {
        ChalkHint::Chore(command) => {
            format!("This needs no thought: “{}”.", command.spelled(knowledge.rules()))
        }
        ChalkHint::NothingProved => "Nothing more can be proved. No dealer made this cave.".into(),
        ChalkHint::Deduction(HintStep::Clues, explanation) => match &explanation.key_facts()[..] {
            [] => "Look at where the wumpus could still be. Ask again for more.".into(),
            facts => format!("Look at {}. Ask again for more.", proof::cited(facts, knowledge)),
        },
        ChalkHint::Deduction(HintStep::Idea, explanation) => {
            let idea = idea::described(explanation.idea);
            format!(
                "The idea is “{}”. {} {} Ask again for the answer.",
                idea.name,
                idea.nudge,
                aim(explanation, knowledge)
            )
        }
        ChalkHint::Deduction(HintStep::Move, explanation) => {
            proof::explanation(explanation, knowledge)
        }
    }
}

/// What it leads to, short of the room.
fn aim(explanation: &Explanation, knowledge: &Knowledge) -> String {
    let row = |room| knowledge.rules().axis_names(room)[1].clone();
    match explanation.claim {
        Claim::Safe(room) => format!("A room in row {} is safe.", row(room)),
        Claim::Pit(room) => format!("A room in row {} is a pit.", row(room)),
        Claim::Hit(_) | Claim::Wumpus(_) => "Then one shot cannot miss.".into(),
        Claim::Liar(_) | Claim::Honest(_) => "You can name the liar.".into(),
    }
}
