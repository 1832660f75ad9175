//! The record dialog's state: past games, and which of them are on show.

use crate::store::{Finished, Mode, PuzzleRecord};

const GAMES_AT_FIRST: usize = 25;

/// Every finished game, oldest first, and the modes that there are to choose from.
#[derive(PartialEq)]
pub struct Records {
    pub games: Vec<Finished>,
    /// The one whose record is on show comes first.
    pub modes: Vec<Mode>,
    pub puzzles: PuzzleRecord,
}

impl Records {
    /// The games of a mode that this version does not know are kept, but not listed.
    pub fn new(games: Vec<Finished>, current: Mode, puzzles: PuzzleRecord) -> Self {
        let mut keys = vec![current.key()];
        for game in &games {
            if !keys.contains(&game.record) {
                keys.push(game.record.clone());
            }
        }
        Self { games, modes: keys.iter().filter_map(|key| Mode::from_key(key)).collect(), puzzles }
    }

    pub fn games_of(&self, mode: Mode) -> Vec<&Finished> {
        let key = mode.key();
        self.games.iter().filter(|game| game.record == key).collect()
    }
}

#[derive(Clone)]
pub struct RecordPage {
    pub mode: Mode,
    pub games_shown: usize,
}

#[derive(Clone)]
pub enum RecordInput {
    Choose(Mode),
    ShowOlder,
}

impl RecordPage {
    pub fn of(mode: Mode) -> Self {
        Self { mode, games_shown: GAMES_AT_FIRST }
    }

    pub fn update(&mut self, input: RecordInput) {
        match input {
            RecordInput::Choose(mode) => self.mode = mode,
            RecordInput::ShowOlder => self.games_shown *= 2,
        }
    }
}
