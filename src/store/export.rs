//! The export file: stored values by key, exactly as they stood.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::aside::SetAside;
use super::chalk::{DescentRecord, SavedChalk, SolvedPuzzle};
use super::exercises::SavedExercises;
use super::reading::BATCH;
use super::records::Totals;
use super::slots::{DETOUR, PREFIX};
use super::told::Told;
use super::versioned::{self, Stored, Unreadable, Versioned};
use super::workshop::SavedWorkshop;
use super::{Finished, History, Mode, SavedGame, Settings, Store, UnfinishedDailies};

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
    Solved(String, SolvedPuzzle),
    SetAside(SetAside),
    Descent(DescentRecord),
    Workshop(SavedWorkshop),
    Exercises(SavedExercises),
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
            value(text).map(|solved| Self::Solved(number.into(), solved))
        } else {
            match name {
                DescentRecord::KIND => value(text).map(Self::Descent),
                SavedWorkshop::KIND => value(text).map(Self::Workshop),
                SavedExercises::KIND => value(text).map(Self::Exercises),
                Settings::KIND => value(text).map(Self::Settings),
                History::KIND => value(text).map(Self::History),
                UnfinishedDailies::KIND => value(text).map(Self::Dailies),
                SetAside::KIND => value(text).map(Self::SetAside),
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

/// The making of an export, a batch at a time.
pub struct Exporting {
    /// Each key and its text. They are copied at once, so that an erasure cannot cut the file short.
    unchecked: Vec<(String, String)>,
    export: Export,
}

impl Exporting {
    pub fn of(store: &Store) -> Self {
        let with_text = |key: String| store.read(&key).map(|text| (key, text));
        let unchecked = store.keys().into_iter().filter_map(with_text).collect();
        Self { unchecked, export: Export::default() }
    }

    /// Checks a batch. After the last, it returns the file.
    pub fn advance(&mut self) -> Option<String> {
        for _ in 0..BATCH {
            let Some((key, text)) = self.unchecked.pop() else {
                return Some(versioned::encode(&self.export, None));
            };
            match Entry::decode(&key, &text) {
                Some(Entry::Local) => None,
                Some(_) => self.export.wumpus.insert(key, text),
                None => self.export.unreadable.insert(key, text),
            };
        }
        None
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
impl Store {
    pub fn export(&self) -> String {
        let mut exporting = Exporting::of(self);
        std::iter::repeat_with(|| exporting.advance()).flatten().next().unwrap()
    }
}
