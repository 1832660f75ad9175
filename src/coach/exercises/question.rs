//! A question of any of the six kinds.

use super::{
    Conversion, Entailing, Judgement, QuestionId, Refutation, Response, Rule, Safety, Topic,
    Weighing,
};
use crate::reason::logic::Board;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Safety(Safety),
    Rule(Rule),
    Entailing(Entailing),
    Conversion(Conversion),
    Refutation(Refutation),
    Weighing(Weighing),
}

impl Question {
    pub fn deal(id: QuestionId) -> Self {
        let (dice, difficulty) = (&mut id.dice(), id.difficulty);
        match id.topic {
            Topic::Safe => Self::Safety(Safety::deal(dice, difficulty)),
            Topic::Rule => Self::Rule(Rule::deal(dice, difficulty)),
            Topic::Models => Self::Entailing(Entailing::deal(dice, difficulty)),
            Topic::Cnf => Self::Conversion(Conversion::deal(dice, difficulty)),
            Topic::Resolution => Self::Refutation(Refutation::deal(dice, difficulty)),
            Topic::Probability => Self::Weighing(Weighing::deal(dice, difficulty)),
        }
    }

    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Safety(Safety { board, .. })
            | Self::Rule(Rule { board, .. })
            | Self::Entailing(Entailing { board, .. })
            | Self::Refutation(Refutation { board, .. })
            | Self::Weighing(Weighing { board, .. }) => Some(board),
            Self::Conversion(_) => None,
        }
    }

    pub fn check(&self, response: &Response) -> Judgement {
        let checked = match self {
            Self::Safety(question) => question.check(response),
            Self::Rule(question) => question.check(response),
            Self::Entailing(question) => question.check(response),
            Self::Conversion(question) => question.check(response),
            Self::Refutation(question) => question.check(response),
            Self::Weighing(question) => question.check(response),
        };
        checked.err().unwrap_or(Judgement::Right)
    }

    /// One right answer.
    #[cfg(test)]
    pub fn solution(&self) -> Response {
        match self {
            Self::Safety(question) => question.solution(),
            Self::Rule(question) => Response::written(question.formula()),
            Self::Entailing(question) => question.solution(),
            Self::Conversion(question) => question.solution(),
            Self::Refutation(question) => question.solution(),
            Self::Weighing(question) => Response::written(&question.answer.text),
        }
    }
}
