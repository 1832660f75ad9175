//! Telling a board sentences, and marking a known hazard, which is to tell it one.

use super::limits::TOLD_SENTENCES;
use super::parse::{self, SyntaxError};
use super::{Board, Kind, Told};
use crate::world::Room;

impl Board {
    /// A sentence that it has been told already changes nothing.
    pub fn tell(&mut self, text: &str) -> Result<(), SyntaxError> {
        let formula = parse::formula(text, self)?;
        if self.told.iter().any(|told| told.formula == formula) {
            return Ok(());
        } else if self.told.len() >= TOLD_SENTENCES {
            let message =
                format!("a knowledge base can be told at most {TOLD_SENTENCES} sentences");
            return Err(SyntaxError { at: 0..text.chars().count(), message });
        }
        self.told.push(Told { text: text.trim().into(), formula });
        Ok(())
    }

    pub fn mark(&mut self, hazard: Kind, room: Room, is_there: bool) {
        let symbol = hazard.at(self.grid(), room);
        if !is_there {
            self.told.retain(|told| told.formula != symbol.into());
        } else if !self.is_marked(hazard, room) {
            self.told.push(symbol.into());
        }
    }

    /// Whether what it was told can still be said, after a change to its size or its wumpus.
    pub fn check_told(&self) -> Result<(), String> {
        for Told { text, .. } in &self.told {
            parse::formula(text, self).map_err(|fault| format!("in a told sentence, {fault}"))?;
        }
        Ok(())
    }
}
