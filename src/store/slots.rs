//! The store: typed values under keys, and what is done when storage will not take them.

use rustc_hash::FxHashMap;

use super::notices::{Notice, Notices};
use super::reading::Reading;
use super::versioned::{self, Stored, Versioned};

/// Other sites may share this origin's storage.
pub const PREFIX: &str = "wumpus:";
/// Added to a key whose value cannot be read, to save beside that value instead of over it.
pub const DETOUR: char = '~';

/// A place that keeps strings: localStorage, in the page.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if there is no room.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn count(&self) -> usize;
}

/// Typed values over a `Storage` that may be missing, full, or hold what cannot be read.
pub struct Store {
    pub(super) storage: Option<Box<dyn Storage>>,
    /// What the storage would not take, so that play can go on.
    pub(super) unsaved: FxHashMap<String, String>,
    /// The last text of each kind that was sound. Checking a game means replaying it.
    known_sound: FxHashMap<String, String>,
    pub(super) notices: Notices,
    pub(super) has_replays_to_drop: bool,
    pub(super) recount: Option<Reading>,
}

/// The key that holds a value, or may be given it.
pub(super) struct Slot<T> {
    pub(super) key: String,
    pub(super) held: Option<Versioned<T>>,
}

impl Store {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Self {
        let (unsaved, known_sound, notices, recount) = Default::default();
        let mut store =
            Self { storage, unsaved, known_sound, notices, recount, has_replays_to_drop: true };
        store.recall_dismissals();
        if store.storage.is_none() {
            store.notices.report(Notice::Denied);
        }
        store
    }

    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        Some(self.slot(name).held?.value)
    }

    pub fn save<T: Stored>(&mut self, name: &str, value: &T) {
        let Slot { key, held } = self.slot::<T>(name);
        // A new key would make the sums look stale, and every game be read again.
        let totals = if held.is_none() && T::LEAVES_TOTALS { self.fresh_totals() } else { None };
        let text = versioned::encode(value, held.as_ref());
        self.known_sound.insert(T::KIND.into(), text.clone());
        self.write(key, text);
        if let Some(totals) = totals {
            self.save_totals(totals);
        }
    }

    pub(super) fn slot<T: Stored>(&mut self, name: &str) -> Slot<T> {
        let mut key = format!("{PREFIX}{}{name}", T::KIND);
        while let Some(text) = self.read(&key) {
            match self.decode(&text) {
                Some(held) => return Slot { key, held: Some(held) },
                None => key.push(DETOUR),
            }
        }
        Slot { key, held: None }
    }

    pub(super) fn decode<T: Stored>(&mut self, text: &str) -> Option<Versioned<T>> {
        let decoded = if self.known_sound.get(T::KIND).is_some_and(|sound| sound == text) {
            Versioned::decode_unchecked(text)
        } else {
            Versioned::decode(text)
        };
        decoded.inspect_err(|&why| self.notices.report_unreadable(text, why)).ok()
    }

    pub(super) fn read(&self, key: &str) -> Option<String> {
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
                self.notices.report(Notice::Full);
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
        self.notices.withdraw(Notice::Full);
    }

    /// Whether anything would be lost with the page.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// This game's keys.
    pub(super) fn keys(&self) -> Vec<String> {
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
