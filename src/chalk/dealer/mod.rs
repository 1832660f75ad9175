//! Dealing a chalk cave: scatter hazards, play forward, and chalk a clue wherever play sticks.
//!
//! A seed gives the same cave in every release. So every choice here rests on the dice and on
//! whether something is proved, and by how many facts, never on which cave or proof was found.

mod candidates;
mod expedition;
mod impasse;
mod recipe;
mod scribe;

use expedition::{Expedition, ProvedStep};
use impasse::WayOn;
pub use recipe::{LEVELS, Recipe};
use scribe::{Scribe, Wish};

use super::{Blueprint, ChalkCave, Claim, Hazards, Kind};
use crate::world::{Dice, Room, RoomSet, Rules};

/// How many rounds past its least a cave may go in search of a good ending.
const SPARE_ROUNDS: usize = 3;
/// A wumpus that dies before this round was never hunted.
const EARLIEST_SHOT: usize = 3;

/// The same recipe and seed give the same cave everywhere.
pub fn deal(recipe: Recipe, seed: u64) -> ChalkCave {
    let mut dice = Dice::new(seed);
    let kinds: Vec<Kind> = recipe.kinds().into_iter().filter(|&kind| kind != Kind::Lair).collect();
    let favourite = recipe.novelty.unwrap_or(kinds[dice.roll(kinds.len())]);
    let needs_hunt = favourite == Kind::Lair || recipe.is_rich() && dice.roll(8) > 0;
    let mut dealer = ChalkDealer { recipe, favourite, needs_hunt, dice };
    loop {
        if let Some(cave) = dealer.try_cave() {
            return cave;
        }
    }
}

struct ChalkDealer {
    recipe: Recipe,
    favourite: Kind,
    needs_hunt: bool,
    dice: Dice,
}

impl ChalkDealer {
    // A browser optimises wasm only between calls, so this must stay out of the loop that calls it.
    #[inline(never)]
    fn try_cave(&mut self) -> Option<ChalkCave> {
        let Recipe { width, height, pits, .. } = self.recipe;
        let rules = Rules::walled(width, height, pits);
        let (start, hazards) = self.scatter(rules)?;
        let mut expedition = Expedition::set_out(rules, hazards, start)?;
        // The first step is always to read a clue.
        if !expedition.is_stuck() {
            return None;
        }
        let scribe = Scribe::new(self.recipe, self.favourite, &expedition);
        let mut rounds = Vec::new();
        while !self.is_hopeless(&rounds, &expedition) {
            expedition.locate_hazards(self.recipe.facts);
            if expedition.is_stuck() {
                let wish = self.wish(&rounds, &expedition);
                let rescue = scribe.rescue(&expedition, wish, &mut self.dice)?;
                expedition = rescue.expedition;
                rounds.push(rescue.steps);
            } else {
                rounds.push(expedition.play_round(self.recipe.facts)?);
            }
            if let Some(gold) = self.ending(&rounds, &expedition) {
                let (wumpus, pits) = (hazards.wumpus, hazards.pits.iter().collect());
                let clues = expedition.knowledge.clues;
                return Blueprint { width, height, start, wumpus, gold, pits, clues }.check();
            }
        }
        None
    }

    fn is_hopeless(&self, rounds: &[Vec<ProvedStep>], expedition: &Expedition) -> bool {
        let rounds_to_go = self.recipe.rounds.saturating_sub(rounds.len());
        let subtle_by_now =
            self.recipe.subtle_rounds * rounds.len() / (self.recipe.rounds + SPARE_ROUNDS);
        // A round seldom takes under a room and a half, and the last few rooms are seldom in reach.
        let is_out_of_rooms = 2 * expedition.floors_left().len() < 3 * rounds_to_go + 4;
        rounds.len() >= self.recipe.rounds + SPARE_ROUNDS
            || subtle(rounds) + 1 < subtle_by_now
            || expedition.knowledge.survey.screamed && rounds.len() < EARLIEST_SHOT
            || is_out_of_rooms
    }

    /// A calm start, with nearly every safe room within reach of it.
    fn scatter(&mut self, rules: Rules) -> Option<(Room, Hazards)> {
        let map = rules.map();
        let start = self.dice.pick(map.rooms());
        let mut free = map.rooms() - map.neighbours(start) - RoomSet::of(start);
        let wumpus = self.dice.draw(&mut free);
        let pits: RoomSet = (0..self.recipe.pits).map(|_| self.dice.draw(&mut free)).collect();
        let floor = map.rooms() - pits;
        // Calm rooms are a relief, but many of them open the cave before there is time to think.
        if 100 * (floor - map.around(pits)).len() > self.recipe.most_calm_percent() * floor.len() {
            return None;
        }
        let cut_off = floor - map.flood(RoomSet::of(start), floor);
        (cut_off.len() <= 1 && !cut_off.contains(wumpus))
            .then_some((start, Hazards { pits, wumpus }))
    }

    /// A cave opens gently, rises and falls, and ends on its hardest kind of step.
    fn wish(&mut self, so_far: &[Vec<ProvedStep>], expedition: &Expedition) -> Wish {
        let round = so_far.len() + 1;
        let Recipe { rounds, facts: most, .. } = self.recipe;
        let least = if self.recipe.is_rich() { 2 } else { 1 };
        let facts = if round == 1 {
            least
        } else if round >= rounds {
            most
        } else {
            most.min(2 + self.dice.roll(most - 1))
        };
        let survey = &expedition.knowledge.survey;
        let is_on_the_scent = !survey.smelly.is_empty() && !survey.screamed;
        // Many a wish for a subtle step cannot be met, so the dealer tries to be ahead with them.
        let is_subtle =
            round > 1 && subtle(so_far) * rounds < self.recipe.subtle_rounds * (round + rounds / 2);
        Wish {
            facts,
            way: if is_subtle || round >= rounds && self.recipe.is_rich() {
                WayOn::Subtle
            } else {
                WayOn::Direct
            },
            hunt: self.needs_hunt && is_on_the_scent && 3 * round > rounds,
        }
    }

    /// Where to put the gold, if the cave is good enough to end with the last of `rounds`.
    fn ending(&self, rounds: &[Vec<ProvedStep>], expedition: &Expedition) -> Option<Room> {
        let (recipe, knowledge) = (self.recipe, &expedition.knowledge);
        let steps = || rounds.iter().flatten();
        let last = rounds.last()?.iter().max_by_key(|step| (!step.is_direct, step.facts))?;
        let Claim::Safe(gold) = last.claim else { return None };
        let is_used = |kind: &Kind| knowledge.clues.iter().any(|read| read.clue.kind() == *kind);
        let is_rich = !last.is_direct
            && Kind::ALL.into_iter().filter(is_used).count() >= 3
            && 3 * steps().filter(|step| step.facts > 1).count() >= 2 * steps().count();
        let is_good = rounds.len() >= recipe.rounds
            && steps().any(|step| step.facts < last.facts)
            && 2 * knowledge.clues.len() > rounds.len()
            && subtle(rounds) >= recipe.subtle_rounds
            && is_used(&self.favourite)
            && (knowledge.survey.screamed || !self.needs_hunt)
            && (is_rich || !recipe.is_rich());
        is_good.then_some(gold)
    }
}

/// The number of rounds that have no direct step.
fn subtle(rounds: &[Vec<ProvedStep>]) -> usize {
    rounds.iter().filter(|steps| steps.iter().all(|step| !step.is_direct)).count()
}
