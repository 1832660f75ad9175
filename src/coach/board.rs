//! The analysis board: clues with no cave behind them.

use crate::cave::{Room, RoomSet};
use crate::formats::{WorldError, notebook};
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

    pub fn read(text: &str) -> Result<Self, WorldError> {
        let (rules, clues) = notebook::read(text)?;
        let mut board = Self::blank(rules);
        clues.into_iter().for_each(|(room, senses)| board.survey.record(room, senses));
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
