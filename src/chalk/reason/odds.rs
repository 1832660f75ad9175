//! Exact odds over every cave that fits. Play never needs them, but `--analyse` promises them.
//!
//! Rooms are decided one at a time, merging the layouts that leave every count in the same state.

use rustc_hash::FxHashMap;

use super::Reasoner;
use super::search::{self, Cells, Count, Partial, Status, cell};
use crate::chalk::Knowledge;
use crate::world::{Room, RoomSet};

/// The chance of each thing in each room, where every cave that fits is equally likely.
pub struct ChalkOdds {
    pits: FxHashMap<Room, f64>,
    lairs: FxHashMap<Room, f64>,
    /// The rooms where the gold may lie, and how many of them are free in any one cave.
    hiding_places: (RoomSet, usize),
    gold: Option<Room>,
}

/// How many caves there are and, for each room, in how many it has a pit.
#[derive(Clone)]
struct CaveCount {
    caves: f64,
    pits: [f64; 64],
}

impl Knowledge {
    pub fn odds(&self) -> ChalkOdds {
        let reasoner = Reasoner::new(self);
        let counts: Vec<Count> = reasoner.conditions.iter().filter_map(|one| one.pits).collect();
        let lairs = reasoner.conditions.iter().fold(reasoner.lairs, |lairs, one| lairs & one.lairs);
        let mut counter = CaveCounter { counts: &counts, known: FxHashMap::default() };
        // The wumpus can be in any lair without a pit, so each lair is counted with none.
        let by_lair = |lair: Room| {
            (lair, counter.tally(Partial { pits: 0, open: reasoner.pit_suspects & !cell(lair) }))
        };
        let tallies: Vec<(Room, CaveCount)> = search::rooms(lairs).iter().map(by_lair).collect();
        let all: f64 = tallies.iter().map(|(_, tally)| tally.caves).sum();
        let chance_of_pit = |room: Room| {
            let at = cell(room).trailing_zeros() as usize;
            (room, tallies.iter().map(|(_, tally)| tally.pits[at]).sum::<f64>() / all)
        };
        let survey = &self.survey;
        let unseen = if survey.gold_found { RoomSet::EMPTY } else { survey.unvisited() };
        ChalkOdds {
            pits: survey.unvisited().iter().map(chance_of_pit).collect(),
            lairs: tallies.iter().map(|(lair, tally)| (*lair, tally.caves / all)).collect(),
            hiding_places: (unseen, survey.hiding_places()),
            gold: survey.gold,
        }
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
        let (rooms, free) = self.hiding_places;
        if rooms.contains(room) {
            (1.0 - self.pit(room) - self.wumpus(room)).max(0.0) / free as f64
        } else {
            f64::from(self.gold == Some(room))
        }
    }
}

struct CaveCounter<'a> {
    counts: &'a [Count],
    /// By the open rooms, and what each count still allows of them.
    known: FxHashMap<(Cells, Vec<u64>), CaveCount>,
}

impl CaveCounter<'_> {
    /// Of the ways to decide the open rooms.
    fn tally(&mut self, partial: Partial) -> CaveCount {
        let is_broken = self.counts.iter().any(|count| count.status(partial) == Status::Broken);
        if is_broken || partial.open == 0 {
            return CaveCount { caves: f64::from(!is_broken), pits: [0.0; 64] };
        }
        let key =
            (partial.open, self.counts.iter().map(|count| count.reachable(partial)).collect());
        if let Some(tally) = self.known.get(&key) {
            return tally.clone();
        }
        let room = search::first(partial.open);
        let (with, mut tally) =
            (self.tally(partial.with(room, 0)), self.tally(partial.with(0, room)));
        tally.caves += with.caves;
        tally.pits.iter_mut().zip(with.pits).for_each(|(sum, more)| *sum += more);
        tally.pits[room.trailing_zeros() as usize] = with.caves;
        self.known.insert(key, tally.clone());
        tally
    }
}
