//! Clues that free an expedition that is stuck.

use super::expedition::Expedition;
use super::scribe::{Scribe, signed};
use super::taste;
use crate::chalk::Cast;
use crate::chalk::ideas::{Chain, Limit};
use crate::chalk::position::Says;

/// How many clues are tried. Far fewer tell who is honest than give a move.
const TRIES: usize = 120;
const TRIES_FOR_A_VERDICT: usize = 300;
/// So many good ones are enough to choose from.
const SHORTLIST: usize = 2;

impl Scribe<'_> {
    /// The ways on that it finds, each with its clue chalked and the best first.
    pub fn rescues(&mut self, stuck: &Expedition) -> Vec<Expedition> {
        let (position, reach) = (stuck.position(), stuck.position().reach());
        let (needs_verdict, lairs) =
            (taste::is_verdict_due(self.recipe, stuck), stuck.lairs_on_the_map());
        let mut apt = self.apt(position, |says| match says {
            Says::Pits(count) => needs_verdict || (count.scope() & position.map.open).meets(reach),
            Says::WumpusIn(rooms) => (lairs - rooms).meets(reach),
            Says::PitsByWumpus(..) => false,
        });
        let chain = Chain::follow(position, Limit::SHORT);
        let (mut trial, mut shortlist) = (position.clone(), Vec::new());
        for _ in 0..apt.len().min(if needs_verdict { TRIES_FOR_A_VERDICT } else { TRIES }) {
            let candidate = apt.swap_remove(self.dice.roll(apt.len()));
            let is_evidence = needs_verdict && (stuck.steps.is_empty() || self.dice.roll(3) > 0);
            let by = if is_evidence { self.witness(stuck) } else { self.author(stuck) };
            let statement = signed(candidate, by, stuck);
            trial.statements.push(statement);
            let is_promising = chain.would_grow_in(&trial);
            trial.statements.pop();
            if is_promising {
                let chalked = stuck.chalked(statement, self.dice);
                shortlist.extend(taste::merit(self.recipe, &chalked).map(|merit| (merit, chalked)));
            }
            if shortlist.iter().filter(|(merit, _)| *merit >= taste::GOOD).count() == SHORTLIST {
                break;
            }
        }
        shortlist.sort_by_key(|&(merit, _)| -merit);
        shortlist.into_iter().map(|(_, rescue)| rescue).collect()
    }

    /// A suspect who has a clue waiting, since that is worth clearing, or else any.
    fn witness(&mut self, expedition: &Expedition) -> Cast {
        let suspects = expedition.position().suspects;
        let mut witnesses: Vec<Cast> = suspects.iter().map(Cast::of).collect();
        let waiting = expedition.sleepers().filter(|one| matches!(one.says, Says::Pits(_)));
        for by in waiting.map(|one| one.by & suspects).filter(|by| !by.is_empty()) {
            if by != expedition.progress.truth.liar || suspects.len() == 2 {
                witnesses.extend([by; 4]);
            }
        }
        witnesses[self.dice.roll(witnesses.len())]
    }
}
