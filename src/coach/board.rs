//! The analysis board: clues with no cave behind them.

use serde::{Deserialize, Serialize};

use super::why::Explanation;
use crate::cave::{Room, RoomSet};
use crate::formats::{WorldError, notebook};
use crate::infer::{Odds, conflict};
use crate::rules::{PIT_CHANCE, Rules, Senses};
use crate::view::Survey;

/// A walled cave's notebook, and the chance of a pit in each room.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub survey: Survey,
    pub pit_chance: f64,
}

/// What was sensed in a visited room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clue {
    pub breeze: bool,
    pub stench: bool,
}

/// No cave fits a board. These rooms' clues conflict; with none, the pit chance is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conflict(pub RoomSet);

/// What follows from a board, and for one room of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Possible { odds: Odds, explanation: Explanation },
    Impossible(Conflict),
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

    /// `None` for an unvisited room.
    pub fn clue(&self, room: Room) -> Option<Clue> {
        let Survey { visited, breezy, smelly, .. } = self.survey;
        let clue = Clue { breeze: breezy.contains(room), stench: smelly.contains(room) };
        visited.contains(room).then_some(clue)
    }

    pub fn set(&mut self, room: Room, clue: Option<Clue>) {
        let Clue { breeze, stench } = clue.unwrap_or_default();
        self.survey.record(room, Senses { breezes: breeze.into(), stench, ..Senses::default() });
        if clue.is_none() {
            self.survey.visited.remove(room);
        }
    }

    pub fn odds(&self) -> Result<Odds, Conflict> {
        Odds::of_board(&self.survey, self.pit_chance)
            .ok_or_else(|| Conflict(conflict(&self.survey)))
    }

    pub fn verdict(&self, room: Room) -> Verdict {
        match self.odds() {
            Ok(odds) => {
                let explanation = Explanation::of(&self.survey, &odds, room);
                Verdict::Possible { odds, explanation }
            }
            Err(conflict) => Verdict::Impossible(conflict),
        }
    }
}
