//! Short resolution refutations.

mod ledger;
mod proof;
mod search;

pub use self::proof::{Origin, Proof, ProofStep};
use self::search::{Premises, refute};
use super::limits::{Budget, PROOF_STEPS};
use super::{Basis, Board, Clause, Formula, KnowledgeBase, Limit, cnf};

/// The literals that may be looked at in finding a proof, and again in trimming it.
const SEARCH_WORK: usize = 2_000_000;

impl Proof {
    /// `theorem` must follow from `board`.
    pub fn of(board: &Board, theorem: &Formula) -> Result<Self, Limit> {
        let base = KnowledgeBase::of(board, &theorem.symbols());
        let budget = &mut Budget::new(SEARCH_WORK, Limit::ProofSteps);
        // Counting pits makes for long proofs, so it is the last resort.
        let mut found = refute(&premises(&base, theorem, false)?, budget)?;
        if found.is_none() {
            found = refute(&premises(&base, theorem, true)?, budget)?;
        }
        found.filter(Self::is_short).map(Self::trimmed).ok_or(Limit::ProofSteps)
    }

    /// Each premise names its clause's place as its sentence. The last are tried first.
    pub fn from_clauses(clauses: &[Clause]) -> Option<Self> {
        let step = |(place, clause): (usize, &Clause)| ProofStep {
            clause: clause.clone(),
            origin: Origin::Sentence(place),
        };
        let clauses = clauses.iter().enumerate().rev().map(step).collect();
        let budget = &mut Budget::new(SEARCH_WORK, Limit::ProofSteps);
        refute(&Premises { clauses, quotas: Vec::new() }, budget).ok()?.map(Self::trimmed)
    }

    pub fn premise_count(&self) -> usize {
        self.steps.partition_point(|step| step.parents().is_none())
    }

    fn is_short(&self) -> bool {
        self.steps.len() <= PROOF_STEPS
    }

    /// Proves it again without each premise in turn, and keeps the proofs that still go through.
    fn trimmed(mut self) -> Self {
        let budget = &mut Budget::new(SEARCH_WORK, Limit::ProofSteps);
        let suspects = self.steps[..self.premise_count()].to_vec();
        for suspect in suspects {
            let mut clauses = self.steps[..self.premise_count()].to_vec();
            let Some(at) = clauses.iter().position(|step| *step == suspect) else { continue };
            clauses.remove(at);
            clauses.reverse();
            match refute(&Premises { clauses, quotas: Vec::new() }, budget) {
                Ok(Some(leaner)) if leaner.is_short() => self = leaner,
                Ok(_) => {}
                Err(_) => break,
            }
        }
        self
    }
}

/// Those nearest to the theorem's rooms come first, which is where the search looks first.
fn premises(base: &KnowledgeBase, theorem: &Formula, counts_pits: bool) -> Result<Premises, Limit> {
    let (mut clauses, mut quotas) = (Vec::new(), Vec::new());
    for (place, sentence) in base.sentences.iter().enumerate() {
        let origin = Origin::Sentence(place);
        match sentence.statement.quota() {
            Some(_) if sentence.basis == Basis::PitCount && !counts_pits => {}
            Some(quota) => quotas.push((quota, origin)),
            None => {
                let own = sentence.statement.clauses()?;
                clauses.extend(own.into_iter().map(|clause| ProofStep { clause, origin }));
            }
        }
    }
    let asked = theorem.symbols();
    clauses.sort_by_cached_key(|step| {
        step.clause.symbols().map(|symbol| symbol.distance_from(&asked)).min()
    });
    let denial = cnf::clauses(&theorem.opposite())?;
    clauses.splice(
        0..0,
        denial.into_iter().map(|clause| ProofStep { clause, origin: Origin::Denial }),
    );
    Ok(Premises { clauses, quotas })
}
