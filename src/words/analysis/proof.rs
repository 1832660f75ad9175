//! Why a room is safe, deadly or doubtful.

use super::argument::{Link, argue};
use crate::coach::why::{Explanation, Ground, Hazard, Suspect};
use crate::reason::infer::Chances;
use crate::words::Keyword::{Breeze, Stench};
use crate::words::prose::{self, percent};
use crate::words::{Passage, passage};
use crate::world::{RoomSet, Rules};

/// “pit 33%, wumpus 0%, gold 5%”.
pub fn chances(rules: Rules, chances: Chances) -> String {
    let mut text = format!("pit {}, wumpus {}", percent(chances.pit), percent(chances.wumpus));
    if rules.has_gold() {
        text += &format!(", gold {}", percent(chances.gold));
    }
    if rules.has_bats() {
        text += &format!(", bats {}", percent(chances.bats));
    }
    text
}

pub fn explanation(rules: Rules, explanation: &Explanation) -> Passage {
    let name = rules.room_name(explanation.room);
    let risk = explanation.chances.death;
    let verdict = match risk {
        0.0 => "safe",
        1.0 => "deadly",
        _ => "a gamble",
    };
    if rules.grid().is_none() {
        let chances = chances(rules, explanation.chances);
        return format!("Room {name} is {verdict}. The chances there: {chances}.").into();
    }
    let verdict = if risk == 0.0 || risk == 1.0 {
        format!("{name} is {verdict}.")
    } else {
        format!("{name} is {verdict}: the chance of death is {}.", percent(risk))
    };
    passage![verdict, "\n", reasons(rules, explanation)]
}

/// A line for each step, numbered as on the map if there are several.
pub(super) fn reasons(rules: Rules, explanation: &Explanation) -> Passage {
    let links = links(rules, explanation);
    let is_numbered = links.len() > 1;
    let line = |(number, link): (usize, Link)| {
        if is_numbered { passage![format!("{number}. "), link.text] } else { link.text }
    };
    Passage::join((1..).zip(links).map(line).collect(), "\n")
}

pub fn links(rules: Rules, explanation: &Explanation) -> Vec<Link> {
    explanation.grounds.iter().flat_map(|ground| links_of(rules, explanation, ground)).collect()
}

fn links_of(rules: Rules, explanation: &Explanation, ground: &Ground) -> Vec<Link> {
    let name = |room| rules.room_name(room);
    let (mut clues, mut about) = (RoomSet::EMPTY, RoomSet::EMPTY);
    let text = match ground {
        Ground::Proof(claim, facts) => return argue(rules, *claim, facts, explanation.visited),
        Ground::StoodThere => "You have stood in it.".into(),
        Ground::WumpusDead => "The wumpus is dead.".into(),
        Ground::OneOrTheOther => {
            "The wumpus never shares a room with a pit, so if one is elsewhere the other is here."
                .into()
        }
        Ground::CalmNeighbour(calm) => {
            clues.insert(*calm);
            passage![
                passage![name(*calm), " had no ", Breeze, " and no ", Stench],
                format!(", so {} has no pit and no wumpus.", name(explanation.room))
            ]
        }
        Ground::NoClue(hazard) => {
            let chance = percent(hazard.chance(explanation.chances));
            let hazard = if *hazard == Hazard::Pit { "a pit" } else { "the wumpus" };
            format!("No clue lies next to it, which leaves {chance} for {hazard}.").into()
        }
        Ground::Rivals { hazard, witness, suspects } => {
            clues.insert(*witness);
            about = suspects.iter().map(|suspect| suspect.room).collect();
            let warning = if *hazard == Hazard::Pit { Breeze } else { Stench };
            let suspect =
                |suspect: &Suspect| format!("{} ({})", name(suspect.room), percent(suspect.chance));
            let suspects = prose::list(&suspects.iter().map(suspect).collect::<Vec<_>>(), "or");
            passage!["The ", warning, " in ", name(*witness), " could come from ", suspects, "."]
        }
    };
    vec![Link { text, clues, about }]
}
