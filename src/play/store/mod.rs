//! Everything that outlasts a visit. `docs/formats.md` describes the keys.

mod backup;
mod ledger;
mod saved;

use rustc_hash::FxHashMap;

pub use backup::{ImportError, MAX_BACKUP_BYTES};
pub use saved::{Finished, History, Replay, SavedGame, Settings};
use saved::{Stored, Unreadable};

/// Other sites may share this origin's storage.
const PREFIX: &str = "wumpus:";
/// Added to a key whose value cannot be read, to save beside that value instead of over it.
const DETOUR: char = '~';

/// A place that keeps strings: localStorage, in the page.
pub trait Shelf {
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

pub struct Store {
    shelf: Option<Box<dyn Shelf>>,
    /// What the shelf would not take, so that play can go on.
    unsaved: FxHashMap<String, String>,
    /// What was saved last, by its kind. Checking a game means replaying it, which this text can be spared.
    last_saved: FxHashMap<String, String>,
    notices: Vec<Notice>,
    nothing_to_shed: bool,
}

impl Store {
    pub fn new(shelf: Option<Box<dyn Shelf>>) -> Self {
        let notices = if shelf.is_none() { vec![Notice::Denied] } else { Vec::new() };
        let (unsaved, last_saved) = Default::default();
        Self { shelf, unsaved, last_saved, notices, nothing_to_shed: false }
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
        self.locate(name).1
    }

    pub fn save<T: Stored>(&mut self, name: &str, value: &T) {
        let (key, old) = self.locate::<T>(name);
        // A new key would make the sums look stale, and every game be read again.
        let totals = if old.is_none() && T::LEAVES_TOTALS { self.fresh_totals() } else { None };
        let text = value.encode();
        self.last_saved.insert(T::KIND.into(), text.clone());
        self.write(key, text);
        if let Some(totals) = totals {
            self.stamp(totals);
        }
    }

    /// The key that holds `name`, or may be given it, and its value.
    fn locate<T: Stored>(&mut self, name: &str) -> (String, Option<T>) {
        let mut key = format!("{PREFIX}{}{name}", T::KIND);
        while let Some(text) = self.read(&key) {
            match self.decode(&text) {
                Some(value) => return (key, Some(value)),
                None => key.push(DETOUR),
            }
        }
        (key, None)
    }

    fn decode<T: Stored>(&mut self, text: &str) -> Option<T> {
        let is_ours = self.last_saved.get(T::KIND).is_some_and(|saved| saved == text);
        let report = |why: &Unreadable| match why {
            Unreadable::Damaged => self.report(Notice::Damaged),
            Unreadable::Newer => self.report(Notice::Newer),
        };
        if is_ours { T::parse(text) } else { T::decode(text) }.inspect_err(report).ok()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).cloned().or_else(|| self.shelf.as_ref()?.get(key))
    }

    fn write(&mut self, key: String, text: String) {
        self.unsaved.insert(key, text);
        if self.shelf.is_none() {
            return;
        }
        while !self.flush() {
            if !self.shed_replays() {
                return self.report(Notice::Full);
            }
        }
        self.notices.retain(|&notice| notice != Notice::Full);
    }

    /// Shelves what it can, and tells whether that was all.
    fn flush(&mut self) -> bool {
        if let Some(shelf) = &mut self.shelf {
            self.unsaved.retain(|key, text| !shelf.set(key, text));
        }
        self.unsaved.is_empty()
    }

    /// This game's keys.
    fn keys(&self) -> Vec<String> {
        let mut keys = self.shelf.as_ref().map_or(Vec::new(), |shelf| shelf.keys());
        keys.retain(|key| key.starts_with(PREFIX) && !self.unsaved.contains_key(key));
        keys.extend(self.unsaved.keys().cloned());
        keys
    }

    /// Forgets everything of this game's, and nothing else.
    pub fn reset(&mut self) {
        let keys = self.keys();
        if let Some(shelf) = &mut self.shelf {
            keys.iter().for_each(|key| shelf.remove(key));
        }
        *self = Self::new(self.shelf.take());
    }
}
