//! A hint's three steps: the facts, the idea, and the move with its proof.

use super::proof;
use crate::chalk::{Claim, Ending, Explanation, Knowledge, Supposition};
use crate::coach::hint::HintStep;
use crate::play::ChalkHint;
use crate::words::{Passage, passage, prose};
use crate::world::RoomSet;

pub fn words(hint: &ChalkHint, knowledge: &Knowledge) -> Passage {
    match hint {
        ChalkHint::Chore(command) => {
            format!("This needs no thought: “{}”.", command.spelled(knowledge.rules())).into()
        }
        ChalkHint::NothingProved => "Nothing more can be proved. No dealer made this cave.".into(),
        ChalkHint::Deduction(HintStep::Clues, explanation) => {
            let facts = explanation.sources();
            if facts.is_empty() {
                return "Look at the hazards that you know of, and where else the wumpus could be. \
                        Ask again for more.".into();
            }
            format!("Look at {}. Ask again for more.", proof::cited(&facts, knowledge)).into()
        }
        ChalkHint::Deduction(HintStep::Idea, explanation) => {
            passage![idea(explanation, knowledge), " Ask again for the answer."]
        }
        ChalkHint::Deduction(HintStep::Move, explanation) => {
            proof::explanation(explanation, knowledge)
        }
    }
}

fn idea(explanation: &Explanation, knowledge: &Knowledge) -> String {
    let (proof, mut sentences) = (&explanation.proof, Vec::new());
    let mut pits = RoomSet::EMPTY;
    for lemma in &explanation.lemmas {
        match lemma.claim {
            Claim::Pit(room) => pits.insert(room),
            _ => sentences.push("You can tell where the wumpus is.".into()),
        }
    }
    for step in proof.arguments.iter().flat_map(|argument| &argument.given) {
        pits |= step.pits;
    }
    if !pits.is_empty() {
        sentences.push(format!("You can pin down {} first.", super::clue::pits(pits.len())));
    }
    let Claim::Safe(room) = proof.claim else {
        sentences.push(
            "No room within reach is safe until the wumpus is dead, and one shot cannot miss."
                .into(),
        );
        return sentences.join(" ");
    };
    let about_pits = proof.arguments.iter().find(|one| one.supposition == Supposition::Pit(room));
    sentences.push(match about_pits.map(|argument| (&argument.forced[..], &argument.ending)) {
        None => "One room is in doubt only because of the wumpus, which cannot be there.".into(),
        Some((_, Ending::NoLair)) => "The wumpus needs a room with no pit in it.".into(),
        Some(([], Ending::Broken(need))) => {
            prose::sentence(format!("{} allows no more", proof::cited(&[need.fact], knowledge)))
        }
        Some(_) => format!(
            "Pretend that a room holds a pit, and see whether {} can still be true.",
            proof::cited(&explanation.sources(), knowledge)
        ),
    });
    let [_, row] = knowledge.rules().axis_names(room);
    sentences.push(format!("The safe room is in row {row}."));
    sentences.join(" ")
}
