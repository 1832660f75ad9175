//! Clues that are chalked for later.

use super::expedition::Expedition;
use super::scribe::{Scribe, signed};
use super::taste;
use crate::chalk::Cast;
use crate::chalk::ideas::{Chain, Limit};
use crate::chalk::position::{Facts, Position, Says, Statement};

/// How many clues are tried for one. Few would give a move but for the doubt about their author.
const TRIES: usize = 16;
const TRIES_FOR_A_SUSPECT: usize = 60;

/// A clue that is of no use yet.
#[derive(Clone, Copy, PartialEq)]
enum Sleeper {
    Whereabouts,
    Pits,
    /// It would give a move, if only this explorer were known to be honest or a liar.
    Awaiting(Cast),
}

impl Scribe<'_> {
    /// Chalks clues for later on the walls that can be spared. `None` if it chalks none.
    pub fn with_sleepers(
        &mut self,
        expedition: &Expedition,
        walls_kept: i32,
    ) -> Option<Expedition> {
        let mut chalked: Option<Expedition> = None;
        for sleeper in self.wanted_sleepers(expedition) {
            let so_far = chalked.as_ref().unwrap_or(expedition);
            if so_far.blank_walls.count() > walls_kept {
                chalked = self.with_sleeper(so_far, sleeper).or(chalked);
            }
        }
        chalked
    }

    /// The most pressing first.
    fn wanted_sleepers(&mut self, expedition: &Expedition) -> Vec<Sleeper> {
        let (position, liar) = (expedition.position(), expedition.progress.truth.liar);
        let (so_far, mut wanted) = (expedition.steps.len(), Vec::new());
        let placings =
            position.statements.iter().filter(|one| matches!(one.says, Says::WumpusIn(_)));
        let is_about_pits = |statement: &&Statement| matches!(statement.says, Says::Pits(_));
        let asleep = |by: Cast| {
            expedition.sleepers().filter(is_about_pits).filter(|one| one.by.meets(by)).count()
        };
        let is_half_done = 5 * so_far >= 2 * self.recipe.most_moves;
        let honest_suspects = position.suspects - liar;
        if honest_suspects.len() > 1 && taste::is_verdict_due(self.recipe, expedition) {
            let next = honest_suspects.iter().nth(self.dice.roll(honest_suspects.len()));
            wanted.push(Sleeper::Awaiting(next.into_iter().collect()));
        }
        if !honest_suspects.is_empty() && asleep(liar) == 0 {
            wanted.push(Sleeper::Awaiting(liar));
        }
        match placings.count() {
            0 => wanted.push(Sleeper::Whereabouts),
            1 if is_half_done && expedition.lairs_on_the_map().count() > 7 => {
                wanted.push(Sleeper::Whereabouts)
            }
            _ => {}
        }
        let most_asleep = if position.suspects.is_empty() { self.recipe.recalls.max(1) } else { 1 };
        let trusted = self.explorers.iter().copied().collect::<Cast>() - position.suspects;
        if asleep(trusted) < most_asleep && 3 * so_far < 2 * self.recipe.most_moves {
            wanted.push(Sleeper::Pits);
        }
        wanted
    }

    fn with_sleeper(&mut self, expedition: &Expedition, sleeper: Sleeper) -> Option<Expedition> {
        let (position, truth) = (expedition.position(), expedition.progress.truth);
        let (lairs, reach) = (expedition.lairs_on_the_map(), position.reach());
        let mut apt = self.apt(position, |says| match (sleeper, says) {
            // It should cut off rooms near the wumpus, since only those are in doubt at the end.
            (Sleeper::Whereabouts, Says::WumpusIn(rooms)) => {
                2 * (lairs & rooms).count() >= lairs.count()
                    && (lairs - rooms).count() > 2
                    && (lairs - rooms).meets(truth.lair.touching().touching())
            }
            (Sleeper::Pits, Says::Pits(count)) => {
                let open = count.scope() & position.map.open;
                open.count() > 2
                    && !(open - reach).is_empty()
                    && open.meets(reach.touching())
                    && !open.meets(truth.lair)
            }
            (Sleeper::Awaiting(_), Says::Pits(count)) => {
                count.scope().meets(reach & position.map.open)
            }
            _ => false,
        });
        let chain = Chain::follow(position, Limit::SHORT);
        let newest = Facts::clue(expedition.walls.len());
        let tries =
            if matches!(sleeper, Sleeper::Awaiting(_)) { TRIES_FOR_A_SUSPECT } else { TRIES };
        for _ in 0..tries.min(apt.len()) {
            let candidate = apt.swap_remove(self.dice.roll(apt.len()));
            let by = if let Sleeper::Awaiting(by) = sleeper { by } else { self.author(expedition) };
            let chalked = expedition.chalked(signed(candidate, by, expedition), self.dice);
            let is_fit = match sleeper {
                Sleeper::Whereabouts => !chalked.is_hunt_spoiled(),
                Sleeper::Pits => !chain.would_grow_in(chalked.position()),
                Sleeper::Awaiting(_) => {
                    let unmasked = Position { suspects: truth.liar, ..chalked.position().clone() };
                    let thought = || Chain::follow(&unmasked, self.recipe.limit).easiest_move();
                    !chain.would_grow_in(chalked.position())
                        && thought().is_some_and(|thought| thought.facts.meets(newest))
                }
            };
            if is_fit {
                return Some(chalked);
            }
        }
        None
    }
}
