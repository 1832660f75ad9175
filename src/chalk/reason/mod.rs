//! What follows from a player's knowledge: which caves fit, what is proved, and why.

mod argument;
mod counter;
mod explain;
mod odds;
mod search;
mod smallest;

pub use argument::{Argument, Ending, Forced, Need};
pub use explain::{Explainer, Explanation, Proof, SHORT};
use search::{Cells, Count, Partial, cell, cells, members};

use super::{Clue, Hazards, Knowledge};
use crate::world::{Direction, Grid, Mark, Pose, Room, RoomSet};

/// One thing that a proof can rest on. That rooms are plainly clear costs nothing, and is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// By its place among the clues that have been read.
    Clue(usize),
    Breeze(Room),
    Stench(Room),
    PitCount,
    /// A hazard that has been located already.
    Pit(Room),
    Wumpus(Room),
}

/// Something that may be proved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Safe(Room),
    /// A shot from here would hit.
    Hit(Pose),
    Pit(Room),
    Wumpus(Room),
}

/// One way in which a claim could be false.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Supposition {
    Pit(Room),
    NoPit(Room),
    WumpusIn(RoomSet),
}

/// A bit for each of a reasoner's facts. A room gives two at most, so 49 rooms fit.
type FactSet = u128;

/// What a fact demands of the pits, and where it lets the wumpus be.
#[derive(Clone, Copy)]
struct Condition {
    fact: Fact,
    pits: Option<Count>,
    lairs: Cells,
}

/// Hazards that meet some conditions, if not all.
#[derive(Clone, Copy)]
struct Placement {
    pits: Cells,
    wumpus: Cells,
}

#[derive(Clone)]
pub struct Reasoner<'a> {
    knowledge: &'a Knowledge,
    pit_suspects: Cells,
    lairs: Cells,
    conditions: Vec<Condition>,
}

impl Claim {
    /// What a player's mark says of a room's hazards, if anything.
    pub fn of_mark(room: Room, mark: Mark) -> Option<Self> {
        match mark {
            Mark::Safe => Some(Self::Safe(room)),
            Mark::Pit => Some(Self::Pit(room)),
            Mark::Wumpus => Some(Self::Wumpus(room)),
            Mark::Breeze | Mark::Stench | Mark::Empty | Mark::Bats => None,
        }
    }

    /// The room that it is about, or that the shot is from.
    pub fn room(self) -> Room {
        match self {
            Self::Safe(room) | Self::Pit(room) | Self::Wumpus(room) => room,
            Self::Hit(shot) => shot.room,
        }
    }

    /// The room that it is about, or those that the arrow would fly through.
    pub fn rooms(self, grid: Grid) -> RoomSet {
        match self {
            Self::Hit(shot) => grid.arrow_line(shot.room, shot.facing),
            _ => RoomSet::of(self.room()),
        }
    }

    /// The fact that a located hazard is.
    pub fn as_fact(self) -> Option<Fact> {
        match self {
            Self::Pit(room) => Some(Fact::Pit(room)),
            Self::Wumpus(room) => Some(Fact::Wumpus(room)),
            Self::Safe(_) | Self::Hit(_) => None,
        }
    }
}

impl Condition {
    fn holds(&self, model: Placement) -> bool {
        self.lairs & model.wumpus != 0 && self.pits.is_none_or(|count| count.holds(model.pits))
    }
}

impl Placement {
    fn hazards(self) -> Hazards {
        let wumpus = search::rooms(self.wumpus).first().expect("a model has its wumpus");
        Hazards { pits: search::rooms(self.pits), wumpus }
    }
}

impl<'a> Reasoner<'a> {
    pub fn new(knowledge: &'a Knowledge) -> Self {
        let survey = &knowledge.survey;
        let mut reasoner = Self {
            knowledge,
            pit_suspects: cells(survey.pit_suspects()),
            lairs: cells(knowledge.lairs_at_a_glance()),
            conditions: Vec::new(),
        };
        // Of two proofs that are equally small, the one with the earlier facts is given.
        survey.breezy.iter().for_each(|room| reasoner.add(Fact::Breeze(room)));
        if survey.body.is_none() {
            survey.smelly.iter().for_each(|room| reasoner.add(Fact::Stench(room)));
        }
        (0..knowledge.clues.len()).rev().for_each(|at| reasoner.add(Fact::Clue(at)));
        reasoner.add(Fact::PitCount);
        reasoner
    }

    /// A located hazard changes no verdict, but may shorten proofs.
    pub fn add(&mut self, fact: Fact) {
        let grid = self.knowledge.grid();
        let beside = |room: Room| cells(grid.neighbours(room));
        let (pits, lairs) = match fact {
            Fact::Breeze(room) => (Some(Count::some_pit(beside(room))), Cells::MAX),
            Fact::Stench(room) => (None, beside(room)),
            Fact::PitCount => {
                let total = self.knowledge.pit_count() as i32;
                (Some(Count::new(self.pit_suspects, 0, |pits| pits == total)), Cells::MAX)
            }
            Fact::Pit(room) => (Some(Count::some_pit(cell(room))), Cells::MAX),
            Fact::Wumpus(room) => (None, cell(room)),
            Fact::Clue(at) => return self.add_clue(fact, self.knowledge.clues[at].clue),
        };
        self.conditions.push(Condition { fact, pits, lairs });
    }

    /// As though it were the next clue to be read.
    pub fn add_unread(&mut self, clue: Clue) {
        self.add_clue(Fact::Clue(self.knowledge.clues.len()), clue);
    }

