//! Hints, odds and ratings: what the desk asks of the coach.

use super::Desk;
use crate::coach::Review;
use crate::coach::hint::{self, Advice};
use crate::play::Kind;
use crate::play::store::Finished;
use crate::solve::Position;

impl Desk {
    /// `None` once the game is over, and while the solver is working.
    pub fn advice(&mut self) -> Option<Advice> {
        let view = Some(self.session.view()).filter(|view| view.outcome().is_none())?;
        hint::advise(view, self.solver.as_mut())
    }

    /// First a nudge, then the move. It says nothing yet if the solver has to be waited for.
    pub(super) fn hint(&mut self) -> String {
        self.session.aided = true;
        let advice = self.advice();
        self.owes_hint = advice.is_none();
        let Some(advice) = advice else { return String::new() };
        let known = Some(*self.session.view().survey());
        if std::mem::replace(&mut self.session.nudged, known) != known {
            return advice.nudge(self.session.view(), &self.session.odds());
        }
        self.session.lit = hint::plan_rooms(self.session.view(), advice.plan);
        advice.answer(self.session.view(), &self.session.odds())
    }

    pub fn stop_thinking(&mut self) {
        self.owes_hint = false;
    }

    pub fn is_thinking(&self) -> bool {
        self.owes_hint
    }

    /// Does what was waiting for the solver: an owed hint, and the rating of a finished game.
    /// Tells whether the last of the ratings has just come in.
    pub fn catch_up(&mut self) -> bool {
        if self.owes_hint {
            let hint = self.hint();
            if !self.owes_hint {
                self.transcript.push(Some("hint".into()), hint, Kind::Story);
            }
        }
        let mut unrated = std::mem::take(&mut self.unrated);
        let waited = !unrated.is_empty();
        unrated.retain(|id| self.rate(id).is_none());
        self.unrated = unrated;
        waited && self.unrated.is_empty()
    }

    /// Stores what a game on record gave up, or returns `None` while the solver is working.
    fn rate(&mut self, id: &str) -> Option<()> {
        let game = self.store.load::<Finished>(id).filter(|game| game.given_up.is_none());
        if let Some((mut game, replay)) =
            game.and_then(|game| game.replay.as_ref()?.game().map(|replay| (game, replay)))
        {
            game.given_up = Some(
                (Review::of(&replay, self.solver.as_mut())?.given_up() * 100.0).round() as i64,
            );
            self.store.save(id, &game);
        }
        Some(())
    }

    /// Has the solver look at the position before anyone asks, so that a hint is quick. The
    /// rating would need the answer anyway.
    pub fn warm_up(&mut self) {
        if let Some(position) = Position::of(self.session.view()) {
            self.solver.choices(position);
        }
    }
}
