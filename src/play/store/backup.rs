//! Export and import.

use rustc_hash::FxHashMap;

use super::ledger::Totals;
use super::{DETOUR, Finished, History, PREFIX, SavedGame, Settings, Store, Stored, Unreadable};
use crate::play::Mode;

/// Several times what any browser lets a site store.
pub const MAX_BACKUP_BYTES: usize = 20 * 1024 * 1024;

/// Stored values by key, exactly as they stood.
#[derive(Default, miniserde::Serialize, miniserde::Deserialize)]
struct Backup {
    wumpus: FxHashMap<String, String>,
    /// What could not be read. It is for the player to keep, and is not imported.
    unreadable: FxHashMap<String, String>,
}

impl Stored for Backup {
    const KIND: &str = "";
}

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
}

#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub games: usize,
    /// Games in progress that were left out because one of the same kind is under way here.
    pub left_out: usize,
}

enum Item {
    Finished(Finished),
    Play(Mode, SavedGame),
    Settings(Settings),
    History(History),
}

impl Item {
    fn decode(key: &str, text: &str) -> Option<Self> {
        let name = key.strip_prefix(PREFIX)?.trim_end_matches(DETOUR);
        Some(match name.strip_prefix(SavedGame::KIND) {
            Some(mode) => Self::Play(Mode::from_key(mode)?, Stored::decode(text).ok()?),
            None if name == Settings::KIND => Self::Settings(Stored::decode(text).ok()?),
            None if name == History::KIND => Self::History(Stored::decode(text).ok()?),
            None => Self::Finished(Stored::decode(text).ok()?),
        })
    }
}

impl Store {
    pub fn export(&self) -> String {
        let mut backup = Backup::default();
        for key in self.keys() {
            let text = self.read(&key).unwrap_or_default();
            if Item::decode(&key, &text).is_some() {
                backup.wumpus.insert(key, text);
            } else if Totals::decode(&text).is_err() {
                backup.unreadable.insert(key, text);
            }
        }
        backup.encode()
    }

    /// Adds what an export holds and this store lacks. A bad file changes nothing.
    pub fn import(&mut self, file: &str) -> Result<Imported, ImportError> {
        if file.len() > MAX_BACKUP_BYTES {
            return Err(ImportError::TooLarge);
        }
        let backup = Backup::decode(file).map_err(|why| match why {
            Unreadable::Damaged => ImportError::NotAnExport,
            Unreadable::Newer => ImportError::Newer,
        })?;
        let damaged = |key: &str| ImportError::Damaged(crate::text::prose::clipped(key));
        let items = backup
            .wumpus
            .iter()
            .map(|(key, text)| Item::decode(key, text).ok_or_else(|| damaged(key)));
        let mut imported = Imported::default();
        let (finished, others): (Vec<Item>, Vec<Item>) = items
            .collect::<Result<Vec<Item>, _>>()?
            .into_iter()
            .partition(|item| matches!(item, Item::Finished(_)));
        let is_newcomer = self.tallies().is_empty();
        for item in finished.into_iter().chain(others) {
            self.adopt(item, is_newcomer, &mut imported);
        }
        Ok(imported)
    }

    /// Only a newcomer's untouched deal gives way. Anyone else could skip a bad start by it.
    fn adopt(&mut self, item: Item, is_newcomer: bool, imported: &mut Imported) {
        match item {
            Item::Finished(game) if self.load::<Finished>(&game.id).is_some() => {}
            Item::Finished(game) => {
                self.save(&game.id, &game);
                imported.games += 1;
            }
            Item::Play(mode, theirs) => {
                let is_over =
                    |game: &SavedGame| game.session().is_none_or(|session| session.is_over());
                match self.load::<SavedGame>(&mode.key()) {
                    Some(ours) if ours.id == theirs.id => {}
                    Some(ours)
                        if !(is_over(&ours) || is_newcomer && ours.replay.moves.is_empty()) =>
                    {
                        imported.left_out += usize::from(!is_over(&theirs));
                    }
                    // A fresh deal must not be escaped by importing an old ending.
                    Some(_) if self.load::<Finished>(&theirs.id).is_some() => {}
                    _ => self.save(&mode.key(), &theirs),
                }
            }
            Item::Settings(settings) => self.save("", &settings),
            Item::History(mut history) => {
                let ours: History = self.load("").unwrap_or_default();
                history.lines.retain(|line| !ours.lines.contains(line));
                ours.lines.iter().for_each(|line| history.push(line));
                self.save("", &history);
            }
        }
    }
}
