//! Exact odds over every cave that fits. Play never needs them, but `--analyse` promises them.
//!
//! Rooms are decided one at a time, merging the layouts that leave every count in the same state.

use rustc_hash::FxHashMap;

use super::Reasoner;
use super::search::Problem;
use crate::chalk::count::{Partial, Status};
use crate::chalk::{Cells, Knowledge, Law};
use crate::world::{Room, RoomSet};

/// The chance of each thing in each room, where every cave that fits is equally likely.
pub struct ChalkOdds {
    pits: FxHashMap<Room, f64>,
    lairs: FxHashMap<Room, f64>,
    gold: Gold,
}

/// Where the gold is.
enum Gold {
    Found(Option<Room>),
    UnderWumpus,
    /// In one of these rooms, of which so many are free in any one cave.
    Hidden(RoomSet, usize),
}

/// How many caves there are and, for each room, in how many it has a pit.
#[derive(Clone)]
struct CaveCount {
    caves: f64,
    pits: [f64; 64],
}

impl Knowledge {
    pub fn odds(&self, is_hunt: bool) -> ChalkOdds {
        let (reasoner, survey) = (Reasoner::new(self), &self.survey);
        let (mut all, mut lairs) = (CaveCount::of(0.0), FxHashMap::<Room, f64>::default());
        for version in reasoner.liars().into_iter().map(|liar| reasoner.version(liar)) {
            for lair in version.lairs {
                let problem = version.with_wumpus_in(lair);
                let mut counter = CaveCounter { problem, known: FxHashMap::default() };
                let tally = counter.tally(reasoner.position.map.with(Cells::NONE, lair));
                *lairs.entry(lair.room()).or_default() += tally.caves;
                all.add(&tally);
            }
        }
        lairs.values_mut().for_each(|caves| *caves /= all.caves);
        let chance = |room: Room| all.pits[Cells::of(room).index() as usize] / all.caves;
        let mut pits: FxHashMap<Room, f64> =
            survey.unvisited().iter().map(|room| (room, chance(room))).collect();
        pits.extend(survey.planks.iter().map(|room| (room, 1.0)));
        let gold = if survey.gold_found {
            Gold::Found(survey.gold)
        } else if is_hunt {
            Gold::UnderWumpus
        } else {
            Gold::Hidden(survey.unvisited(), survey.hiding_places())
        };
        ChalkOdds { pits, lairs, gold }
    }
}

impl ChalkOdds {
    pub fn pit(&self, room: Room) -> f64 {
        self.pits.get(&room).copied().unwrap_or(0.0)
    }

    /// Alive or dead.
    pub fn wumpus(&self, room: Room) -> f64 {
        self.lairs.get(&room).copied().unwrap_or(0.0)
    }

    pub fn gold(&self, room: Room) -> f64 {
        match self.gold {
            Gold::Found(gold) => f64::from(gold == Some(room)),
            Gold::UnderWumpus => self.wumpus(room),
            Gold::Hidden(rooms, _) if !rooms.contains(room) => 0.0,
            Gold::Hidden(_, free) => {
                (1.0 - self.pit(room) - self.wumpus(room)).max(0.0) / free as f64
            }
        }
    }
}

impl CaveCount {
    fn of(caves: f64) -> Self {
        Self { caves, pits: [0.0; 64] }
    }

    fn add(&mut self, more: &Self) {
        self.caves += more.caves;
        self.pits.iter_mut().zip(more.pits).for_each(|(sum, more)| *sum += more);
    }

    /// Notes that every one of these caves has `pits`.
    fn with(mut self, pits: Cells) -> Self {
        pits.into_iter().for_each(|pit| self.pits[pit.index() as usize] = self.caves);
        self
    }
}

/// All that the way of deciding the rest depends on.
#[derive(PartialEq, Eq, Hash)]
struct State {
    open: Cells,
    /// What each count still allows of the open rooms.
    counts: Vec<u64>,
    /// The rooms where each lone pit must find its partner, or each part of the chasm go on.
    loose_ends: Vec<Cells>,
}

struct CaveCounter<'a> {
    problem: Problem<'a>,
    known: FxHashMap<State, CaveCount>,
}

impl CaveCounter<'_> {
    /// Of the ways to decide the open rooms.
    fn tally(&mut self, partial: Partial) -> CaveCount {
        let is_broken =
            self.problem.counts.iter().any(|count| count.status(partial) == Status::Broken);
        let Some(narrowed) = self.problem.narrowed_by_laws(partial).filter(|_| !is_broken) else {
            return CaveCount::of(0.0);
        };
        if narrowed != partial {
            return self.tally(narrowed).with(narrowed.pits - partial.pits);
        } else if partial.open.is_empty() {
            return CaveCount::of(1.0);
        }
        let state = self.state(partial);
        if let Some(tally) = self.known.get(&state) {
            return tally.clone();
        }
        let room = partial.open.first();
        let mut tally = self.tally(partial.with(room, Cells::NONE)).with(room);
        tally.add(&self.tally(partial.with(Cells::NONE, room)));
        self.known.insert(state, tally.clone());
        tally
    }

    fn state(&self, partial: Partial) -> State {
        let Partial { pits, open } = partial;
        let mut loose_ends = Vec::new();
        if self.problem.laws.has(Law::Pairs) {
            loose_ends.extend((pits - pits.beside()).into_iter().map(|lone| lone.beside() & open));
        }
        if self.problem.laws.has(Law::Chasm) {
            loose_ends.extend(pits.into_iter().map(|pit| pit.group_in(pits).touching() & open));
        }
        loose_ends.sort_unstable();
        loose_ends.dedup();
        let counts = self.problem.counts.iter().map(|count| count.reachable(partial)).collect();
        State { open, counts, loose_ends }
    }
}
