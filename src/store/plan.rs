//! What an import is going to write, and its report.

use rustc_hash::FxHashSet;

use super::{Mode, SavedGame};

/// Exactly what an import did, and what it left.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub new_games: usize,
    pub known_games: usize,
    /// Whether the new games only fitted without their replays.
    pub replays_left_out: bool,
    /// The modes whose game in progress is now the export's.
    pub taken_up: Vec<Mode>,
    /// The modes whose game in progress was left out, for one that is under way here.
    pub left_out: Vec<Mode>,
    /// The same two, for earlier days' unfinished daily caves.
    pub dailies_taken: usize,
    pub dailies_left_out: usize,
    pub chalk: ChalkImport,
    pub settings: Adoption,
    pub workshop: Adoption,
    /// Values from a later release that were stored, and those that would have replaced one.
    pub unknown_kept: usize,
    pub unknown_left_out: usize,
    /// False where storage is denied, so that it lasts only as long as the page.
    pub saved: bool,
}

/// What an import did with chalk caves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChalkImport {
    pub puzzles_solved: usize,
    /// Caves that are now as far on as in the export, and those that were played differently here.
    pub taken: usize,
    pub left_out: usize,
    pub descent_improved: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Adoption {
    #[default]
    Alike,
    Taken,
    /// The player has their own here.
    LeftOut,
}

/// What an import is going to write.
#[derive(Default)]
pub(super) struct Plan {
    pub games: Vec<Write>,
    pub others: Vec<Write>,
    pub game_ids: FxHashSet<String>,
    /// The export's unfinished daily games that are not yet placed.
    pub dailies: Vec<SavedGame>,
    pub report: Imported,
}

pub(super) struct Write {
    pub key: String,
    pub text: String,
}
