//! The logic lab's state: the board, the question, and what is being looked at.

mod address;
mod input;
mod reading;
mod scene;
mod tab;

pub use address::PLAIN_ADDRESS;
pub use input::LabInput;
pub use reading::ProofReading;
pub use tab::Tab;

use crate::coach::lab::{Inquiry, Wanted};
use crate::play::Undo;
use crate::reason::logic::parse::{self, SyntaxError};
use crate::reason::logic::{Board, Formula, Kind, Models, Problem, Symbol};
use crate::world::formats::{World, samples};
use crate::world::{Room, RoomSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    pub problem: Problem,
    pub selected: Room,
    pub tab: Tab,
    /// The rooms of what the pointer or the focus is on.
    pub pointed: RoomSet,
    /// The place of the sentence whose CNF is shown.
    pub opened: Option<usize>,
    /// While the proof is stepped through, how many resolutions have been made.
    pub resolutions: Option<usize>,
    /// The sentence that could not be told, and why.
    pub untold: Option<(String, SyntaxError)>,
    /// Why the last change was refused.
    pub error: Option<String>,
    /// A notebook that could not be read, kept in its box to be mended.
    rejected: Option<String>,
    undo: Undo<Problem>,
}

impl Default for Lab {
    /// The book's worked example, at its likeliest pit.
    fn default() -> Self {
        let board = Board::read(samples::WORKED_EXAMPLE).expect("the example is a board");
        Self {
            problem: Problem::on(board),
            selected: Room::at(2, 1),
            tab: Tab::Board,
            pointed: RoomSet::EMPTY,
            opened: None,
            resolutions: None,
            untold: None,
            error: None,
            rejected: None,
            undo: Undo::default(),
        }
    }
}

/// The board, if `text` can only be a notebook. Without a `?`, its lines might be commands.
pub fn plain_notebook(text: &str) -> Option<Board> {
    Board::read(text).ok().filter(|board| board.grid().height() > 1 && text.contains('?'))
}

pub fn is_world(text: &str) -> bool {
    // Both have `P` and `W`, but only a notebook has `?`.
    let is_notebook =
        Board::read(text).is_ok_and(|board| board.told.is_empty() || text.contains('?'));
    !is_notebook && World::read(text).is_ok()
}

impl Lab {
    pub fn board(&self) -> &Board {
        &self.problem.board
    }

    pub fn notebook(&self) -> String {
        self.rejected.clone().unwrap_or_else(|| self.board().to_notebook())
    }

    /// While the notebook's text is wrong, the map shows an earlier board, not the one that is meant.
    pub fn needs_mending(&self) -> bool {
        self.rejected.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.needs_mending() || self.undo.is_possible()
    }

    pub fn typed_question(&self) -> Result<Option<Formula>, SyntaxError> {
        let text = Some(&self.problem.question).filter(|text| !text.trim().is_empty());
        text.map(|text| parse::formula(text, self.board())).transpose()
    }

    /// What is asked while nothing is typed: whether the selected room has a pit.
    pub fn tapped_question(&self) -> Symbol {
        Kind::Pit.at(self.board().grid(), self.selected)
    }

    pub fn question(&self) -> Result<Formula, SyntaxError> {
        Ok(self.typed_question()?.unwrap_or(self.tapped_question().into()))
    }

    pub fn suggested_symbols(&self) -> Vec<Symbol> {
        Models::suggested_symbols(self.board(), self.question().ok().as_ref())
    }

    pub fn symbols(&self) -> Result<Vec<Symbol>, SyntaxError> {
        let typed = parse::symbols(&self.problem.symbols, self.board())?;
        Ok(if typed.is_empty() { self.suggested_symbols() } else { typed })
    }

    /// None is made about a board that is not the one in the notebook.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let wanted = match self.tab {
            Tab::Board => Wanted::Explanation(self.selected),
            Tab::Models => self.symbols().map_or(Wanted::Nothing, |symbols| Wanted::Models {
                symbols,
                one_wumpus: self.problem.one_wumpus,
            }),
            Tab::Proof => Wanted::Proof,
            Tab::Working => Wanted::Working,
            Tab::Sentences | Tab::Export => Wanted::Nothing,
        };
        let inquiry =
            Inquiry { board: self.board().clone(), question: self.question().ok(), wanted };
        (!self.needs_mending()).then_some(inquiry)
    }
}
