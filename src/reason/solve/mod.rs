//! Optimal play, for the two games small enough to solve: classic 5×5 and textbook 4×4.

mod classic;
mod plan;
mod position;
#[cfg(test)]
mod tests;
mod textbook;

use std::sync::Arc;

pub use plan::{Choice, Plan, ranked};
pub use position::{Position, is_solved};
use rustc_hash::FxHashMap;

use crate::world::{Rules, View};

/// The mean score of perfect play, before the first percept. A test derives each from its solver.
pub fn optimum(rules: Rules) -> Option<f64> {
    [(Rules::CLASSIC, 101_186_000.0 / 127_512.0), (Rules::TEXTBOOK, 345.67)]
        .into_iter()
        .find_map(|(solved, mean)| (solved == rules).then_some(mean))
}

/// The expected final score if play is perfect from here, in the two games that are solved.
///
/// It solves from nothing on each call: milliseconds for classic, up to half a second for textbook.
///
/// ```
/// use wumpus::{Family, Game, World};
/// let smelly = World::read("YW...\n.....\n..H..\n...H.\n....G").unwrap();
/// let game = Game::new(smelly.layout(Family::Classic).unwrap());
/// assert_eq!(wumpus::best_score(game.view()).map(f64::round), Some(857.0));
/// ```
pub fn best_score(view: &View) -> Option<f64> {
    let best = Exact::default()
        .solve(Position::of(view)?)
        .iter()
        .map(|choice| choice.value)
        .reduce(f64::max)?;
    Some(f64::from(view.score()) + best)
}

/// The solver. It remembers every position that it has valued.
#[derive(Default)]
pub struct Exact {
    classic: classic::Classic,
    textbook: textbook::Textbook,
    answers: FxHashMap<Position, Arc<[Choice]>>,
}

impl Exact {
    pub fn solve(&mut self, position: Position) -> Arc<[Choice]> {
        let solve = || match position.pose {
            None => self.classic.choices(position).into(),
            Some(pose) => self.textbook.choices(position, pose).into(),
        };
        self.answers.entry(position).or_insert_with(solve).clone()
    }
}
