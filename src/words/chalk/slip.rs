//! The caves that are shown against a move, or against a room that was asked about.

use super::proof;
use crate::chalk::{Claim, Hazards, Knowledge, Slip};
use crate::play::{Finding, SlipCost};
use crate::world::{Room, Rules};

/// “a pit in E3”.
fn hazard_in(room: Room, cave: Hazards, rules: Rules) -> String {
    let hazard = if cave.pits.contains(room) { "a pit" } else { "the wumpus" };
    format!("{hazard} in {}", rules.room_name(room))
}

/// Who lies in that cave, as a sentence of its own.
fn liar_in(cave: Hazards) -> String {
    cave.liar.map(|liar| format!(" In it, {} is the liar.", liar.name())).unwrap_or_default()
}

pub fn slipped(&Slip { claim, cave, is_certain }: &Slip, cost: SlipCost, rules: Rules) -> String {
    let (gasp, danger) = match claim {
        Claim::Hit(_) | Claim::Wumpus(_) => (
            "You stop with the bow drawn.",
            format!("the wumpus in {}, out of your line", rules.room_name(cave.wumpus)),
        ),
        Claim::Safe(room) => ("You stop with one foot in the air.", hazard_in(room, cave, rules)),
        Claim::Pit(room) => (
            "You stop with the plank in your arms.",
            format!("no pit in {}", rules.room_name(room)),
        ),
        Claim::Liar(explorer) | Claim::Honest(explorer) => {
            ("The words die in your throat.", format!("{} telling the truth", explorer.name()))
        }
    };
    let lesson = if is_certain && matches!(claim, Claim::Hit(_)) {
        format!(
            "That shot misses in every cave that fits what you know. Here is one, with {danger}."
        )
    } else if is_certain {
        format!("Every cave that fits what you know has {danger}. Here is one.")
    } else {
        format!(
            "Here is a cave that fits all you know, with {danger}. It may not be this cave. You can’t yet tell."
        )
    };
    // A pit is shown wherever one fits, so the wumpus is only shown where none does.
    let half_right = match claim {
        Claim::Safe(room) if cave.wumpus == room => {
            format!("{} has no pit, but that is only half of it. ", rules.room_name(room))
        }
        _ => String::new(),
    };
    let cost = match cost {
        SlipCost::Flame(0) => " Your last flame goes out.",
        SlipCost::Flame(_) => " A flame goes out.",
        SlipCost::Forgiven => " That was a slip, and only your first is free.",
        SlipCost::Counted => "",
    };
    format!("{gasp}{cost}\n{half_right}{lesson}{}", liar_in(cave))
}

pub fn found(room: Room, finding: &Finding, knowledge: &Knowledge) -> String {
    let (rules, name) = (knowledge.rules(), knowledge.rules().room_name(room));
    match finding {
        Finding::Visited if knowledge.survey.planks.contains(room) => {
            format!("{name} is a pit, with your plank across it.")
        }
        Finding::Visited => format!("You have stood in {name} and lived."),
        Finding::Proved(explanation) => proof::explanation(explanation, knowledge),
        Finding::Open(cave) => format!(
            "{name} is not proved safe. Here is a cave that fits all you know, with {}.{}",
            hazard_in(room, *cave, rules),
            liar_in(*cave)
        ),
    }
}
