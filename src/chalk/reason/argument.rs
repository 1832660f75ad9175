//! A proof's facts, set out in the order in which a person would use them.

use super::search::{self, Cells, Count, Partial, Status, cell};
use super::{Condition, Fact, Reasoner, Supposition};
use crate::world::RoomSet;

/// Why one supposition fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// The facts about the wumpus, and the rooms that they leave it.
    pub narrowing: Vec<Fact>,
    pub lairs: RoomSet,
    /// The pits that had been located before.
    pub known_pits: RoomSet,
    /// What follows before anything is supposed.
    pub given: Vec<Forced>,
    pub supposition: Supposition,
    /// What the supposition leads to, in turn.
    pub forced: Vec<Forced>,
    pub ending: Ending,
}

/// A fact that has only one way left to be true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forced {
    pub fact: Fact,
    pub pits: RoomSet,
    /// Only the rooms that another fact of the argument looks at.
    pub clear: RoomSet,
}

/// A fact, and the rooms that it still has a say in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need {
    pub fact: Fact,
    pub open: RoomSet,
    /// The pits that it has been given so far.
    pub pits: RoomSet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// No room is left for the wumpus.
    NoLair,
    Broken(Need),
    /// Each could be met, but not all together.
    Clash(Vec<Need>),
}

/// The counts that have not been used up, and the pits that the others have placed.
struct Remainder {
    counts: Vec<(Fact, Count)>,
    partial: Partial,
}

impl Reasoner<'_> {
    /// `None` if the supposition is plainly false. `facts` have to refute it.
    pub(super) fn argument(&self, supposition: Supposition, facts: &[Fact]) -> Option<Argument> {
        let (_, supposed_lairs) = self.suppose(supposition).filter(|&(_, lairs)| lairs != 0)?;
        let partial = Partial { pits: 0, open: self.pit_suspects };
        let mut remainder = Remainder { counts: Vec::new(), partial };
        let (mut narrowing, mut lairs) = (Vec::new(), self.lairs);
        for condition in self.needed(supposition, facts) {
            match (condition.fact, condition.pits) {
                (Fact::Pit(room), _) => remainder.place(cell(room), 0),
                (fact, Some(count)) => remainder.counts.push((fact, count)),
                (fact, None) => {
                    narrowing.push(fact);
                    lairs &= condition.lairs;
                }
            }
        }
        let known_pits = search::rooms(remainder.partial.pits);
        let left = lairs & supposed_lairs;
        let sole_lair = if left.count_ones() == 1 { left } else { 0 };
        let (supposed_pit, supposed_clear) = match supposition {
            Supposition::Pit(room) => (cell(room), 0),
            Supposition::NoPit(room) => (0, cell(room)),
            Supposition::WumpusIn(_) => (0, sole_lair),
        };
        let subject = supposed_pit | supposed_clear;
        remainder.place(0, sole_lair & !subject);
        let given = remainder.follow(subject);
        remainder.place(supposed_pit, supposed_clear);
        let forced = remainder.follow(0);
        let ending =
            if left & !remainder.partial.pits == 0 { Ending::NoLair } else { remainder.ending() };
        let lairs = search::rooms(lairs);
        Some(Argument { narrowing, lairs, known_pits, given, supposition, forced, ending })
    }

    /// Those of a claim's `facts` that this one supposition needs.
    fn needed(&self, supposition: Supposition, facts: &[Fact]) -> Vec<Condition> {
        let is_cited = |&at: &usize| facts.contains(&self.conditions[at].fact);
        let mut needed = (0..self.conditions.len()).filter(is_cited).map(|at| 1 << at).sum();
        for at in search::members(needed) {
            if self.find(needed & !(1 << at), supposition).is_none() {
                needed &= !(1 << at);
            }
        }
        search::members(needed).map(|at| self.conditions[at]).collect()
    }
}

impl Remainder {
    fn place(&mut self, pits: Cells, clear: Cells) {
        self.partial = self.partial.with(pits, clear);
    }

    /// Takes every step that is forced and leaves the rooms of `spared` alone, until a count breaks.
    fn follow(&mut self, spared: Cells) -> Vec<Forced> {
        let mut steps = Vec::new();
        while self.broken().is_none()
            && let Some(step) = self.take_forced_step(spared)
        {
            steps.push(step);
        }
        steps
    }

    fn take_forced_step(&mut self, spared: Cells) -> Option<Forced> {
        for (at, &(fact, count)) in self.counts.iter().enumerate() {
            if let Status::Forces { pits, clear } = count.status(self.partial)
                && (pits | clear) & spared == 0
            {
                self.counts.remove(at);
                self.place(pits, clear);
                let watched = self.counts.iter().fold(0, |all, (_, count)| all | count.scope());
                let [pits, clear] = [pits, clear & watched].map(search::rooms);
                return Some(Forced { fact, pits, clear });
            }
        }
        None
    }

    fn broken(&self) -> Option<&(Fact, Count)> {
        self.counts.iter().find(|(_, count)| count.status(self.partial) == Status::Broken)
    }

    fn ending(&self) -> Ending {
        let need = |&(fact, count): &(Fact, Count)| Need {
            fact,
            open: search::rooms(self.partial.open & count.scope()),
            pits: search::rooms(self.partial.pits & count.scope()),
        };
        match self.broken() {
            Some(broken) => Ending::Broken(need(broken)),
            None => Ending::Clash(self.counts.iter().map(need).collect()),
        }
    }
}
