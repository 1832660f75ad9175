//! The analysis board: clues with no cave behind them.

use crate::cave::{Room, RoomSet};
use crate::formats::{WorldError, lines_of};
use crate::infer::{Odds, conflict};
use crate::rules::{PIT_CHANCE, Rules, Senses};
use crate::text::prose;
use crate::view::Survey;

use super::why::Explanation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub survey: Survey,
    pub pit_chance: f64,
}

impl Board {
    pub fn blank(rules: Rules) -> Self {
        Self { survey: Survey::blank(rules), pit_chance: PIT_CHANCE }
    }

    /// Reads rows of `?`, `E` or `O`, `B`, `S` and `*`.
    pub fn read(text: &str) -> Result<Self, WorldError> {
        let lines = lines_of(text)?;
        let (width, height) = (lines[0].cells().len(), lines.len());
        for line in &lines {
            let cells = line.cells();
            if let Some(stray) = cells.iter().find(|cell| !"?EOBS*".contains(**cell)) {
                return Err(line.wrong(format!(
                    "“{stray}” is not a room; use ? (unvisited), E or O (nothing), B, S or * (both)"
                )));
            } else if cells.len() != width {
                return Err(line.wrong(format!(
                    "this row has {} rooms, but the first has {width}",
                    cells.len()
                )));
            }
        }
        let mut board = Self::blank(Rules::textbook(width, height).map_err(WorldError::because)?);
        for (line, row) in lines.iter().zip(0..) {
            for (cell, column) in line.cells().into_iter().zip(0..).filter(|cell| cell.0 != '?') {
                board.set(Room::at(row, column), Some(("B*".contains(cell), "S*".contains(cell))));
            }
        }
        Ok(board)
    }

    /// Whether `room` had a breeze and a stench, or `None` for unvisited.
    pub fn set(&mut self, room: Room, clue: Option<(bool, bool)>) {
        let (breeze, stench) = clue.unwrap_or_default();
        self.survey.record(room, Senses { breezes: breeze.into(), stench, ..Senses::default() });
        if clue.is_none() {
            self.survey.visited.remove(room);
        }
    }

    /// The odds, or the rooms that conflict.
    pub fn odds(&self) -> Result<Odds, Explanation> {
        Odds::of_board(&self.survey, self.pit_chance).ok_or_else(|| {
            let rooms = conflict(&self.survey);
            let text = match prose::rooms(self.survey.rules, rooms, "and") {
                _ if rooms == RoomSet::EMPTY => {
                    "No cave fits these clues with that pit chance.".into()
                }
                names => format!("No cave fits: the clues in {names} conflict."),
            };
            Explanation { text, rooms }
        })
    }
}
