//! One game's result.

use super::graded_game::{GameEnd, GradedGame};
use crate::coach::{Lapse, Review, Stakes};
use crate::reason::solve::Exact;
use crate::world::formats::moves;
use crate::world::{Action, Layout};

pub struct Scorecard {
    pub layout: Layout,
    pub ending: GameEnd,
    pub won: bool,
    pub score: i32,
    pub moves: String,
    pub has_mostly_passed: bool,
    pub lapses: Vec<Lapse>,
    /// Those of a course, by which it is reviewed in place of the game's own rules.
    pub stakes: Option<Stakes>,
}

impl Scorecard {
    /// With no lapses, until it is reviewed.
    pub fn of(graded: &GradedGame, stakes: Option<Stakes>) -> Self {
        let (ending, game) = (graded.ending().expect("the game was played out"), graded.game());
        // So that its link opens as a finished game.
        let quit = (!matches!(ending, GameEnd::Played(_)) && !game.view().is_over())
            .then_some(Action::Quit);
        let actions: Vec<Action> = game.actions().iter().copied().chain(quit).collect();
        Self {
            layout: game.truth().layout,
            ending,
            won: game.view().won(),
            score: graded.score(),
            moves: moves::write(&actions),
            has_mostly_passed: graded.has_mostly_passed(),
            lapses: Vec::new(),
            stakes,
        }
    }

    pub fn reviewed(graded: &GradedGame, stakes: Option<Stakes>, solver: &mut Exact) -> Self {
        let card = Self::of(graded, stakes);
        let review = match (&card.ending, stakes) {
            (GameEnd::Played(_), Some(stakes)) => Review::estimated(graded.game(), stakes),
            (GameEnd::Played(_), None) => Review::of(graded.game(), solver),
            _ => return card,
        };
        Self { lapses: review.lapses, ..card }
    }
}
