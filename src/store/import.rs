//! Adding an export to what is stored. It is taken whole, or it changes nothing.

use itertools::Itertools;

use super::export::{Entry, Export};
use super::plan::{Imported, Plan, Writes};
use super::records::without_replay;
use super::{Mode, Store, Unreadable, Versioned};
use crate::world::formats::clipped;

/// Several times what any browser lets a site store.
pub const MAX_IMPORT_BYTES: usize = 20 * 1024 * 1024;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is over 20 MB, too large to be an export. Nothing has changed.")]
    TooLarge,
    #[error("That file is not a Wumpus export, or has been cut short. Nothing has changed.")]
    NotAnExport,
    #[error("That export comes from a newer version of the game. Nothing has changed.")]
    Newer,
    #[error("The entry “{0}” in that export is damaged. Nothing has changed.")]
    Damaged(String),
    #[error("This browser’s storage has no room for that export. Nothing has changed.")]
    NoRoom,
}

impl Store {
    pub fn import(&mut self, file: &str) -> Result<Imported, ImportError> {
        let mut entries = read_export(file)?;
        entries.sort_by(|one, other| one.turn().cmp(&other.turn()));
        let records = entries.iter().filter_map(|read| match &read.entry {
            Entry::Finished(game) => Some(&game.record),
            _ => None,
        });
        let modes: Vec<Mode> = records.unique().filter_map(|key| Mode::from_key(key)).collect();
        let mut plan = Plan::new(self);
        for Exported { key, text, entry } in entries {
            plan.add(key, text, entry);
        }
        plan.note_games_overtaken(&modes);
        let Plan { mut writes, mut report, .. } = plan;
        if !self.write_all(&writes) {
            for text in writes.games.values_mut() {
                *text = without_replay(text).expect("it was read as a finished game");
            }
            report.replays_left_out = true;
            if !self.write_all(&writes) {
                return Err(ImportError::NoRoom);
            }
        }
        Ok(Imported { saved: self.storage.is_some(), ..report })
    }

    /// Writes them all or, if there is no room for that, puts everything back.
    fn write_all(&mut self, writes: &Writes) -> bool {
        let writes = writes.games.iter().chain(&writes.others);
        let Some(storage) = &mut self.storage else {
            self.unsaved.extend(writes.map(|(key, text)| (key.clone(), text.clone())));
            return true;
        };
        let mut replaced: Vec<(&String, Option<String>)> = Vec::new();
        for (key, text) in writes {
            replaced.push((key, storage.get(key)));
            if !storage.set(key, text) {
                for (key, old) in replaced.into_iter().rev() {
                    match old {
                        Some(old) => drop(storage.set(key, &old)),
                        None => storage.remove(key),
                    }
                }
                return false;
            }
        }
        for (key, _) in replaced {
            self.unsaved.remove(key);
        }
        self.has_replays_to_drop = true;
        true
    }
}

struct Exported {
    key: String,
    text: String,
    entry: Entry,
}

impl Exported {
    /// Endings come before the games in hand, and those before the games that were set aside.
    fn turn(&self) -> (u8, &str) {
        let rank = match self.entry {
            Entry::Finished(_) => 0,
            Entry::Dailies(_) | Entry::SetAside(_) => 2,
            _ => 1,
        };
        (rank, &self.key)
    }
}

fn read_export(file: &str) -> Result<Vec<Exported>, ImportError> {
    if file.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let export = Versioned::<Export>::decode(file).map_err(|why| match why {
        Unreadable::Damaged => ImportError::NotAnExport,
        Unreadable::Newer => ImportError::Newer,
    })?;
    let read = |(key, text): (String, String)| match Entry::decode(&key, &text) {
        Some(entry) => Ok(Exported { key, text, entry }),
        None => Err(ImportError::Damaged(clipped(&key))),
    };
    export.value.wumpus.into_iter().map(read).collect()
}
