//! The export file: stored values by key, exactly as they stood.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::chalk::{DescentRecord, SavedChalk, SolvedPuzzle};
use super::records::Totals;
use super::told::Told;
use super::versioned::{self, Stored, Unreadable, Versioned};
use super::workshop::SavedWorkshop;
use super::{DETOUR, Finished, History, PREFIX, SavedGame, Settings, Store, UnfinishedDailies};
use crate::play::Mode;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Export {
    pub wumpus: FxHashMap<String, String>,
    /// What could not be read. It is for the player to keep, and is not imported.
    #[serde(default)]
    unreadable: FxHashMap<String, String>,
}

impl Stored for Export {
    const KIND: &str = "";
}

/// One stored value, told by its key.
pub(super) enum Entry {
    Finished(Finished),
    InProgress(Mode, SavedGame),
    Settings(Settings),
    History(History),
    Dailies(UnfinishedDailies),
    /// With the name that it is saved under.
    Chalk(String, SavedChalk),
    /// By the puzzle's number.
    Solved(String),
    Descent(DescentRecord),
    Workshop(SavedWorkshop),
    /// It is about this browser alone, and is not exported.
    Local,
    /// Of a kind, mode or version that a later release has added. It is carried along unread.
    Unknown,
}

impl Entry {
    /// `None` if it is damaged.
    pub fn decode(key: &str, text: &str) -> Option<Self> {
        let name = key.strip_prefix(PREFIX)?.trim_end_matches(DETOUR);
        let entry = if name.starts_with(Finished::KIND) {
            value(text).map(Self::Finished)
        } else if let Some(mode) = name.strip_prefix(SavedGame::KIND).and_then(Mode::from_key) {
            value(text).map(|game| Self::InProgress(mode, game))
        } else if let Some(slot) = name.strip_prefix(SavedChalk::KIND) {
            value(text).map(|saved| Self::Chalk(slot.into(), saved))
        } else if let Some(number) = name.strip_prefix(SolvedPuzzle::KIND) {
            value::<SolvedPuzzle>(text).map(|_| Self::Solved(number.into()))
        } else {
            match name {
                DescentRecord::KIND => value(text).map(Self::Descent),
                SavedWorkshop::KIND => value(text).map(Self::Workshop),
                Settings::KIND => value(text).map(Self::Settings),
                History::KIND => value(text).map(Self::History),
                UnfinishedDailies::KIND => value(text).map(Self::Dailies),
                Told::KIND => value::<Told>(text).map(|_| Self::Local),
                Totals::KIND => value::<Totals>(text).map(|_| Self::Local),
                _ => versioned::migrated(text, &[]).map(|_| Self::Unknown),
            }
        };
        match entry {
            Ok(entry) => Some(entry),
            Err(Unreadable::Newer) => Some(Self::Unknown),
            Err(Unreadable::Damaged) => None,
        }
    }
}

fn value<T: Stored>(text: &str) -> Result<T, Unreadable> {
    Ok(Versioned::decode(text)?.value)
}

impl Store {
    pub fn export(&self) -> String {
        let mut export = Export::default();
        for key in self.keys() {
            let text = self.read(&key).unwrap_or_default();
            match Entry::decode(&key, &text) {
                Some(Entry::Local) => None,
                Some(_) => export.wumpus.insert(key, text),
                None => export.unreadable.insert(key, text),
            };
        }
        versioned::encode(&export, None)
    }
}
