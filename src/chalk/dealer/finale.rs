//! The clues that end a cave with the shot.

use super::expedition::Expedition;
use super::scribe::{Scribe, signed};
use super::taste;
use crate::chalk::Cells;
use crate::chalk::ideas::{Chain, Limit, Thought};
use crate::chalk::position::{Facts, Says, Statement};

/// How many clues that tie the wumpus to the pits are tried, and how many on the pits with each.
const TIES: usize = 3;
const TRIES: usize = 40;

impl Scribe<'_> {
    /// The expedition after its shot, if a good one can be arranged now.
    pub fn finale(&mut self, stuck: &Expedition) -> Option<Expedition> {
        if !taste::may_end(self.recipe, stuck) {
            return None;
        }
        let mut ties = self.apt(stuck.position(), |says| matches!(says, Says::PitsByWumpus(..)));
        let mut endings = Vec::new();
        for _ in 0..TIES.min(ties.len()) {
            let tie = ties.swap_remove(self.dice.roll(ties.len()));
            let tie = signed(tie, self.author(stuck), stuck);
            let alone = stuck.chalked(tie, self.dice);
            let chain = Chain::follow(alone.position(), Limit::SHORT);
            if chain.shot().is_some() || chain.easiest_move().is_some() {
                endings.extend(self.shoot(&alone));
            } else {
                endings.extend(self.finales_of_two(stuck, tie, &chain));
            }
        }
        // The best ending has the day's law in it.
        let has_law =
            |shot: &Thought| self.recipe.laws.iter().any(|law| shot.facts.meets(Facts::law(law)));
        endings
            .into_iter()
            .max_by_key(|(shot, _)| (has_law(shot), shot.effort))
            .map(|(_, ended)| ended)
    }

    /// `tie` is of no use alone, as `chain` shows. So it goes on an earlier wall, to wait for a last clue.
    fn finales_of_two(
        &mut self,
        stuck: &Expedition,
        tie: Statement,
        chain: &Chain,
    ) -> Vec<(Thought, Expedition)> {
        let (Says::PitsByWumpus(part, _), Some(primed)) =
            (tie.says, stuck.chalked_earlier(tie, self.dice))
        else {
            return Vec::new();
        };
        let position = stuck.position();
        let watched: Cells =
            chain.lairs().into_iter().map(|lair| position.surroundings(part, lair)).collect();
        let mut apt = self.apt(position, |says| matches!(says, Says::Pits(count) if count.scope().meets(watched & position.map.open)));
        let endings = (0..TRIES.min(apt.len())).filter_map(|_| {
            let last = apt.swap_remove(self.dice.roll(apt.len()));
            let chalked = primed.chalked(signed(last, self.author(&primed), &primed), self.dice);
            if chain.would_grow_in(chalked.position()) { self.shoot(&chalked) } else { None }
        });
        endings.collect()
    }

    fn shoot(&self, chalked: &Expedition) -> Option<(Thought, Expedition)> {
        let chain = Chain::follow(chalked.position(), Limit::SHORT);
        let shot =
            chain.shot().filter(|&shot| taste::is_good_shot(self.recipe, chalked, shot, &chain))?;
        Some((shot, chalked.after(shot, &chain)))
    }
}
