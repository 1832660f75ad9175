//! The lab's ways of looking at a board.

use crate::reason::logic::Problem;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Board,
    Sentences,
    Models,
    Proof,
    Working,
    Export,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Board, Self::Sentences, Self::Models, Self::Proof, Self::Working, Self::Export];

    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Sentences => "Sentences",
            Self::Models => "Models",
            Self::Proof => "Proof",
            Self::Working => "Working",
            Self::Export => "Export",
        }
    }

    pub(super) fn first_for(problem: &Problem) -> Self {
        if problem.one_wumpus {
            Self::Models
        } else if problem.question.is_empty() {
            Self::Board
        } else {
            Self::Proof
        }
    }
}
