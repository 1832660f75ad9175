//! Whole explanations: a proof, and before it those of the hazards that it takes as known.

use super::{Argument, Claim, Fact, Reasoner};
use crate::chalk::Knowledge;
use crate::world::{Pose, RoomSet};

/// A dealt cave always has a step that is proved by this many facts.
pub const SHORT: usize = 4;
/// Past this, a proof is only made irreducible: finding the smallest could keep the player waiting.
const LONGEST_SMALLEST: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub claim: Claim,
    pub facts: Vec<Fact>,
    /// One for each way in which the claim could be false, and is not so plainly.
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// Of the hazards that it needs and the player has not marked, each after those that it needs.
    pub lemmas: Vec<Proof>,
    pub proof: Proof,
}

pub struct Explainer<'a> {
    /// It knows the hazards that the player has rightly marked.
    with_marked: Reasoner<'a>,
    /// It knows all those of `located`.
    with_located: Reasoner<'a>,
    /// The easiest first. None rests on a later one.
    located: Vec<Proof>,
    marked: Vec<Claim>,
}

impl Reasoner<'_> {
    fn proof(&self, claim: Claim, facts: Vec<Fact>) -> Proof {
        let suppositions = self.suppositions(claim).into_iter();
        let arguments = suppositions.filter_map(|wrong| self.argument(wrong, &facts)).collect();
        Proof { claim, facts, arguments }
    }
}

impl Explanation {
    pub fn proofs(&self) -> impl Iterator<Item = &Proof> {
        self.lemmas.iter().chain([&self.proof])
    }

    /// The clues and senses that it rests on, each once.
    pub fn sources(&self) -> Vec<Fact> {
        let mut sources = Vec::new();
        for &fact in self.proofs().flat_map(|proof| &proof.facts) {
            if !matches!(fact, Fact::Pit(_) | Fact::Wumpus(_)) && !sources.contains(&fact) {
                sources.push(fact);
            }
        }
        sources
    }

    /// How many facts the player has to take in.
    fn effort(&self) -> usize {
        self.proofs().map(|proof| proof.facts.len()).sum()
    }
}

impl<'a> Explainer<'a> {
    /// `marked` are the hazards that the player claims to have found, rightly or not.
    pub fn new(knowledge: &'a Knowledge, mut marked: Vec<Claim>) -> Self {
        let mut with_located = Reasoner::new(knowledge);
        let mut with_marked = with_located.clone();
        let mut unexplained = with_located.certain_hazards();
        marked.retain(|claim| unexplained.contains(claim));
        marked.iter().filter_map(|claim| claim.as_fact()).for_each(|fact| with_marked.add(fact));
        let mut located = Vec::new();
        for limit in [1, 2, 3, SHORT, SHORT] {
            unexplained.retain(|&claim| {
                let Some(facts) = with_located.smallest_proof(claim, limit) else { return true };
                located.push(with_located.proof(claim, facts));
                with_located.add(claim.as_fact().expect("it is a hazard"));
                false
            });
        }
        Self { with_marked, with_located, located, marked }
    }

    /// `None` unless `claim` is proved.
    pub fn explain(&self, claim: Claim) -> Option<Explanation> {
        if let Some(proof) = self.located.iter().find(|proof| proof.claim == claim) {
            return Some(self.with_lemmas(proof.clone()));
        }
        let reasoner = &self.with_located;
        if !reasoner.proves(claim) {
            return None;
        }
        // A marked hazard would prove itself.
        if claim.as_fact().is_none()
            && let Some(short) = self.explain_shortly(claim)
        {
            return Some(short);
        }
        let facts = reasoner
            .smallest_proof(claim, LONGEST_SMALLEST)
            .unwrap_or_else(|| reasoner.irreducible_proof(claim));
        Some(self.with_lemmas(reasoner.proof(claim, facts)))
    }

    /// The step into a new room that takes least thought or, if there is none, the easiest shot.
    pub fn easiest_step(&self, pose: Pose) -> Option<Explanation> {
        let reasoner = &self.with_located;
        let safe: RoomSet = reasoner.safe_among(reasoner.knowledge.survey.frontier());
        let mut steps: Vec<Claim> = safe.iter().map(Claim::Safe).collect();
        if steps.is_empty() {
            let mut shots = reasoner.proved_shots();
            shots.sort_by_key(|shot| shot.room != pose.room);
            steps.extend(shots.into_iter().map(Claim::Hit));
        }
        let short = steps.iter().filter_map(|&step| self.explain_shortly(step));
        short.min_by_key(Explanation::effort).or_else(|| self.explain(*steps.first()?))
    }

    fn explain_shortly(&self, claim: Claim) -> Option<Explanation> {
        let explain_by = |reasoner: &Reasoner| {
            Some(self.with_lemmas(reasoner.proof(claim, reasoner.smallest_proof(claim, SHORT)?)))
        };
        let both = [&self.with_marked, &self.with_located].into_iter().filter_map(explain_by);
        both.min_by_key(Explanation::effort)
    }

    fn with_lemmas(&self, proof: Proof) -> Explanation {
        let (mut cited, mut lemmas) = (proof.facts.clone(), Vec::new());
        for lemma in self.located.iter().rev() {
            let is_cited = lemma.claim.as_fact().is_some_and(|fact| cited.contains(&fact));
            if is_cited && !self.marked.contains(&lemma.claim) {
                cited.extend(&lemma.facts);
                lemmas.insert(0, lemma.clone());
            }
        }
        Explanation { lemmas, proof }
    }
}
