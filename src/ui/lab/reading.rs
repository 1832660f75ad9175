//! How far a proof has been read.

use crate::reason::logic::{Proof, ProofStep, Symbol};
use crate::words::{logic as words, prose};

#[derive(Clone, Copy)]
pub struct ProofReading<'a> {
    pub proof: &'a Proof,
    /// How many resolutions have been made. `None` shows the whole proof.
    pub made: Option<usize>,
}

impl<'a> ProofReading<'a> {
    pub fn is_stepped(self) -> bool {
        self.made.is_some()
    }

    pub fn shown(self) -> &'a [ProofStep] {
        let resolutions = self.resolutions();
        let made = self.made.unwrap_or(resolutions).min(resolutions);
        &self.proof.steps[..self.proof.premise_count() + made]
    }

    /// The place of the resolution that has just been made.
    pub fn current(self) -> Option<usize> {
        self.made.filter(|&made| made > 0).map(|_| self.shown().len() - 1)
    }

    pub fn parents(self) -> Option<[usize; 2]> {
        self.proof.steps[self.current()?].parents()
    }

    /// Those of the two clauses that have just been resolved, or else of every premise.
    pub fn symbols(self) -> Vec<Symbol> {
        let premises = (0..self.proof.premise_count()).collect();
        let places: Vec<usize> = self.parents().map_or(premises, Vec::from);
        places.into_iter().flat_map(|place| self.proof.steps[place].clause.symbols()).collect()
    }

    /// The resolutions made after a step either way. From the whole proof, it is back to the premises.
    pub fn stepped(self, by: isize) -> usize {
        self.made.map_or(0, |made| made.saturating_add_signed(by).min(self.resolutions()))
    }

    pub fn can_step(self, by: isize) -> bool {
        self.made.map_or(by > 0, |made| self.stepped(by) != made)
    }

    pub fn caption(self) -> String {
        let premises = prose::count(self.proof.premise_count(), "premise");
        match (self.made, self.current()) {
            (_, Some(current)) => words::resolution(self.proof, current),
            (Some(_), None) => format!("It starts from {premises}."),
            (None, None) => {
                format!("{premises}, {}.", prose::count(self.resolutions(), "resolution"))
            }
        }
    }

    fn resolutions(self) -> usize {
        self.proof.steps.len() - self.proof.premise_count()
    }
}