    fn add_clue(&mut self, fact: Fact, clue: Clue) {
        let grid = self.knowledge.grid();
        let (rooms, minus) = (cells(clue.rooms(grid)), cells(clue.minus(grid)));
        let (pits, lairs) = match clue {
            Clue::Pits(..) => {
                (Some(Count::new(rooms, minus, |pits| clue.allows(pits))), Cells::MAX)
            }
            Clue::WumpusIn(_) => (None, rooms),
            Clue::WumpusNotIn(_) => (None, !rooms),
        };
        self.conditions.push(Condition { fact, pits, lairs });
    }

    pub fn rules_out_pit(&self, room: Room) -> bool {
        self.find(self.every_fact(), Supposition::Pit(room)).is_none()
    }

    pub fn rules_out_wumpus(&self, rooms: RoomSet) -> bool {
        self.find(self.every_fact(), Supposition::WumpusIn(rooms)).is_none()
    }

    pub fn proves(&self, claim: Claim) -> bool {
        self.refutation(claim).is_none()
    }

    /// Some cave that fits, and in which `claim` is false.
    pub fn refutation(&self, claim: Claim) -> Option<Hazards> {
        self.refute(claim, self.every_fact()).map(Placement::hazards)
    }

    /// Those of `rooms` that are proved safe.
    pub fn safe_among(&self, rooms: RoomSet) -> RoomSet {
        let mut doubtful = RoomSet::EMPTY;
        for room in rooms.iter() {
            if !doubtful.contains(room)
                && let Some(hazards) = self.refutation(Claim::Safe(room))
            {
                doubtful |= hazards.pits | RoomSet::of(room);
            }
        }
        rooms - doubtful
    }

    /// The pits and the wumpus whose rooms are certain.
    pub fn certain_hazards(&self) -> Vec<Claim> {
        let Some(model) = self.find(self.every_fact(), Supposition::WumpusIn(self.all_rooms()))
        else {
            return Vec::new();
        };
        let Hazards { pits, wumpus } = model.hazards();
        let mut claims: Vec<Claim> = pits.iter().map(Claim::Pit).collect();
        if self.knowledge.survey.body.is_none() {
            claims.push(Claim::Wumpus(wumpus));
        }
        claims.retain(|&claim| self.proves(claim));
        claims
    }

    /// Every shot from a visited room that is certain to hit.
    pub fn proved_shots(&self) -> Vec<Pose> {
        let (survey, grid) = (&self.knowledge.survey, self.knowledge.grid());
        if survey.screamed {
            return Vec::new();
        }
        let anywhere = Supposition::WumpusIn(self.all_rooms());
        let Some(model) = self.find(self.every_fact(), anywhere) else { return Vec::new() };
        let lair = model.hazards().wumpus;
        let mut shots = Vec::new();
        for facing in Direction::ALL {
            let archers = grid.arrow_line(lair, facing.opposite()) & survey.visited;
            shots.extend(archers.iter().map(|room| Pose { room, facing }));
        }
        shots.retain(|&shot| self.proves(Claim::Hit(shot)));
        shots
    }

    fn all_rooms(&self) -> RoomSet {
        self.knowledge.grid().rooms()
    }

    fn every_fact(&self) -> FactSet {
        (1 << self.conditions.len()) - 1
    }

    fn suppositions(&self, claim: Claim) -> Vec<Supposition> {
        let outside = |rooms: RoomSet| vec![Supposition::WumpusIn(self.all_rooms() - rooms)];
        match claim {
            Claim::Safe(room) if self.knowledge.survey.screamed => vec![Supposition::Pit(room)],
            Claim::Safe(room) => {
                vec![Supposition::Pit(room), Supposition::WumpusIn(RoomSet::of(room))]
            }
            Claim::Hit(shot) => outside(self.knowledge.grid().arrow_line(shot.room, shot.facing)),
            Claim::Pit(room) => vec![Supposition::NoPit(room)],
            Claim::Wumpus(room) => outside(RoomSet::of(room)),
        }
    }

    fn refute(&self, claim: Claim, facts: FactSet) -> Option<Placement> {
        self.suppositions(claim).into_iter().find_map(|supposition| self.find(facts, supposition))
    }

    fn find(&self, facts: FactSet, supposition: Supposition) -> Option<Placement> {
        let (partial, mut lairs) = self.suppose(supposition)?;
        let mut counts = Vec::with_capacity(facts.count_ones() as usize + 1);
        for condition in members(facts).map(|at| &self.conditions[at]) {
            counts.extend(condition.pits);
            lairs &= condition.lairs;
        }
        // All that the wumpus asks of the pits is that they leave it one room.
        counts.push(Count::not_all_pits(lairs));
        let pits = search::place_pits(&counts, partial)?;
        Some(Placement { pits, wumpus: search::first(lairs & !pits) })
    }

    /// The pits and the lairs that `supposition` starts from, unless it is plainly false.
    fn suppose(&self, supposition: Supposition) -> Option<(Partial, Cells)> {
        let blank = Partial { pits: 0, open: self.pit_suspects };
        match supposition {
            Supposition::Pit(room) if self.pit_suspects & cell(room) == 0 => None,
            Supposition::Pit(room) => Some((blank.with(cell(room), 0), self.lairs)),
            Supposition::NoPit(room) => Some((blank.with(0, cell(room)), self.lairs)),
            Supposition::WumpusIn(rooms) => Some((blank, self.lairs & cells(rooms))),
        }
    }
}
