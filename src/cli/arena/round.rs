//! One game's result.

use super::bout::{Bout, Ending};
use crate::coach::{Mistake, Review};
use crate::formats::moves;
use crate::rules::Action;
use crate::solve::Exact;

pub struct Round {
    pub ending: Ending,
    pub won: bool,
    pub score: i32,
    pub moves: String,
    pub losses: Vec<Loss>,
}

pub struct Loss {
    pub kind: Mistake,
    pub points: f64,
    /// How many actions came before it.
    pub after: usize,
}

impl Round {
    /// Without a `solver`, its mistakes are estimated.
    pub fn judge(bout: Bout, solver: Option<&mut Exact>) -> Self {
        let (ending, score) = (bout.ending().expect("the game was played out"), bout.score());
        let mut game = bout.into_game();
        let mut losses = Vec::new();
        if let Ending::Played(_) = ending {
            let review = match solver {
                Some(solver) => Review::of(&game, solver),
                None => Review::estimated(&game),
            };
            for lapse in review.lapses {
                losses.push(Loss { kind: lapse.kind, points: lapse.loss, after: lapse.after });
            }
        } else {
            // So that its link opens as a finished game.
            game.act(Action::Quit).ok();
        }
        Self { ending, won: game.view().won(), score, moves: moves::write(game.actions()), losses }
    }
}
