//! Counting a finished cave's rounds, as `docs/chalk.md` describes them.

use super::progress::Progress;
use crate::chalk::position::{Facts, Statement};
use crate::chalk::reason::Moves;
use crate::chalk::{Cells, Reasoner};

#[derive(Clone, Copy, Default)]
pub struct Rounds {
    pub routine: usize,
    pub cruxes: usize,
    /// How many had been stood in by the shot.
    pub rooms: i32,
}

/// `clues` come with their rooms. `None` unless the cave ends in a shot that the senses do not give away.
pub fn count(mut progress: Progress, clues: &[(Cells, Statement)]) -> Option<Rounds> {
    let mut rounds = Rounds::default();
    loop {
        while !progress.free_moves().rooms().is_empty() {
            progress.open(progress.free_moves().rooms());
        }
        let read = clues.iter().filter(|clue| clue.0.meets(progress.position.stood_in));
        progress.position.statements = read.map(|clue| clue.1).collect();
        let mut reasoner = Reasoner::at(progress.position.clone());
        if reasoner.has_shot() {
            let senses_suffice = progress.position.shot_through(progress.position.lairs).is_some();
            return (!senses_suffice)
                .then_some(Rounds { rooms: progress.position.stood_in.count(), ..rounds });
        }
        let proved = progress.proved_by(&reasoner);
        if proved.rooms().is_empty() {
            return None;
        }
        reasoner.position.suspects = reasoner.suspects();
        let mut routine = Moves::default();
        for at in 0..progress.position.statements.len() {
            reasoner.facts = Facts::BREEZES | Facts::clue(at);
            let moves = reasoner.moves_among(proved.rooms() - routine.rooms(), progress.truth.pits);
            routine =
                Moves { steps: routine.steps | moves.steps, planks: routine.planks | moves.planks };
        }
        if routine.rooms().is_empty() {
            rounds.cruxes += 1;
            progress.open(proved.rooms());
        } else {
            rounds.routine += 1;
            progress.open(routine.rooms());
        }
    }
}
