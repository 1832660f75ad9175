//! One use of one idea: what it settles, why, and what it leans on.

use super::{Clash, Demand, Idea, Reading, Source};
use crate::chalk::position::Facts;
use crate::chalk::{Cast, Cells, Law, Supposition};

#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    pub idea: Idea,
    pub reason: Reason,
    pub settled: Settled,
    pub(super) basis: Basis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settled {
    pub pits: Cells,
    /// They have no pit, but may have the wumpus.
    pub clear: Cells,
    /// They do not have the wumpus.
    pub not_lairs: Cells,
    pub honest: Cast,
}

/// The facts that an inference uses, and whatever else it would not hold without.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Basis {
    pub facts: Facts,
    pub given: Settled,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    UsedUp(Demand),
    OnlyWay(Demand),
    /// `needs` put into the rooms of `caps` just as many pits as those allow.
    Overlap {
        needs: Vec<Demand>,
        caps: Vec<Demand>,
    },

    /// Nothing that touches this pit is one.
    Berth(Cells),
    Shadow(Demand),
    Twin,
    /// These two pits are each other's partners.
    Couple(Cells),
    /// The room is next to both of these pits.
    Between(Cells),
    /// Of the rooms next door, these are still open but lie next to a pit.
    NoPartner(Cells),
    /// The demand allows one pit, and these are all that could be the room's partner.
    PlusOne(Demand, Cells),
    CutOff,
    /// So many pits are left to place.
    TooFar(i32),
    /// It is the only way from one pit to another.
    Bridge(Cells, Cells),
    /// It is the only way from a pit to one that is demanded.
    BridgeTo(Cells, Demand),
    /// Without it, the part of the chasm that has this pit could not grow to the whole.
    Bottleneck(Cells),

    /// The clash shows that this reading of a clue is wrong.
    Checked(Reading, Clash),
    /// The wumpus is in one of these rooms, so this reading of a clue is wrong.
    CheckedByLairs(Reading, Cells),
    /// Two explorers' clues cannot both be true.
    Quarrel {
        need: Demand,
        cap: Demand,
    },
    /// The clue of this reading cannot be a lie while another explorer's is true.
    Seconded {
        lie: Reading,
        need: Demand,
        cap: Demand,
    },
    BothSay(Demand, Demand),

    Whereabouts(Reading),
    Habitat(Clash),
    Bed,

    Suppose(Supposition),
    /// It ends a supposition.
    Absurd(Breach),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
    Clash(Clash),
    Law(Law),
    NoLair,
    NoLiar,
}

impl Settled {
    pub fn pits(pits: Cells) -> Self {
        Self { pits, ..Self::default() }
    }

    pub fn clear(clear: Cells) -> Self {
        Self { clear, ..Self::default() }
    }

    /// Whichever way they were settled.
    pub fn rooms(rooms: Cells) -> Self {
        Self { pits: rooms, clear: rooms, ..Self::default() }
    }

    pub fn not_lairs(not_lairs: Cells) -> Self {
        Self { not_lairs, ..Self::default() }
    }

    pub fn honest(honest: Cast) -> Self {
        Self { honest, ..Self::default() }
    }

    pub fn is_empty(self) -> bool {
        (self.pits | self.clear | self.not_lairs).is_empty() && self.honest.is_empty()
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            pits: self.pits | other.pits,
            clear: self.clear | other.clear,
            not_lairs: self.not_lairs | other.not_lairs,
            honest: self.honest | other.honest,
        }
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self {
            pits: self.pits & other.pits,
            clear: self.clear & other.clear,
            not_lairs: self.not_lairs & other.not_lairs,
            honest: self.honest & other.honest,
        }
    }
}

impl Basis {
    pub fn law(law: Law, given: Settled) -> Self {
        Self { facts: Facts::law(law), given }
    }

    pub fn and(self, other: Self) -> Self {
        Self { facts: self.facts | other.facts, given: self.given.and(other.given) }
    }
}

impl Reason {
    /// The idea of an overlap is named after the rarest thing in it.
    pub fn overlap_idea(needs: &[Demand], caps: &[Demand]) -> Idea {
        let has = |wanted: fn(&Demand) -> bool| needs.iter().chain(caps).any(wanted);
        if caps.len() > 1 {
            Idea::Wing
        } else if has(|one| one.source == Source::PitCount) {
            Idea::Census
        } else if has(|one| one.is_turned) {
            Idea::Reflection
        } else if has(|one| matches!(one.source, Source::Outlet(_))) {
            Idea::Bridge
        } else if has(|one| matches!(one.source, Source::Partner(_))) {
            Idea::Matchmaking
        } else if has(|one| one.source == Source::Line) {
            Idea::Pinned
        } else if has(|one| matches!(one.source, Source::Gale(_)))
            || matches!(caps[0].source, Source::Breeze(_))
        {
            Idea::SharedPit
        } else if needs.iter().any(|need| !matches!(need.source, Source::Breeze(_))) {
            Idea::Crossing
        } else {
            Idea::SpokenFor
        }
    }
}
