//! Everything that takes real thought is a `Query`, so that the page can leave it to a worker.

use serde::{Deserialize, Serialize};

use super::Review;
use super::hint::{self, Advice};
use super::lab::{Inquiry, Report};
use super::watch::{Frame, Lesson, Recording};
use super::why::Explanation;
use crate::cave::Room;
use crate::chalk::Order;
use crate::deal::{NoSuchCave, Puzzle};
use crate::formats::message::Packed;
use crate::game::{Game, Replay};
use crate::infer::Odds;
use crate::solve::{Exact, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Odds(Replay),
    Why(Replay, Room),
    Hint(Replay),
    /// Solve this position now, so that a hint or review comes quickly later.
    Prepare(Replay),
    Review(Replay),
    Deal(Puzzle),
    /// It is answered as `Deal` is.
    Chalk(Order),
    Lab(Packed<Inquiry>),
    /// An agent's game, after so many actions.
    Watch(Lesson, usize),
}

/// The answer to the query of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Odds(Odds),
    Why(Explanation),
    Hint(Advice),
    Prepare,
    Review(Review),
    /// The cave's code.
    Deal(Result<String, NoSuchCave>),
    Lab(Packed<Report>),
    Watch(Packed<Frame>),
}

impl Query {
    /// Whether it asks about the same cave or board as `other`, if not the same moment of it.
    pub fn has_subject_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Odds(one), Self::Odds(other)) => one.cave == other.cave,
            (Self::Lab(_), Self::Lab(_)) => true,
            (Self::Watch(one, _), Self::Watch(other, _)) => one == other,
            _ => self == other,
        }
    }
}

impl Answer {
    pub fn odds(&self) -> Option<&Odds> {
        if let Self::Odds(odds) = self { Some(odds) } else { None }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }
}

/// Why a query has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    #[error("the solver could not be loaded")]
    NotLoaded,
    #[error("the solver stopped answering")]
    Stopped,
    #[error("the solver could not read the question")]
    Unreadable,
}

/// Answers queries, and remembers what may serve the next one.
#[derive(Default)]
pub struct Analyst {
    solver: Exact,
    watched: Option<(Lesson, Recording)>,
}

impl Analyst {
    pub fn answer(&mut self, query: &Query) -> Result<Answer, Failure> {
        let game = |replay: &Replay| replay.game().ok_or(Failure::Unreadable);
        Ok(match query {
            Query::Odds(replay) => Answer::Odds(Odds::of(game(replay)?.view())),
            Query::Why(replay, room) => {
                let game = game(replay)?;
                Answer::Why(Explanation::of(game.view().survey(), &Odds::of(game.view()), *room))
            }
            Query::Hint(replay) => {
                let advice = hint::advise(game(replay)?.view(), &mut self.solver);
                Answer::Hint(advice.ok_or(Failure::Unreadable)?)
            }
            Query::Prepare(replay) => {
                self.prepare(&game(replay)?);
                Answer::Prepare
            }
            Query::Review(replay) => Answer::Review(Review::of(&game(replay)?, &mut self.solver)),
            Query::Deal(puzzle) => Answer::Deal(puzzle.deal().map(|layout| layout.code())),
            Query::Chalk(order) => Answer::Deal(Ok(order.deal().code())),
            Query::Lab(inquiry) => {
                Answer::Lab(Packed::new(&inquiry.open().ok_or(Failure::Unreadable)?.report()))
            }
            Query::Watch(lesson, step) => {
                Answer::Watch(Packed::new(&self.recording(lesson)?.frame(*step)))
            }
        })
    }

    fn prepare(&mut self, game: &Game) {
        if let Some(position) = Position::of(game.view()) {
            self.solver.solve(position);
        }
    }

    fn recording(&mut self, lesson: &Lesson) -> Result<&Recording, Failure> {
        let watched = match self.watched.take() {
            Some(watched) if watched.0 == *lesson => watched,
            _ => (lesson.clone(), lesson.record(&mut self.solver).ok_or(Failure::Unreadable)?),
        };
        Ok(&self.watched.insert(watched).1)
    }
}
