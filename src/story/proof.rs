//! Why a room is safe, deadly or doubtful.

use crate::cave::RoomSet;
use crate::coach::board::Conflict;
use crate::coach::why::{Explanation, Ground, Hazard, Suspect};
use crate::infer::{Chances, Claim, Fact};
use crate::rules::Rules;
use crate::text::Keyword::{Breeze, Stench};
use crate::text::prose::{self, percent};
use crate::text::{Passage, passage};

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

pub fn conflict(rules: Rules, Conflict(rooms): Conflict) -> String {
    if rooms.is_empty() {
        "No cave fits these clues with that pit chance.".into()
    } else {
        format!("No cave fits: the clues in {} conflict.", prose::rooms(rules, rooms, "and"))
    }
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
    let mut sentences = vec![if explanation.grounds == [Ground::StoodThere] {
        format!("{name} is safe:").into()
    } else if risk == 0.0 || risk == 1.0 {
        format!("{name} is {verdict}.").into()
    } else {
        format!("{name} is {verdict}: the chance of death is {}.", percent(risk)).into()
    }];
    sentences.extend(explanation.grounds.iter().map(|ground| reason(rules, explanation, ground)));
    Passage::join(sentences, " ")
}

fn reason(rules: Rules, explanation: &Explanation, ground: &Ground) -> Passage {
    let name = |room| rules.room_name(room);
    match ground {
        Ground::StoodThere => "you have stood in it.".into(),
        Ground::CalmNeighbour(calm) => passage![
            passage![name(*calm), " had no ", Breeze, " and no ", Stench],
            format!(", so {} has no pit and no wumpus.", name(explanation.room))
        ],
        Ground::Proof(claim, facts) => argument(rules, *claim, facts),
        Ground::WumpusDead => "The wumpus is dead.".into(),
        Ground::NoClue(hazard) => {
            let chance = percent(hazard.chance(explanation.chances));
            let hazard = if *hazard == Hazard::Pit { "a pit" } else { "the wumpus" };
            format!("No clue lies next to it, which leaves {chance} for {hazard}.").into()
        }
        Ground::Rivals { hazard, witness, suspects } => {
            let warning = if *hazard == Hazard::Pit { Breeze } else { Stench };
            let suspect =
                |suspect: &Suspect| format!("{} ({})", name(suspect.room), percent(suspect.chance));
            let suspects = prose::list(&suspects.iter().map(suspect).collect::<Vec<_>>(), "or");
            passage!["The ", warning, " in ", name(*witness), " could come from ", suspects, "."]
        }
    }
}

/// The facts of a proof, gathered by kind.
#[derive(Default)]
struct Cited {
    breezy: RoomSet,
    smelly: RoomSet,
    still: RoomSet,
    fresh: RoomSet,
    stood: RoomSet,
    body: RoomSet,
    missed: RoomSet,
    hit: RoomSet,
    apart: bool,
    pits: Option<usize>,
}

impl Cited {
    fn of(facts: &[Fact]) -> Self {
        let mut cited = Self::default();
        for &fact in facts {
            match fact {
                Fact::Breeze(room, true) => cited.breezy.insert(room),
                Fact::Breeze(room, false) => cited.still.insert(room),
                Fact::Stench(room, true) => cited.smelly.insert(room),
                Fact::Stench(room, false) => cited.fresh.insert(room),
                Fact::Stood(room) => cited.stood.insert(room),
                Fact::Body(room) => cited.body.insert(room),
                Fact::Shot(rooms, false) => cited.missed = rooms,
                Fact::Shot(rooms, true) => cited.hit = rooms,
                Fact::Apart => cited.apart = true,
                Fact::PitCount(pits) => cited.pits = Some(pits),
            }
        }
        cited
    }

    fn clauses(&self, rules: Rules) -> Vec<Passage> {
        let mut clauses = Vec::new();
        for (before, rooms, after) in [
            ("", self.breezy, passage![" had a ", Breeze]),
            ("", self.smelly, passage![" had a ", Stench]),
            ("", self.still, passage![" had no ", Breeze]),
            ("", self.fresh, passage![" had no ", Stench]),
            ("you have stood in ", self.stood, passage![]),
            ("the body lies in ", self.body, passage![]),
            ("the arrow missed in ", self.missed, passage![]),
            ("the arrow hit on its way through ", self.hit, passage![]),
        ] {
            if !rooms.is_empty() {
                clauses.push(passage![before, prose::rooms(rules, rooms, "and"), after]);
            }
        }
        if self.apart {
            clauses.push("the wumpus never shares a room with a pit".into());
        }
        if let Some(pits) = self.pits {
            clauses.push(format!("the cave has exactly {}", prose::count(pits, "pit")).into());
        }
        clauses
    }
}

fn argument(rules: Rules, claim: Claim, facts: &[Fact]) -> Passage {
    let cited = Cited::of(facts);
    if let (Claim::Pit(room, false), Some(pits)) = (claim, cited.pits)
        && !cited.breezy.is_empty()
    {
        return pits_are_spent(rules, cited, pits, &rules.room_name(room));
    }
    let conclusion = match claim {
        Claim::Pit(room, false) => format!("{} has no pit.", rules.room_name(room)),
        Claim::Pit(room, true) => format!("only a pit in {} fits.", rules.room_name(room)),
        Claim::Wumpus(room, false) => format!("the wumpus is not in {}.", rules.room_name(room)),
        Claim::Wumpus(room, true) => {
            format!("the wumpus can only be in {}.", rules.room_name(room))
        }
    };
    let clauses = cited.clauses(rules);
    let so = if clauses.len() > 1 { ". So " } else { ", so " };
    passage![Passage::join(clauses, "; ").capitalised(), so, conclusion]
}

/// The argument that the breezes elsewhere use up every pit.
fn pits_are_spent(rules: Rules, cited: Cited, pits: usize, room: &str) -> Passage {
    let all = match pits {
        1 => "The only pit is".into(),
        2 => "Both pits are".into(),
        _ => format!("All {pits} pits are"),
    };
    let breezy = prose::rooms(rules, cited.breezy, "and");
    let conclusion = format!("{all} needed to explain {breezy}, so none is left for {room}.");
    let clauses = Cited { breezy: RoomSet::EMPTY, pits: None, ..cited }.clauses(rules);
    Passage::join(vec![Passage::join(clauses, "; ").capitalised(), conclusion.into()], ". ")
}
