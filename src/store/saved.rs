//! The kinds of stored value.

use serde::{Deserialize, Serialize};

use super::playthrough::{Playthrough, Stake, add_marks};
use super::{Mode, Stored};
use crate::world::{Game, Mark, MarkEvent, Notes, Outcome, Replay};

/// A game in progress, or just ended and still on screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    pub replay: Replay,
    /// Each mark, after its room's name.
    #[serde(default)]
    pub notes: Vec<(String, Mark)>,
    #[serde(default)]
    pub aided: bool,
    #[serde(default, rename = "chalkings")]
    pub mark_events: Vec<MarkEvent>,
}

impl SavedGame {
    pub fn game(&self) -> Option<(Game, Notes)> {
        let game = self.replay.game()?;
        let notes = Notes::from_names(&self.notes, game.view().rules())?;
        Some((game, notes))
    }

    pub fn is_over(&self) -> bool {
        self.replay.game().is_none_or(|game| game.view().is_over())
    }
}

impl Playthrough for SavedGame {
    fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id
    }

    fn extends(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.replay.extends(&earlier.replay)
    }

    fn stake(&self) -> Stake {
        if self.replay.moves.is_empty() && self.notes.is_empty() {
            Stake::Untouched
        } else if self.is_over() {
            Stake::Ended
        } else {
            Stake::UnderWay
        }
    }

    fn is_worth_setting_aside(&self) -> bool {
        self.stake() == Stake::UnderWay
    }

    fn take_annotations(&mut self, other: &Self) -> bool {
        self.aided |= other.aided;
        other
            .game()
            .is_none_or(|(game, _)| add_marks(&mut self.notes, &other.notes, game.view().rules()))
    }
}

impl Stored for SavedGame {
    const KIND: &str = "play:";

    fn is_sound(&self) -> bool {
        self.game().is_some()
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id
    }
}

/// The daily caves that were begun, and then left for another day's.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UnfinishedDailies {
    pub games: Vec<SavedGame>,
}

impl Stored for UnfinishedDailies {
    const KIND: &str = "dailies";
}

/// A game on record. Each has a key of its own, so that two tabs cannot overwrite each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub id: String,
    /// The key of its `Mode`, which this version may not know.
    pub record: String,
    /// When it ended, in milliseconds since 1970.
    pub at: i64,
    pub outcome: Outcome,
    pub won: bool,
    pub score: i32,
    #[serde(default)]
    pub aided: bool,
    /// Hundredths of a point of expected score given up, once a solved game has been rated.
    pub given_up: Option<i64>,
    /// Gone if storage ran short.
    pub replay: Option<Replay>,
}

impl Stored for Finished {
    const KIND: &str = "game:";
    const LEAVES_TOTALS: bool = false;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the device.
    pub dark: Option<bool>,
    pub by_hand: bool,
    pub centred: bool,
    pub odds: bool,
    /// The id of the one game that the odds were asked for in, since they flag it.
    pub odds_in: Option<String>,
    pub sound: bool,
    /// The key of the mode being played.
    pub mode: String,
    /// The key of the last mode that repeats, where “new” leads from those that do not.
    pub dealer: String,
    /// The address of the Puzzle or the Descent, if that was played last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_chalk: Option<String>,
    /// It goes with a shared result.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hides_clock: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            by_hand: false,
            centred: true,
            odds: false,
            odds_in: None,
            sound: true,
            mode: Mode::CLASSIC.key(),
            dealer: Mode::CLASSIC.key(),
            last_chalk: None,
            name: String::new(),
            hides_clock: false,
        }
    }
}

impl Stored for Settings {
    const KIND: &str = "settings";
}

/// Typed lines, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub lines: Vec<String>,
}

impl History {
    pub(super) const KEPT: usize = 100;

    pub fn push(&mut self, line: &str) {
        self.lines.push(line.into());
        self.lines.drain(..self.lines.len().saturating_sub(Self::KEPT));
    }
}

impl Stored for History {
    const KIND: &str = "history";
}
