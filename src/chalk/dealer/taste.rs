//! What makes a step, and an ending, worth having.

use std::mem::discriminant;

use super::Recipe;
use super::expedition::{Expedition, Step};
use crate::chalk::ideas::{Chain, Limit, Thought};
use crate::chalk::position::Says;
use crate::chalk::{Cast, Clue, Idea, Law};

/// More than this at once would be walking, not thinking.
const MOST_ROOMS_A_THOUGHT: i32 = 9;
/// The merit of a thought that is worth having.
pub const GOOD: i32 = 6;
/// The shot tells apart so many rooms at most.
const MOST_LAIRS: i32 = 4;
/// How much of the cave has been stood in by the shot, at the least.
const PERCENT_EXPLORED: i32 = 60;

/// The honest are cleared at even intervals, the last of them in the middle of the cave.
pub fn is_verdict_due(recipe: Recipe, expedition: &Expedition) -> bool {
    let suspects = expedition.position().suspects.len();
    let cleared = recipe.explorers.saturating_sub(suspects);
    suspects > 1 && expedition.steps.len() * (recipe.explorers - 2) >= cleared * recipe.middle
}

/// Whether it is worth going on after the last step.
pub fn is_promising(recipe: Recipe, expedition: &Expedition) -> bool {
    let (steps, so_far) = (&expedition.steps, expedition.steps.len());
    let is_third_running = matches!(steps[..], [.., one, two, three] if one.idea == two.idea && two.idea == three.idea);
    let opens_well =
        steps[0].idea.law().is_some_and(|law| law != Law::Chasm) == recipe.opens_with_law();
    let position = expedition.position();
    let is_well_paced = expedition.unmasked_after.is_none_or(|then| then + 2 >= recipe.middle)
        && (position.suspects.len() < 2 || so_far <= recipe.middle + 2)
        && glances_running(steps) <= recipe.most_glances_running
        && steps[so_far - 1].verdicts <= 1
        && expedition.count(|step| step.idea == Idea::BothSay) <= 1;
    let rooms_left = (position.all - position.stood_in).count() as usize;
    let shortfall = expedition.shortfall(recipe);
    so_far + shortfall <= recipe.most_moves
        && rooms_left >= 3 * shortfall / 2 + 4
        && steps[so_far - 1].rooms_opened <= MOST_ROOMS_A_THOUGHT
        && (opens_well && !is_third_running && is_well_paced || !recipe.is_fussy)
        && !expedition.is_hunt_spoiled()
}

fn glances_running(steps: &[Step]) -> usize {
    steps.iter().rev().take_while(|step| step.idea.is_glance()).count()
}

/// Whether it has kept its promises, and the wumpus is down to a few rooms.
pub fn may_end(recipe: Recipe, expedition: &Expedition) -> bool {
    let position = expedition.position();
    let first_placing =
        position.statements.iter().position(|one| matches!(one.says, Says::WumpusIn(_)));
    expedition.shortfall(recipe) == 0
        && position.suspects.len() <= 1
        && 100 * position.stood_in.count() >= PERCENT_EXPLORED * position.all.count()
        && expedition.progress.truth.lair.meets(position.reach())
        && first_placing.is_some_and(|at| expedition.walls[at].read_after <= 2)
        && expedition.lairs_on_the_map().count() <= MOST_LAIRS
}

/// Whether this shot, which `chain` has found, is a deduction to end on.
pub fn is_good_shot(recipe: Recipe, expedition: &Expedition, shot: Thought, chain: &Chain) -> bool {
    // After the shot, the gold has to be found by proof too.
    chain.lairs().count() == 1
        && (shot.facts.len() > 1 || recipe.cruxes < 3)
        && recipe.limit.allows(shot)
        && (recipe.allows_way_round || !has_way_round(expedition.clone()))
}

/// Whether a player who never thought about the wumpus could go on until its stench gave it away.
fn has_way_round(mut expedition: Expedition) -> bool {
    let statements = &mut expedition.progress.position.statements;
    for tie in statements.iter_mut().filter(|one| matches!(one.says, Says::PitsByWumpus(..))) {
        (tie.by, tie.says) = (Cast::NOBODY, Says::WumpusIn(expedition.progress.position.all));
    }
    while !expedition.is_hunt_spoiled() {
        let chain = Chain::follow(expedition.position(), Limit::SHORT);
        let Some(thought) = chain.easiest_move().filter(|_| chain.shot().is_none()) else {
            return chain.shot().is_some();
        };
        expedition = expedition.after(thought, &chain);
    }
    true
}

/// How good the thought is that the newest clue brings. `None` if it brings none, or a bad one.
pub fn merit(recipe: Recipe, chalked: &Expedition) -> Option<i32> {
    let chain = Chain::follow(chalked.position(), Limit::SHORT);
    let thought = chain
        .easiest_move()
        .filter(|&thought| recipe.limit.allows(thought) && chain.shot().is_none())?;
    let after = chalked.after(thought, &chain);
    if !is_promising(recipe, &after) {
        return None;
    }
    let step = after.steps[chalked.steps.len()];
    let verdict = if is_verdict_due(recipe, chalked) == (step.verdicts > 0) { 0 } else { -12 };
    Some(prospects(recipe, &after) - prospects(recipe, chalked) - sameness(chalked) + verdict)
}

/// How good a cave it is so far, and how well placed to end.
pub fn prospects(recipe: Recipe, expedition: &Expedition) -> i32 {
    let (steps, mut worth) = (&expedition.steps, 0);
    for (at, step) in steps.iter().enumerate() {
        let is_insight = !step.idea.is_glance();
        let had_before =
            steps[..at].iter().filter(|earlier| earlier.idea == step.idea).count() as i32;
        let follows_itself = at > 0 && steps[at - 1].idea == step.idea;
        worth += if is_insight { 12 - 4 * had_before } else { -3 - had_before };
        for (is_so, points) in [
            (is_insight && step.idea.law().is_some(), 6),
            (step.idea == Idea::SpokenFor || step.verdicts > 0 && step.idea != Idea::Checked, 4),
            (step.idea == Idea::BothSay, -10),
            (step.is_crux, 3),
            (step.recalls, 3),
            (step.turns_lie, 8),
            (follows_itself, -5),
            (glances_running(&steps[..=at]) > 2, -4),
        ] {
            worth += if is_so { points } else { 0 };
        }
        worth -= (step.rooms_opened - 2).abs();
    }
    let is_clue_to_spare = expedition.blank_walls.count() > 1;
    worth + 2 * expedition.lairs_on_the_map().count().min(6) + i32::from(is_clue_to_spare)
        - 5 * expedition.shortfall(recipe) as i32
}

/// How much the newest clue is like those before it.
fn sameness(chalked: &Expedition) -> i32 {
    let mut clues = chalked.position().statements.iter().map(|statement| statement.clue);
    let Some(newest) = clues.next_back() else { return 0 };
    let shape = |clue: Clue| clue.region().as_ref().map(discriminant);
    clues
        .map(|clue| {
            2 * i32::from(shape(clue) == shape(newest)) + i32::from(clue.kind() == newest.kind())
        })
        .sum()
}
