//! Knowledge in the form that the reasoner, the ideas and the dealer work on.

use super::cells::set_operators;
use super::count::{Count, Partial};
use super::{
    Cast, Cells, Claim, Clue, Inscription, Knowledge, Law, Laws, Supposition, Surroundings,
};
use crate::world::{Direction, Grid, Pose, Room};

#[derive(Clone, Debug)]
pub struct Position {
    pub grid: Grid,
    pub all: Cells,
    pub laws: Laws,
    pub pit_count: i32,
    /// Planks included.
    pub stood_in: Cells,
    /// The planks, and the rooms that no calm neighbour clears of a pit.
    pub map: Partial,
    pub breezy: Cells,
    pub gales: Cells,
    /// Where the senses allow the wumpus, alive or dead.
    pub lairs: Cells,
    pub is_wumpus_dead: bool,
    /// Nobody, unless there is a liar.
    pub suspects: Cast,
    /// One for each clue that has been read.
    pub statements: Vec<Statement>,
}

/// A clue, with its rooms worked out.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    pub clue: Clue,
    pub by: Cast,
    pub says: Says,
}

#[derive(Clone, Copy, Debug)]
pub enum Says {
    Pits(Count),
    WumpusIn(Cells),
    /// The count has no rooms until the wumpus has one.
    PitsByWumpus(Surroundings, Count),
}

/// One thing that a proof can rest on. What the map plainly shows costs nothing, and is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Breeze(Room),
    Law(Law),
    PitCount,
    /// By its place among the clues that have been read.
    Clue(usize),
}

/// A bit for each room's breeze, then each law, the number of pits, and each clue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Facts(u128);

const FIRST_LAW: u32 = 56;
const PIT_COUNT: u32 = 63;
const FIRST_CLUE: u32 = 64;

set_operators!(Facts);

