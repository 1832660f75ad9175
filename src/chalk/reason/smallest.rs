//! The fewest facts that prove a claim.
//!
//! A cave in which the claim is false breaks some facts, and every proof has to use one of those.
//! So the smallest set that meets each such list is tried, until no cave escapes it.

use super::search::members;
use super::{Claim, Fact, FactSet, Placement, Reasoner};

impl Reasoner<'_> {
    /// The facts of a smallest proof, unless that takes more than `limit` or there is none.
    pub fn smallest_proof(&self, claim: Claim, limit: usize) -> Option<Vec<Fact>> {
        let mut demands: Vec<FactSet> = Vec::new();
        let mut size = 0;
        while size <= limit {
            let Some(facts) = meeting_all(&demands, 0, 0, size) else {
                size += 1;
                continue;
            };
            match self.refute(claim, facts) {
                Some(model) => demands.push(self.broken_by_a_near_miss(claim, facts, model)),
                None => return Some(self.named(facts)),
            }
        }
        None
    }

    /// Whether one fact proves it, given the hazards that are located. Such a step is mere counting.
    pub fn is_direct(&self, claim: Claim) -> bool {
        let located = self.located();
        members(self.every_fact() & !located)
            .any(|at| self.refute(claim, located | 1 << at).is_none())
    }

    /// The same, where it has to be the fact that was added last.
    pub fn is_proved_by_last_fact(&self, claim: Claim) -> bool {
        self.refute(claim, self.located() | 1 << (self.conditions.len() - 1)).is_none()
    }

    fn located(&self) -> FactSet {
        let is_located =
            |&at: &usize| matches!(self.conditions[at].fact, Fact::Pit(_) | Fact::Wumpus(_));
        members(self.every_fact()).filter(is_located).map(|at| 1 << at).sum()
    }

    /// The facts of a proof from which none can be dropped, for a claim that is proved.
    pub(super) fn irreducible_proof(&self, claim: Claim) -> Vec<Fact> {
        let mut facts = self.every_fact();
        for at in (0..self.conditions.len()).rev() {
            if self.refute(claim, facts & !(1 << at)).is_none() {
                facts &= !(1 << at);
            }
        }
        self.named(facts)
    }

    fn named(&self, facts: FactSet) -> Vec<Fact> {
        members(facts).map(|at| self.conditions[at].fact).collect()
    }

    /// Makes `model` agree with as many more facts as it can, and returns those that are left.
    fn broken_by_a_near_miss(
        &self,
        claim: Claim,
        mut kept: FactSet,
        mut model: Placement,
    ) -> FactSet {
        for (at, condition) in self.conditions.iter().enumerate() {
            if condition.holds(model) {
                kept |= 1 << at;
            } else if let Some(nearer) = self.refute(claim, kept | 1 << at) {
                (kept, model) = (kept | 1 << at, nearer);
            }
        }
        self.every_fact() & !kept
    }
}

/// `chosen` and at most `more` facts, none of them `barred`, which include one from every demand.
fn meeting_all(
    demands: &[FactSet],
    chosen: FactSet,
    mut barred: FactSet,
    more: usize,
) -> Option<FactSet> {
    let unmet = demands.iter().filter(|&&demand| demand & chosen == 0);
    let Some(choices) = unmet.map(|demand| demand & !barred).min_by_key(|set| set.count_ones())
    else {
        return Some(chosen);
    };
    for at in members(choices) {
        let found = meeting_all(demands, chosen | 1 << at, barred, more.checked_sub(1)?);
        if found.is_some() {
            return found;
        }
        barred |= 1 << at;
    }
    None
}
