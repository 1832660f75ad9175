//! All that the logic lab shows of one board and one question.

use serde::{Deserialize, Serialize};

use super::why::Explanation;
use crate::reason::infer::Odds;
use crate::reason::logic::{
    Board, Conflict, Finding, Formula, Limit, Models, Proof, Symbol, Working,
};
use crate::world::Room;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inquiry {
    pub board: Board,
    pub question: Option<Formula>,
    pub wanted: Wanted,
}

/// What is wanted besides the answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    Nothing,
    Explanation(Room),
    Models { symbols: Vec<Symbol>, one_wumpus: bool },
    Proof,
    Working,
}

/// It repeats its inquiry, so that it can be shown whole while the next one is being answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub inquiry: Inquiry,
    pub odds: Result<Option<Odds>, Conflict>,
    pub finding: Option<Result<Finding, Limit>>,
    /// `None` if there is no such thing, as with a proof of what is unknown.
    pub detail: Option<Result<Detail, Limit>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Detail {
    Explanation(Explanation),
    Models(Models),
    Proof(Proof),
    Working(Box<Working>),
}

impl Inquiry {
    pub fn report(self) -> Report {
        let mut report =
            Report { odds: self.board.odds(), inquiry: self, finding: None, detail: None };
        if let Ok(odds) = &report.odds {
            let Inquiry { board, question, wanted } = &report.inquiry;
            report.finding = question.as_ref().map(|question| Finding::of(board, question));
            report.detail = match wanted {
                Wanted::Nothing => None,
                Wanted::Explanation(room) => odds
                    .as_ref()
                    .map(|odds| Ok(Detail::Explanation(Explanation::on_board(board, odds, *room)))),
                Wanted::Models { symbols, one_wumpus } => {
                    Some(Models::of(board, symbols, *one_wumpus).map(Detail::Models))
                }
                Wanted::Proof => {
                    report.theorem().map(|theorem| Proof::of(board, &theorem).map(Detail::Proof))
                }
                Wanted::Working => question
                    .as_ref()
                    .map(|question| Ok(Detail::Working(Working::of(board, question)?.into()))),
            };
        }
        report
    }
}

impl Report {
    pub fn answer(&self) -> Option<(&Formula, &Finding)> {
        self.inquiry.question.as_ref().zip(self.finding.as_ref()?.as_ref().ok())
    }

    pub fn theorem(&self) -> Option<Formula> {
        self.answer().and_then(|(question, finding)| finding.theorem(question))
    }
}
