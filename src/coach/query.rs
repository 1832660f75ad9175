//! Everything that takes real thought is a `Query`, so that the page can leave it to a worker.

use serde::{Deserialize, Serialize};

use super::hint::{self, Advice};
use super::lab::{Inquiry, Report};
use super::marks::MarkCheck;
use super::watch::{Demo, Frame, Recording};
use super::why::Explanation;
use super::{Review, Stakes};
use crate::chalk::ChalkOrder;
use crate::coach::deal::{FairOrder, NoSuchCave};
use crate::reason::infer::Odds;
use crate::reason::solve::{Exact, Position};
use crate::world::{Game, Mark, Replay, Room, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Odds(Replay),
    Why(Replay, Room),
    Hint(Replay),
    Marks(Replay, Vec<(Room, Mark)>),
    /// Solve this position now, so that a hint or review comes quickly later.
    Prepare(Replay),
    Review(Replay),
    /// A review at a course's stakes.
    Estimate(Replay, Stakes),
    DealFair(FairOrder),
    DealChalk(ChalkOrder),
    Lab(Box<Inquiry>),
    /// An agent's game, after so many actions.
    Watch(Demo, usize),
}

/// The answer to the query of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Odds(Odds),
    Why(Explanation),
    Hint(Box<Advice>),
    Marks(Vec<MarkCheck>),
    Prepare,
    Review(Review),
    /// The cave's code.
    Deal(Result<String, NoSuchCave>),
    Lab(Box<Report>),
    Watch(Box<Frame>),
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
    watched: Option<(Demo, Recording)>,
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
                Answer::Hint(self.advise(game(replay)?.view()).ok_or(Failure::Unreadable)?.into())
            }
            Query::Marks(replay, marks) => {
                let game = game(replay)?;
                let (survey, odds) = (game.view().survey(), Odds::of(game.view()));
                let check = |&(room, mark)| MarkCheck::by_odds(survey, &odds, room, mark);
                Answer::Marks(marks.iter().map(check).collect())
            }
            Query::Prepare(replay) => {
                self.prepare(&game(replay)?);
                Answer::Prepare
            }
            Query::Review(replay) => Answer::Review(self.review(&game(replay)?)),
            Query::Estimate(replay, stakes) => {
                Answer::Review(Review::estimated(&game(replay)?, *stakes))
            }
            Query::DealFair(order) => Answer::Deal(order.deal().map(|layout| layout.code())),
            Query::DealChalk(order) => Answer::Deal(Ok(order.deal().code())),
            Query::Lab(inquiry) => Answer::Lab(inquiry.clone().report().into()),
            Query::Watch(demo, step) => Answer::Watch(self.recording(demo)?.frame(*step).into()),
        })
    }

    /// `None` once the game has ended.
    pub fn advise(&mut self, view: &View) -> Option<Advice> {
        hint::advise(view, &mut self.solver)
    }

    pub fn review(&mut self, game: &Game) -> Review {
        Review::of(game, &mut self.solver)
    }

    fn prepare(&mut self, game: &Game) {
        if let Some(position) = Position::of(game.view()) {
            self.solver.solve(position);
        }
    }

    fn recording(&mut self, demo: &Demo) -> Result<&Recording, Failure> {
        let watched = match self.watched.take() {
            Some(watched) if watched.0 == *demo => watched,
            _ => (demo.clone(), demo.record(&mut self.solver).ok_or(Failure::Unreadable)?),
        };
        Ok(&self.watched.insert(watched).1)
    }
}
