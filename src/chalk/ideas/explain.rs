//! Whole explanations: the inferences that lead to a claim, in the order in which a person makes them.

use super::chain::{Chain, Limit, Links};
use super::{Idea, Inference, Settled};
use crate::chalk::position::{Facts, Position};
use crate::chalk::reason::Moves;
use crate::chalk::{Cast, Cells, Claim, Fact, Knowledge, Reasoner, Supposition};

/// Nobody follows a proof with more inferences than this.
const LONGEST: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub claim: Claim,
    pub idea: Idea,
    /// Each says only what a later one or the claim needs. There are none for `Idea::Exhaustion`.
    pub inferences: Vec<Inference>,
    pub facts: Vec<Fact>,
    /// The rooms that the map left the wumpus.
    pub lairs: Cells,
    /// Who could be the liar, before any of it.
    pub suspects: Cast,
}

pub struct Explainer {
    reasoner: Reasoner,
}

impl Explanation {
    /// Its facts, without those whose work the map shows, unless that is all that there is to it.
    pub fn key_facts(&self) -> Vec<Fact> {
        let is_key = |inference: &&Inference| {
            inference.idea != Idea::Whereabouts || self.idea == Idea::Whereabouts
        };
        let is_used = |fact: Fact| {
            self.inferences.iter().filter(is_key).any(|one| one.basis.facts.meets(Facts::of(fact)))
        };
        self.facts
            .iter()
            .copied()
            .filter(|&fact| is_used(fact) || self.idea == Idea::Exhaustion)
            .collect()
    }

    /// Its inferences, up to any supposition.
    pub fn certain(&self) -> impl Iterator<Item = &Inference> {
        self.inferences.iter().take_while(|inference| inference.idea != Idea::Supposing)
    }

    /// Those whom it shows to be honest on its way.
    pub fn cleared(&self) -> Cast {
        self.certain().fold(Cast::NOBODY, |cleared, inference| cleared | inference.settled.honest)
    }
}

impl Explainer {
    /// Those of `trusted` who are proved honest are taken to be known so.
    pub fn new(knowledge: &Knowledge, trusted: Cast) -> Self {
        let mut reasoner = Reasoner::new(knowledge);
        let honest: Cast =
            trusted.iter().filter(|&one| reasoner.proves(Claim::Honest(one))).collect();
        // With every one of them taken as known, nothing would be left to say of who the liar is.
        if honest.len() + 1 < reasoner.position.suspects.len() {
            reasoner.position.suspects -= honest;
        }
        Self { reasoner }
    }

    /// `None` unless `claim` is proved.
    pub fn explain(&self, claim: Claim) -> Option<Explanation> {
        if !self.reasoner.proves(claim) {
            return None;
        }
        let within = |limit: Limit| {
            let chain = Chain::follow(self.position(), limit);
            chain.thought(claim)?;
            self.argued(&chain, claim)
        };
        within(Limit::SHORT).or_else(|| {
            let argued = self.argued(&Chain::follow(self.position(), Limit::NONE), claim);
            Some(
                argued
                    .filter(|argued| argued.inferences.len() <= LONGEST)
                    .unwrap_or_else(|| self.by_exhaustion(claim)),
            )
        })
    }

    /// The move that takes least thought. A shot comes first if it ends the cave, and otherwise last.
    pub fn easiest_move(&self, shot_ends_cave: bool) -> Option<Explanation> {
        let chain = Chain::follow(self.position(), Limit::SHORT);
        let (shot, step) = (chain.shot(), chain.easiest_move());
        if let Some(thought) = if shot_ends_cave { shot.or(step) } else { step.or(shot) } {
            return self.argued(&chain, thought.claim);
        }
        let position = self.position();
        let mut claims: Vec<Claim> = Vec::new();
        for room in position.reach().rooms().iter() {
            claims.extend([Claim::Safe(room), Claim::Pit(room)]);
        }
        claims.extend(position.shot_through(self.reasoner.lairs()).map(Claim::Hit));
        let proofs = claims.into_iter().filter_map(|claim| self.explain(claim));
        proofs.min_by_key(|proof| {
            (proof.idea == Idea::Exhaustion, proof.inferences.len(), proof.facts.len())
        })
    }

