//! The analysis board's state: the clues, and the room that is asked about.

use crate::cave::Room;
use crate::coach::board::{Board, Clue};
use crate::formats::samples;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardForm {
    pub board: Board,
    pub selected: Room,
    /// Why the last change was refused.
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum BoardInput {
    Select(Room),
    /// `None` makes the selected room unvisited.
    Set(Option<Clue>),
    Width(usize),
    Height(usize),
    PitPercent(usize),
    Clear,
    Example,
}

impl Default for BoardForm {
    /// The book's worked example, at the room that the book asks about.
    fn default() -> Self {
        let board = Board::read(samples::WORKED_EXAMPLE).expect("the example is a board");
        Self { board, selected: Room::at(2, 1), error: None }
    }
}

impl BoardForm {
    pub fn update(&mut self, input: BoardInput) {
        let grid = self.board.survey.grid();
        self.error = None;
        match input {
            BoardInput::Select(room) => self.selected = room,
            BoardInput::Set(clue) => self.board.set(self.selected, clue),
            BoardInput::Width(width) => self.resize(width, grid.height().into()),
            BoardInput::Height(height) => self.resize(grid.width().into(), height),
            BoardInput::PitPercent(percent @ ..=100) => {
                self.board.pit_chance = percent as f64 / 100.0
            }
            BoardInput::PitPercent(_) => self.error = Some("A chance is from 0 to 100%.".into()),
            BoardInput::Clear => self.board.survey = Board::blank(self.board.survey.rules).survey,
            BoardInput::Example => *self = Self::default(),
        }
    }

    /// Each clue keeps its `x,y`, if that still fits.
    fn resize(&mut self, width: usize, height: usize) {
        let rules = match Rules::textbook(width, height) {
            Ok(rules) => rules,
            Err(error) => return self.error = Some(format!("No such board: {error}.")),
        };
        let old = self.board;
        self.board.survey = Board::blank(rules).survey;
        for room in old.survey.visited.iter() {
            if let Some(kept) = self.board.survey.grid().same_xy(old.survey.grid(), room) {
                self.board.set(kept, old.clue(room));
            }
        }
        self.selected = rules.usual_start();
    }
}
