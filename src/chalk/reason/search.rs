//! Placing pits so that several counts and laws all hold.

use super::narrowing::narrowed;
use crate::chalk::count::{Count, Partial, Status};
use crate::chalk::position::Position;
use crate::chalk::{Cells, Law, Laws};

/// What the pits have to meet.
#[derive(Clone)]
pub struct Problem<'a> {
    pub position: &'a Position,
    /// Fewer than 128.
    pub counts: Vec<Count>,
    /// Only those that no count can stand for.
    pub laws: Laws,
    pub most_pits: i32,
}

/// A bit for each count that may still fail.
type Unmet = u128;

impl Problem<'_> {
    /// Pits that complete `partial`, if there are any.
    pub fn place_pits(&self, partial: Partial) -> Option<Cells> {
        let mut search = Search { problem: self, failures: vec![1; self.counts.len()] };
        search.complete(partial, (1 << self.counts.len()) - 1)
    }

    pub fn narrowed_by_laws(&self, partial: Partial) -> Option<Partial> {
        narrowed(partial, self.laws, self.position, self.most_pits - partial.pits.count())
    }
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    /// How often each count has been broken. Trying those first keeps the search on the trouble.
    failures: Vec<u32>,
}

impl Search<'_> {
    fn complete(&mut self, mut partial: Partial, mut unmet: Unmet) -> Option<Cells> {
        loop {
            self.propagate(&mut partial, &mut unmet)?;
            let Some(room) = self.most_pressing_room(partial, unmet) else {
                return Some(partial.pits);
            };
            if let Some(pits) = self.complete(partial.with(room, Cells::NONE), unmet) {
                return Some(pits);
            }
            // Nothing can tell these from `room`, so a pit in any of them would fail too.
            partial.open -= self.rooms_like(room, unmet);
        }
    }

    fn propagate(&mut self, partial: &mut Partial, unmet: &mut Unmet) -> Option<()> {
        loop {
            let before = *partial;
            for at in Members(*unmet) {
                match self.problem.counts[at].status(*partial) {
                    Status::Undecided => continue,
                    Status::Met => {}
                    Status::Forces { pits, clear } => *partial = partial.with(pits, clear),
                    Status::Broken => {
                        self.failures[at] += 1;
                        return None;
                    }
                }
                *unmet &= !(1 << at);
            }
            *partial = self.problem.narrowed_by_laws(*partial)?;
            if *partial == before {
                return Some(());
            }
        }
    }

    /// `None` once the open rooms may all be left without a pit.
    fn most_pressing_room(&self, partial: Partial, unmet: Unmet) -> Option<Cells> {
        let has_laws = self.problem.laws != Laws::NONE;
        let (mut rooms, mut least_slack) =
            (if has_laws { partial.open } else { Cells::NONE }, u32::MAX);
        let mut weigh = |open: Cells, failures: u32| {
            let slack = ((open.count() * open.count()) << 16) as u32 / failures;
            if slack < least_slack && !open.is_empty() {
                (rooms, least_slack) = (open, slack);
            }
        };
        for at in Members(unmet) {
            // A count of every open room points nowhere, where a law may.
            let open = self.problem.counts[at].scope() & partial.open;
            if !has_laws || open != partial.open {
                weigh(open, self.failures[at]);
            }
        }
        if self.problem.laws.has(Law::Pairs) {
            weigh((partial.pits - partial.pits.beside()).first().beside() & partial.open, 1);
        }
        if self.problem.laws.has(Law::Chasm) {
            weigh(partial.pits.first().group_in(partial.pits).touching() & partial.open, 1);
        }
        (!rooms.is_empty()).then(|| rooms.first())
    }

    fn rooms_like(&self, room: Cells, unmet: Unmet) -> Cells {
        if self.problem.laws != Laws::NONE {
            return room;
        }
        let mut alike = self.problem.position.all;
        for at in Members(unmet) {
            for side in [self.problem.counts[at].plus, self.problem.counts[at].minus] {
                alike = if side.meets(room) { alike & side } else { alike - side };
            }
        }
        alike
    }
}

/// The positions of the bits that are set.
struct Members(Unmet);

impl Iterator for Members {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