impl Facts {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);
    pub const BREEZES: Self = Self((1 << FIRST_LAW) - 1);
    pub const PIT_COUNT: Self = Self(1 << PIT_COUNT);

    pub fn breeze(room: Cells) -> Self {
        Self(1 << room.index())
    }

    pub fn law(law: Law) -> Self {
        Self(1 << (FIRST_LAW + law as u32))
    }

    pub fn clue(at: usize) -> Self {
        Self(1 << (FIRST_CLUE + at as u32))
    }

    pub fn of(fact: Fact) -> Self {
        match fact {
            Fact::Breeze(room) => Self::breeze(Cells::of(room)),
            Fact::Law(law) => Self::law(law),
            Fact::PitCount => Self::PIT_COUNT,
            Fact::Clue(at) => Self::clue(at),
        }
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Says {
    /// `rooms` and `minus` are the clue's own, and `all` the cave's.
    pub fn new(clue: Clue, rooms: Cells, minus: Cells, all: Cells) -> Self {
        match clue {
            Clue::Pits(_, amount) => Self::Pits(Count::new(rooms, minus, amount)),
            Clue::WumpusIn(_) => Self::WumpusIn(rooms),
            Clue::WumpusNotIn(_) => Self::WumpusIn(all - rooms),
            Clue::PitsByWumpus(part, amount) => {
                Self::PitsByWumpus(part, Count::new(rooms, minus, amount))
            }
        }
    }

    /// What is true if this is a lie. `all` are the cave's rooms.
    pub fn opposite(self, all: Cells) -> Self {
        match self {
            Self::Pits(count) => Self::Pits(count.opposite()),
            Self::WumpusIn(rooms) => Self::WumpusIn(all - rooms),
            Self::PitsByWumpus(part, count) => Self::PitsByWumpus(part, count.opposite()),
        }
    }
}

impl Position {
    pub fn of(knowledge: &Knowledge) -> Self {
        let (survey, grid) = (&knowledge.survey, knowledge.grid());
        let all = grid.rooms().into();
        let statement = |&Inscription { by, clue, .. }: &Inscription| {
            let says = Says::new(clue, clue.rooms(grid).into(), clue.minus(grid).into(), all);
            Statement { clue, by: by.into_iter().collect(), says }
        };
        Self {
            grid,
            all,
            laws: knowledge.laws,
            pit_count: knowledge.pit_count() as i32,
            stood_in: survey.visited.into(),
            map: Partial { pits: survey.planks.into(), open: survey.pit_suspects().into() },
            breezy: survey.breezy.into(),
            gales: survey.gales.into(),
            lairs: survey.wumpus_suspects().into(),
            is_wumpus_dead: survey.screamed,
            suspects: knowledge.suspects(),
            statements: knowledge.clues.iter().map(statement).collect(),
        }
    }

    /// The rooms that could be entered or planked next.
    pub fn reach(&self) -> Cells {
        (self.stood_in.beside() & self.all) - self.stood_in
    }

    /// What the wind in `room` says. Without the law, a gale is a breeze like any other.
    pub fn wind(&self, room: Cells, knows_gales: bool) -> Count {
        let next_door = room.beside() & self.all;
        if !knows_gales {
            Count::at_least(1, next_door)
        } else if self.gales.meets(room) {
            Count::at_least(2, next_door)
        } else {
            Count::exactly(1, next_door)
        }
    }

    /// What the law of lines says of each row, and then of each column.
    pub fn lines(&self) -> impl Iterator<Item = Count> {
        let (corner, share) = (self.all.first(), self.pit_count / i32::from(self.grid.width()));
        let rows = (corner.column() & self.all).into_iter().map(Cells::row);
        let columns = (corner.row() & self.all).into_iter().map(Cells::column);
        rows.chain(columns).map(move |line| Count::exactly(share, line & self.all))
    }

    /// The rooms that a clue counts, if the wumpus is in `lair`.
    pub fn surroundings(&self, part: Surroundings, lair: Cells) -> Cells {
        let rooms = match part {
            Surroundings::Neighbours => lair.beside(),
            Surroundings::Row => lair.row(),
            Surroundings::Column => lair.column(),
        };
        (rooms & self.all) - lair
    }

    /// The shot from nearest by that would pass through all of `lairs`.
    pub fn shot_through(&self, lairs: Cells) -> Option<Pose> {
        if self.is_wumpus_dead
            || lairs.is_empty()
            || !lairs.within(lairs.row()) && !lairs.within(lairs.column())
        {
            return None;
        }
        let mut shots = Vec::new();
        for facing in Direction::ALL {
            for (range, room) in self.grid.flight(lairs.room(), facing.opposite()).enumerate() {
                let hits_all = lairs.within(self.grid.arrow_line(room, facing).into());
                if hits_all && self.stood_in.meets(Cells::of(room)) {
                    shots.push((range, Pose { room, facing }));
                }
            }
        }
        shots.into_iter().min_by_key(|shot| shot.0).map(|shot| shot.1)
    }

    /// Every way in which `claim` could be false.
    pub fn doubts(&self, claim: Claim) -> Vec<Supposition> {
        let rooms = Cells::from(claim.rooms(self.grid));
        match claim {
            Claim::Safe(_) if self.is_wumpus_dead => vec![Supposition::Pit(rooms)],
            Claim::Safe(_) => vec![Supposition::Pit(rooms), Supposition::WumpusIn(rooms)],
            Claim::Pit(_) => vec![Supposition::NoPit(rooms)],
            Claim::Hit(_) | Claim::Wumpus(_) => vec![Supposition::WumpusIn(self.all - rooms)],
            Claim::Honest(explorer) => vec![Supposition::LiarAmong(Cast::of(explorer))],
            Claim::Liar(explorer) => {
                vec![Supposition::LiarAmong(self.suspects - Cast::of(explorer))]
            }
        }
    }

    /// The clues, then the breezes, the laws and the number of pits.
    pub fn named(&self, facts: Facts) -> Vec<Fact> {
        let mut all: Vec<Fact> = (0..self.statements.len()).map(Fact::Clue).collect();
        all.extend(self.breezy.rooms().iter().map(Fact::Breeze));
        all.extend(self.laws.iter().map(Fact::Law));
        all.push(Fact::PitCount);
        all.retain(|&fact| facts.meets(Facts::of(fact)));
        all
    }
}
