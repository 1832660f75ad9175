mod dealing;
mod formats;
mod oracle;
mod proofs;

use super::{ChalkCave, ChalkGame, Claim, Explainer, Explanation, Move, Played, PlayedBy};

/// Plays the step that a hint would give, and returns its explanation.
pub fn take_easiest_step(game: &mut ChalkGame) -> Explanation {
    let knowledge = game.knowledge();
    let step = Explainer::new(&knowledge, Vec::new()).easiest_step(game.view().pose()).unwrap();
    let mut moves = vec![Move::Walk(step.proof.claim.room())];
    if let Claim::Hit(shot) = step.proof.claim {
        moves.push(Move::Shoot(shot.facing));
    }
    for played in moves {
        assert!(matches!(game.play(played), Ok(Played::Advanced(_))), "{played:?}");
    }
    step
}

/// The game as it stood before each step of a solve by hints, with that step.
fn solved_by_hints(cave: &ChalkCave) -> Vec<(ChalkGame, Explanation)> {
    let (mut game, mut steps) = (ChalkGame::new(cave.clone(), PlayedBy::Person), Vec::new());
    while !game.view().survey().gold_found {
        steps.push((game.clone(), take_easiest_step(&mut game)));
    }
    steps
}
