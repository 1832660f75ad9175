//! The clues that have been read, quoted.

use super::{cast, clue};
use crate::chalk::{Clue, Knowledge};
use crate::words::{Passage, prose};

pub fn quoted(at: usize, knowledge: &Knowledge) -> String {
    let (read, rules) = (knowledge.clues[at], knowledge.rules());
    let by = read.by.map(|by| format!(", by {}", by.name())).unwrap_or_default();
    let quoted = format!(
        "Clue {}, in {}{by}: “{}”",
        at + 1,
        rules.room_name(read.at),
        clue::text(read.clue, rules)
    );
    if read.is_by(knowledge.unmasked) {
        return format!(
            "{quoted} That is a lie. In truth: “{}”",
            clue::text(read.clue.opposite(), rules)
        );
    }
    quoted
}

/// As it is when it has just been found, and has a card of its own.
pub fn found(at: usize, knowledge: &Knowledge) -> Passage {
    let remark =
        cast::remark(at, knowledge).map(|text| format!(" Under clue {}: “{text}”", at + 1));
    Passage::spoken(quoted(at, knowledge)).and(remark.unwrap_or_default())
}

pub fn all(knowledge: &Knowledge) -> String {
    if knowledge.clues.is_empty() {
        return "You have found no chalk yet.".into();
    }
    (0..knowledge.clues.len()).map(|at| quoted(at, knowledge)).collect::<Vec<_>>().join("\n")
}

/// One clue, and the rooms that it means.
pub fn pointed(at: usize, knowledge: &Knowledge) -> String {
    let (clue, rules, grid) = (knowledge.clues[at].clue, knowledge.rules(), knowledge.grid());
    let mut scope = match clue {
        Clue::PitsByWumpus(..) => "whichever room the wumpus is in".into(),
        _ => prose::rooms(rules, clue.rooms(grid), "and"),
    };
    if clue.rival().is_some() {
        scope += &format!(", against {}", prose::rooms(rules, clue.minus(grid), "and"));
    }
    format!("{}\nIt is about {scope}.", quoted(at, knowledge))
}
