//! The review screen's state: which position of a finished game is on show.

use crate::coach::{Lapse, Query, Review, Stakes};
use crate::world::Replay;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ReviewCursor {
    /// `None` until the player steps.
    pub chosen: Option<usize>,
    pub shows_truth: bool,
    /// Those of the course that graded the game, so that the review agrees with its feedback.
    pub stakes: Option<Stakes>,
}

#[derive(Clone, Copy, Debug)]
pub enum ReviewInput {
    GoTo(usize),
    /// `shown` is where to step from, if no step has been chosen yet.
    Step {
        by: isize,
        shown: usize,
    },
    ToggleTruth,
}

impl ReviewCursor {
    pub fn query(self, replay: Replay) -> Query {
        match self.stakes {
            Some(stakes) => Query::Estimate(replay, stakes),
            None => Query::Review(replay),
        }
    }

    /// How many actions have been taken. It opens on the first mistake, or else the last decision.
    pub fn step(self, actions: usize, review: Option<&Review>) -> usize {
        let first_mistake = review.and_then(|review| review.mistakes().next());
        self.chosen.or(first_mistake.map(|lapse| lapse.after)).unwrap_or(actions.saturating_sub(1))
    }

    pub fn update(&mut self, input: ReviewInput, actions: usize) {
        match input {
            ReviewInput::GoTo(step) => self.chosen = Some(step.min(actions)),
            ReviewInput::Step { by, shown } => {
                let step = self.chosen.unwrap_or(shown).saturating_add_signed(by);
                self.chosen = Some(step.min(actions));
            }
            ReviewInput::ToggleTruth => self.shows_truth = !self.shows_truth,
        }
    }
}

/// The mistake after the one at `step`, going round to the first.
pub fn next_mistake(review: &Review, step: usize) -> Option<&Lapse> {
    let later = review.mistakes().find(|lapse| lapse.after > step);
    later.or_else(|| review.mistakes().find(|lapse| lapse.after != step))
}
