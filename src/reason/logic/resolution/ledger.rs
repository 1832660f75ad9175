//! Every clause that a search has stated or derived, each once, with where it came from.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Origin, Proof, ProofStep};
use crate::reason::logic::{Clause, Symbol};

#[derive(Default)]
pub struct Ledger {
    steps: Vec<ProofStep>,
    places: FxHashMap<Clause, usize>,
}

impl Ledger {
    pub fn clause(&self, place: usize) -> &Clause {
        &self.steps[place].clause
    }

    /// Returns its place. A clause keeps the first origin that it was given.
    pub fn enter(&mut self, step: ProofStep) -> usize {
        *self.places.entry(step.clause.clone()).or_insert_with(|| {
            self.steps.push(step);
            self.steps.len() - 1
        })
    }

    pub fn resolve(&mut self, from: [usize; 2], on: Symbol) -> usize {
        let clause = self.clause(from[0]).resolved(self.clause(from[1]), on);
        self.enter(ProofStep { clause, origin: Origin::Resolved { from, on } })
    }

    /// The steps that `last` rests on, and no others.
    pub fn proof(&self, last: usize) -> Proof {
        let mut is_used = vec![false; last + 1];
        is_used[last] = true;
        for place in (0..=last).rev() {
            if is_used[place] {
                self.steps[place]
                    .parents()
                    .into_iter()
                    .flatten()
                    .for_each(|parent| is_used[parent] = true);
            }
        }
        let (premises, derived): (Vec<usize>, Vec<usize>) = (0..=last)
            .filter(|&place| is_used[place])
            .partition(|&place| self.steps[place].parents().is_none());
        let premises = premises.into_iter().sorted_by_key(|&place| self.steps[place].origin);
        let order: Vec<usize> = premises.chain(derived).collect();
        let mut renumbered = vec![0; last + 1];
        for (number, &place) in order.iter().enumerate() {
            renumbered[place] = number;
        }
        let step = |place: usize| {
            let mut step = self.steps[place].clone();
            if let Origin::Resolved { from, .. } = &mut step.origin {
                *from = from.map(|parent| renumbered[parent]);
                from.sort_unstable();
            }
            step
        };
        Proof { steps: order.into_iter().map(step).collect() }
    }
}
