//! The search for a good cave.

use super::candidates::Regions;
use super::expedition::Expedition;
use super::progress::Progress;
use super::scatter::{blank, scatter};
use super::scribe::Scribe;
use super::{Recipe, rounds, taste};
use crate::chalk::ideas::{Chain, Limit};
use crate::chalk::position::{Facts, Says, Statement};
use crate::chalk::{Blueprint, Cast, Cells, ChalkCave, Explorer, Inscription, Law};
use crate::world::Dice;

/// After so many layouts that came to nothing, it asks for less.
const PATIENCE: usize = 60;
/// How many ways of chalking one layout are followed side by side.
const BEAM: usize = 2;
/// How many of the clues that free each of them are played out.
const BRANCHES: usize = 3;

/// The same recipe and seed give the same cave everywhere.
pub fn deal(mut recipe: Recipe, seed: u64) -> ChalkCave {
    let mut dice = Dice::new(seed);
    // Both turn with the seed, so that days in a row have other explorers and other remarks.
    let flavour = (seed % 36_000) as u16;
    let in_turn =
        Explorer::ALL.into_iter().cycle().skip(usize::from(flavour) % Explorer::ALL.len());
    let explorers: Vec<Explorer> = in_turn.take(recipe.explorers).collect();
    let (mut suspects, mut liar) = (Cast::NOBODY, Cast::NOBODY);
    if recipe.laws.has(Law::Liar) {
        (suspects, liar) =
            (explorers.iter().copied().collect(), Cast::of(explorers[dice.roll(explorers.len())]));
    }
    let blank = blank(recipe, suspects);
    let regions = Regions::of(&blank);
    let mut layouts = 0;
    let (truth, clues) = loop {
        let Some(truth) = scatter(&blank, liar, &mut dice) else { continue };
        let outset = Progress::set_out(blank.clone(), truth);
        if recipe.opens_with_law() && !outset.free_moves().rooms().is_empty() {
            continue;
        }
        let candidates = regions.true_clues(recipe, &blank, truth);
        let scribe = Scribe { recipe, explorers: &explorers, candidates, dice: &mut dice };
        if let Some(clues) = (Attempt { recipe, scribe, outset }).search() {
            break (truth, clues);
        }
        layouts += 1;
        if layouts % PATIENCE == 0 {
            recipe = recipe.eased();
        }
    };
    let inscription = |(room, Statement { by, clue, .. }): (Cells, Statement)| Inscription {
        at: room.room(),
        by: by.only(),
        clue,
    };
    let blueprint = Blueprint {
        width: recipe.side,
        height: recipe.side,
        start: truth.start.room(),
        wumpus: truth.lair.room(),
        gold: truth.lair.room(),
        pits: truth.pits.rooms().iter().collect(),
        clues: clues.into_iter().map(inscription).collect(),
        laws: recipe.laws,
        explorers,
        liar: liar.only(),
        flavour: Some(flavour),
    };
    blueprint.check().expect("the dealer obeys the laws, and only its liar lies")
}

/// The search for one layout's clues.
struct Attempt<'a> {
    recipe: Recipe,
    scribe: Scribe<'a>,
    outset: Progress,
}

/// Each after its room.
type Clues = Vec<(Cells, Statement)>;

impl Attempt<'_> {
    // A browser optimises wasm only between calls, so this must stay out of the loop that calls it.
    #[inline(never)]
    fn search(&mut self) -> Option<Clues> {
        let mut beam = Vec::from_iter(self.until_stuck(Expedition::new(self.outset.clone()), true));
        while !beam.is_empty() {
            for stuck in &beam {
                if let Some(clues) = self.scribe.finale(stuck).and_then(|ended| self.finish(&ended))
                {
                    return Some(clues);
                }
            }
            beam.sort_by_cached_key(|stuck| -taste::prospects(self.recipe, stuck));
            for stuck in std::mem::take(&mut beam).iter().take(BEAM) {
                let rescues = self.scribe.rescues(stuck).into_iter();
                beam.extend(
                    rescues.filter_map(|rescue| self.until_stuck(rescue, false)).take(BRANCHES),
                );
            }
        }
        None
    }

    /// Has thought after thought, and chalks clues for later in the rooms that those open.
    /// `None` if that makes a poor cave.
    fn until_stuck(
        &mut self,
        mut expedition: Expedition,
        mut has_new_walls: bool,
    ) -> Option<Expedition> {
        loop {
            let chain = Chain::follow(expedition.position(), Limit::SHORT);
            let thought = chain.easiest_move();
            if chain.shot().is_some() {
                return None;
            }
            // One wall is kept for the clue that will free it.
            if has_new_walls
                && let Some(chalked) =
                    self.scribe.with_sleepers(&expedition, thought.is_none().into())
            {
                (expedition, has_new_walls) = (chalked, false);
                continue;
            }
            // Some pairs of laws would solve a cave to its end with no clue at all.
            let stops_short = !self.recipe.is_fussy && taste::may_end(self.recipe, &expedition);
            let Some(thought) = thought.filter(|_| !stops_short) else {
                return (!expedition.blank_walls.is_empty()).then_some(expedition);
            };
            (expedition, has_new_walls) = (expedition.after(thought, &chain), true);
            if !self.recipe.limit.allows(thought) || !taste::is_promising(self.recipe, &expedition)
            {
                return None;
            }
        }
    }

    /// Rubs out the clues that came to nothing, and counts the rounds of what is left.
    fn finish(&self, expedition: &Expedition) -> Option<Clues> {
        let mut clues = Vec::new();
        for (at, &statement) in expedition.position().statements.iter().enumerate() {
            if expedition.used.meets(Facts::clue(at)) || matches!(statement.says, Says::WumpusIn(_))
            {
                clues.push((expedition.walls[at].room, statement));
            }
        }
        let rounds = rounds::count(self.outset.clone(), &clues)?;
        let is_good = rounds.cruxes >= self.recipe.cruxes
            && rounds.routine <= rounds.cruxes + self.recipe.spare_routine
            && 2 * rounds.rooms > self.outset.position.all.count();
        is_good.then_some(clues)
    }
}
