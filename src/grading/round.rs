//! One game's result.

use super::bout::{Bout, Ending};
use crate::coach::Lapse;
use crate::formats::moves;
use crate::game::Game;
use crate::rules::{Action, Layout};

pub struct Round {
    pub layout: Layout,
    pub ending: Ending,
    pub won: bool,
    pub score: i32,
    pub moves: String,
    pub has_mostly_passed: bool,
    pub lapses: Vec<Lapse>,
}

impl Round {
    pub fn judge(bout: Bout, review: impl FnOnce(&Game) -> Vec<Lapse>) -> Self {
        let (ending, score) = (bout.ending().expect("the game was played out"), bout.score());
        let has_mostly_passed = bout.has_mostly_passed();
        let mut game = bout.into_game();
        let mut lapses = Vec::new();
        if let Ending::Played(_) = ending {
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
