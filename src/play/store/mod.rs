//! Everything that outlasts a visit. `docs/formats.md` describes the keys.

mod export;
mod import;
mod records;
mod saved;
mod versioned;

use rustc_hash::FxHashMap;

pub use import::{ImportError, Imported, MAX_IMPORT_BYTES, SettingsImport};
pub use saved::{Finished, History, SavedGame, Settings};
use versioned::{Stored, Unreadable, Versioned};

/// Other sites may share this origin's storage.
const PREFIX: &str = "wumpus:";
/// Added to a key whose value cannot be read, to save beside that value instead of over it.
const DETOUR: char = '~';

/// A place that keeps strings: localStorage, in the page.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if there is no room.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn count(&self) -> usize;
}

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Notice {
    #[error("Not saving: this browser denies storage. You can play on, and export from Settings.")]
    Denied,
    #[error(
        "Not saving: this browser’s storage is full. You can play on, and export from Settings."
    )]
    Full,
    #[error("Storage ran short, so your oldest replays were dropped. Every score is kept.")]
    ReplaysDropped,
    #[error("Some saved data could not be read. It is kept untouched, and is part of any export.")]
    Damaged,
    #[error("Some saved data comes from a newer version. It is kept untouched; reload to update.")]
    Newer,
}

impl Notice {
    /// That nothing is being saved stays in sight for as long as it is true.
    pub fn can_be_dismissed(self) -> bool {
        !matches!(self, Self::Denied | Self::Full)
    }
}

/// Typed values over a `Storage` that may be missing, full, or hold what cannot be read.
pub struct Store {
    storage: Option<Box<dyn Storage>>,
    /// What the storage would not take, so that play can go on.
    unsaved: FxHashMap<String, String>,
    /// The last text of each kind that was sound. Checking a game means replaying it.
    known_sound: FxHashMap<&'static str, String>,
    notices: Vec<Notice>,
    has_replays_to_drop: bool,
}

/// The key that holds a value, or may be given it.
struct Slot<T> {
    key: String,
    held: Option<Versioned<T>>,
}

impl Store {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Self {
        let notices = if storage.is_none() { vec![Notice::Denied] } else { Vec::new() };
        let (unsaved, known_sound) = Default::default();
        Self { storage, unsaved, known_sound, notices, has_replays_to_drop: true }
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn report(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        Some(self.slot(name).held?.value)
    }

    pub fn save<T: Stored>(&mut self, name: &str, value: &T) {
        let Slot { key, held } = self.slot::<T>(name);
        // A new key would make the sums look stale, and every game be read again.
        let totals = if held.is_none() && T::LEAVES_TOTALS { self.fresh_totals() } else { None };
        let text = versioned::encode(value, held.as_ref());
        self.known_sound.insert(T::KIND, text.clone());
        self.write(key, text);
        if let Some(totals) = totals {
            self.save_totals(totals);
        }
    }

    fn slot<T: Stored>(&mut self, name: &str) -> Slot<T> {
        let mut key = format!("{PREFIX}{}{name}", T::KIND);
        while let Some(text) = self.read(&key) {
            match self.decode(&text) {
                Some(held) => return Slot { key, held: Some(held) },
                None => key.push(DETOUR),
            }
        }
        Slot { key, held: None }
    }

    fn decode<T: Stored>(&mut self, text: &str) -> Option<Versioned<T>> {
        let decoded = if self.known_sound.get(T::KIND).is_some_and(|sound| sound == text) {
            Versioned::decode_unchecked(text)
        } else {
            Versioned::decode(text)
        };
        match decoded {
            Ok(decoded) => return Some(decoded),
            Err(Unreadable::Damaged) => self.report(Notice::Damaged),
            Err(Unreadable::Newer) => self.report(Notice::Newer),
        }
        None
    }

    fn read(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).cloned().or_else(|| self.storage.as_ref()?.get(key))
    }

    fn write(&mut self, key: String, text: String) {
        if self.storage.is_some() && self.write_making_room(&key, &text) {
            self.unsaved.remove(&key);
            self.retry_unsaved();
        } else {
            self.unsaved.insert(key, text);
        }
    }

    fn write_making_room(&mut self, key: &str, text: &str) -> bool {
        while !self.storage.as_mut().is_some_and(|storage| storage.set(key, text)) {
            if !self.drop_old_replays() {
                self.report(Notice::Full);
                return false;
            }
        }
        true
    }

    /// It stops at the first that still does not fit, so that a backlog never slows each write.
    fn retry_unsaved(&mut self) {
        while let Some((key, text)) = self.unsaved.iter().next() {
            let (key, text) = (key.clone(), text.clone());
            if !self.write_making_room(&key, &text) {
                return;
            }
            self.unsaved.remove(&key);
        }
        self.notices.retain(|&notice| notice != Notice::Full);
    }

    /// This game's keys.
    fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.as_ref().map_or(Vec::new(), |storage| storage.keys());
        keys.retain(|key| key.starts_with(PREFIX) && !self.unsaved.contains_key(key));
        keys.extend(self.unsaved.keys().cloned());
        keys
    }

    /// Forgets everything of this game's, and nothing else.
    pub fn reset(&mut self) {
        let keys = self.keys();
        if let Some(storage) = &mut self.storage {
            keys.iter().for_each(|key| storage.remove(key));
        }
        *self = Self::new(self.storage.take());
    }
}
