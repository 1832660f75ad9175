//! One game's result.

use super::graded_game::{GameEnd, GradedGame};
use crate::coach::Lapse;
use crate::world::formats::moves;
use crate::world::{Action, Game, Layout};

pub struct Scorecard {
    pub layout: Layout,
    pub ending: GameEnd,
    pub won: bool,
    pub score: i32,
    pub moves: String,
    pub has_mostly_passed: bool,
    pub lapses: Vec<Lapse>,
}

impl Scorecard {
    pub fn judge(graded: GradedGame, review: impl FnOnce(&Game) -> Vec<Lapse>) -> Self {
        let (ending, score) = (graded.ending().expect("the game was played out"), graded.score());
        let has_mostly_passed = graded.has_mostly_passed();
        let mut game = graded.into_game();
        let mut lapses = Vec::new();
        if let GameEnd::Played(_) = ending {
            lapses = review(&game);
        } else {
            // So that its link opens as a finished game.
            game.act(Action::Quit).ok();
        }
        let layout = *game.reveal().expect("it has ended");
        let (won, moves) = (game.view().won(), moves::write(game.actions()));
        Self { layout, ending, won, score, moves, has_mostly_passed, lapses }
    }
}
