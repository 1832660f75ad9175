//! Everything that takes real thought is a `Query`, so that the page can leave it to a worker.

use serde::{Deserialize, Serialize};

use super::Review;
use super::hint::{self, Advice};
use super::lab::{Inquiry, Report};
use super::watch::{Frame, Lesson, Recording};
use super::why::{Explanation, MarkCheck};
use super::words::{self, Help};
use crate::cave::Room;
use crate::chalk::Order;
use crate::deal::{NoSuchCave, Puzzle};
use crate::formats::message::Packed;
use crate::game::{Game, Replay};
use crate::infer::Odds;
use crate::solve::{Exact, Position};
use crate::text::Mark;
use crate::view::View;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Odds(Replay),
    // These three are answered with `Help`.
    Why(Replay, Room),
    Hint(Replay),
    Marks(Replay, Vec<(Room, Mark)>),
    /// Solve this position now, so that a hint or review comes quickly later.
    Prepare(Replay),
    Review(Replay),
    Verdict(Replay),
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
    /// A hint's steps in order, or a single proof or check.
    Help(Vec<Help>),
    Prepare,
    Review(Packed<Review>),
    Verdict(Verdict),
    /// The cave's code.
    Deal(Result<String, NoSuchCave>),
    Lab(Packed<Report>),
    Watch(Packed<Frame>),
}

/// What an ending and a rating need of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub words: String,
    pub given_up: f64,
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

    pub fn review(&self) -> Option<Review> {
        if let Self::Review(review) = self { review.open() } else { None }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        if let Self::Verdict(verdict) = self { Some(verdict) } else { None }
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
                let why = Explanation::of(game.view().survey(), &Odds::of(game.view()), *room);
                Answer::Help(vec![Help::proof(game.view().rules(), &why)])
            }
            Query::Hint(replay) => {
                let game = game(replay)?;
                let advice = self.advise(game.view()).ok_or(Failure::Unreadable)?;
                Answer::Help(Help::hints(&advice, game.view()))
            }
            Query::Marks(replay, marks) => {
                let game = game(replay)?;
                let (survey, odds) = (game.view().survey(), Odds::of(game.view()));
                let check = |&(room, mark)| MarkCheck::of(survey, &odds, room, mark);
                let checks: Vec<MarkCheck> = marks.iter().map(check).collect();
                Answer::Help(vec![Help::on_marks(survey.rules, &checks)])
            }
            Query::Prepare(replay) => {
                self.prepare(&game(replay)?);
                Answer::Prepare
            }
            Query::Review(replay) => Answer::Review(Packed::new(&self.review(&game(replay)?))),
            Query::Verdict(replay) => {
                let game = game(replay)?;
                let review = self.review(&game);
                let words = words::review::verdict(&review, game.view().rules());
                Answer::Verdict(Verdict { words, given_up: review.given_up() })
            }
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

    fn recording(&mut self, lesson: &Lesson) -> Result<&Recording, Failure> {
        let watched = match self.watched.take() {
            Some(watched) if watched.0 == *lesson => watched,
            _ => (lesson.clone(), lesson.record(&mut self.solver).ok_or(Failure::Unreadable)?),
        };
        Ok(&self.watched.insert(watched).1)
    }
}