    /// Who the liar is, if a few short thoughts show it.
    pub fn unmasking(&self) -> Option<Explanation> {
        let chain = Chain::follow(self.position(), Limit::SHORT);
        self.argued(&chain, Claim::Liar(chain.suspects().only()?))
    }

    /// The rooms that open by the same thought as `claim`.
    pub(in crate::chalk) fn moves_with(&self, claim: Claim) -> Moves {
        let thought = Chain::follow(self.position(), Limit::SHORT).thought(claim);
        thought.map(|thought| thought.moves).unwrap_or_default()
    }

    fn position(&self) -> &Position {
        &self.reasoner.position
    }

    /// What the chain has not settled is supposed, one room or explorer at a time.
    fn argued(&self, chain: &Chain, claim: Claim) -> Option<Explanation> {
        let doubts = self.position().doubts(claim);
        let mut wanted =
            doubts.iter().copied().map(Chain::answer_to).fold(Settled::default(), Settled::and);
        let (mut supposings, known) = (Vec::new(), (1 << chain.links.len()) - 1);
        for doubt in
            doubts.into_iter().flat_map(one_by_one).filter(|&doubt| !chain.rules_out(doubt))
        {
            let (longer, ending) = chain.reduce_to_absurdity(doubt)?;
            let links = longer.support_of(ending.basis.given).links | 1 << chain.links.len();
            supposings.extend(longer.needed(links & !known, ending.basis.given));
            supposings.push(ending);
        }
        wanted =
            supposings.iter().fold(wanted, |wanted, inference| wanted.and(inference.basis.given));
        let support = chain.support_of(wanted);
        let idea = match claim {
            _ if !supposings.is_empty() => Idea::Supposing,
            Claim::Honest(_) | Claim::Liar(_) => {
                chain.inferences(support.links).next_back().map_or(Idea::Plain, |last| last.idea)
            }
            _ if support.held == 0 => chain.idea_of(support.links),
            _ => chain.idea_of(support.held),
        };
        let inferences = [chain.needed(support.links, wanted), supposings].concat();
        let facts =
            inferences.iter().fold(Facts::NONE, |facts, inference| facts | inference.basis.facts);
        let lairs = chain.lairs_on_the_map();
        Some(Explanation {
            claim,
            idea,
            inferences,
            facts: self.position().named(facts),
            lairs,
            suspects: self.position().suspects,
        })
    }

    /// It names facts of which none can be spared.
    fn by_exhaustion(&self, claim: Claim) -> Explanation {
        let (mut reasoner, mut facts) = (self.reasoner.clone(), Vec::new());
        for fact in self.position().named(Facts::ALL).into_iter().rev() {
            reasoner.facts -= Facts::of(fact);
            if !reasoner.proves(claim) {
                reasoner.facts |= Facts::of(fact);
                facts.insert(0, fact);
            }
        }
        let Position { lairs, suspects, .. } = *self.position();
        Explanation {
            claim,
            idea: Idea::Exhaustion,
            inferences: Vec::new(),
            facts,
            lairs,
            suspects,
        }
    }
}

impl Chain<'_> {
    /// The inferences of `links`, each cut down to what is `wanted` or a later one leans on.
    fn needed(&self, links: Links, mut wanted: Settled) -> Vec<Inference> {
        let mut needed = Vec::new();
        for inference in self.inferences(links).rev() {
            let mut settled = inference.settled.shared_with(wanted);
            settled.honest = inference.settled.honest;
            settled.pits |= inference.settled.pits & settled.not_lairs;
            wanted = wanted.and(inference.basis.given);
            needed.insert(0, Inference { settled, ..inference.clone() });
        }
        needed
    }
}

fn one_by_one(doubt: Supposition) -> Vec<Supposition> {
    match doubt {
        Supposition::WumpusIn(rooms) => rooms.into_iter().map(Supposition::WumpusIn).collect(),
        Supposition::LiarAmong(cast) => {
            cast.iter().map(Cast::of).map(Supposition::LiarAmong).collect()
        }
        Supposition::Pit(_) | Supposition::NoPit(_) => vec![doubt],
    }
}
