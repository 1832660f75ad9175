//! Proofs: facts, with none to spare, under which the opposite of a claim fits no cave.

use super::{Evidence, Prior};
use crate::world::{Grid, Room, RoomSet, Survey};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Fact {
    /// Stood here alive, and found no body.
    Stood(Room),
    /// Stood here, and felt a breeze or none.
    Breeze(Room, bool),
    /// Stood here, and smelled a stench or none.
    Stench(Room, bool),
    Body(Room),
    /// The arrow went through these rooms, and hit or missed.
    Shot(RoomSet, bool),
    /// The wumpus never shares a room with a pit.
    Apart,
    PitCount(usize),
}

/// That a room does or does not hold something.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Claim {
    Pit(Room, bool),
    Wumpus(Room, bool),
}

impl Fact {
    /// The rooms to light up when it is cited.
    pub fn rooms(self) -> RoomSet {
        match self {
            Self::Stood(room)
            | Self::Breeze(room, _)
            | Self::Stench(room, _)
            | Self::Body(room) => RoomSet::of(room),
            Self::Shot(rooms, _) => rooms,
            Self::Apart | Self::PitCount(_) => RoomSet::EMPTY,
        }
    }
}

fn evidence(grid: Grid, facts: &[Fact]) -> Evidence {
    let all = grid.rooms();
    let mut known = Evidence {
        prior: Prior::Chance(0.5),
        suspects: all,
        breezes: Vec::new(),
        lairs: all,
        apart: false,
    };
    for &fact in facts {
        let here = fact.rooms();
        match fact {
            Fact::Stood(_) => {
                (known.suspects, known.lairs) = (known.suspects - here, known.lairs - here)
            }
            Fact::Breeze(room, false) => known.suspects -= here | grid.neighbours(room),
            Fact::Breeze(room, true) => {
                known.suspects -= here;
                known.breezes.push(grid.neighbours(room));
            }
            Fact::Stench(room, false) => known.lairs -= here | grid.neighbours(room),
            Fact::Stench(room, true) => known.lairs &= grid.neighbours(room),
            Fact::Body(_) => {
                (known.suspects, known.lairs) = (known.suspects - here, known.lairs & here)
            }
            Fact::Shot(_, true) => known.lairs &= here,
            Fact::Shot(_, false) => known.lairs -= here,
            Fact::Apart => known.apart = true,
            Fact::PitCount(pits) => known.prior = Prior::Exactly(pits),
        }
    }
    known
}

/// Everything known, the most natural to cite about `subject` first.
fn facts(survey: &Survey, pit_count: Option<usize>, subject: RoomSet) -> Vec<Fact> {
    let grid = survey.grid();
    let mut facts: Vec<Fact> = survey.body.map(Fact::Body).into_iter().collect();
    let calm = survey.calm();
    let (mut ring, mut seen) = (subject, subject);
    while !ring.is_empty() {
        let living = (ring & survey.visited) - survey.body.into_iter().collect();
        facts.extend(living.iter().map(Fact::Stood));
        for room in (ring & calm).iter().chain(((ring & survey.visited) - calm).iter()) {
            facts.push(Fact::Breeze(room, survey.breezy.contains(room)));
            facts.extend(
                living.contains(room).then(|| Fact::Stench(room, survey.smelly.contains(room))),
            );
        }
        ring = grid.around(ring) - seen;
        seen |= ring;
    }
    facts.extend(survey.shot.first().map(|_| Fact::Shot(survey.shot, survey.screamed)));
    facts.extend(survey.rules.pits().map(|_| Fact::Apart));
    facts.extend(pit_count.map(Fact::PitCount));
    facts
}

/// Drops facts, last first, for as long as the rest `suffice`.
fn pare(mut facts: Vec<Fact>, suffice: impl Fn(&[Fact]) -> bool) -> Option<Vec<Fact>> {
    if !suffice(&facts) {
        return None;
    }
    let try_without = |facts: &mut Vec<Fact>, dropped: std::ops::Range<usize>| {
        let fewer = [&facts[..dropped.start], &facts[dropped.end..]].concat();
        if suffice(&fewer) {
            *facts = fewer;
        }
    };
    // The two general rules go first, since a proof is plainer without them. Then runs of facts
    // go before single ones, which saves most of the counting.
    for at in (facts.len().saturating_sub(2)..facts.len()).rev() {
        try_without(&mut facts, at..at + 1);
    }
    for run in [64, 16, 4, 1] {
        for start in (0..facts.len()).step_by(run).rev() {
            let end = facts.len().min(start + run);
            try_without(&mut facts, start..end);
        }
    }
    Some(facts)
}

/// Facts that prove `claim`, none of which can be left out; or `None` if it is not certain.
pub fn prove(survey: &Survey, pit_count: Option<usize>, claim: Claim) -> Option<Vec<Fact>> {
    let (Claim::Pit(room, _) | Claim::Wumpus(room, _)) = claim;
    let room = RoomSet::of(room);
    pare(facts(survey, pit_count, room), |facts| {
        let mut opposite = evidence(survey.grid(), facts);
        // Unless it keeps pits out, the wumpus says nothing of them, even by having no room left.
        if matches!(claim, Claim::Pit(..)) && !opposite.apart {
            opposite.lairs = survey.grid().rooms();
        }
        match claim {
            Claim::Pit(_, true) => opposite.suspects -= room,
            Claim::Pit(_, false) => opposite.breezes.push(room),
            Claim::Wumpus(_, true) => opposite.lairs -= room,
            Claim::Wumpus(_, false) => opposite.lairs &= room,
        }
        !opposite.is_possible()
    })
}

/// The rooms whose clues cannot all be true, on a board that no cave fits.
pub fn conflict(survey: &Survey) -> RoomSet {
    let mut facts = facts(survey, None, survey.visited);
    // A board with no sign of a wumpus needs none.
    if !survey.tells_of_wumpus() {
        facts.retain(|fact| matches!(fact, Fact::Breeze(..)));
    }
    let facts = pare(facts, |facts| !evidence(survey.grid(), facts).is_possible());
    facts.into_iter().flatten().fold(RoomSet::EMPTY, |rooms, fact| rooms | fact.rooms())
}
