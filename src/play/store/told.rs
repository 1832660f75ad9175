//! What is said or asked only once in a browser.

use serde::{Deserialize, Serialize};

use super::{Store, Stored};

/// From this many finished games, a record is worth asking the browser to keep.
const GAMES_WORTH_KEEPING: usize = 3;

/// What need not be said or asked again. It is about this browser, so it is not exported.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Told {
    /// The checksums of unreadable values whose notice was dismissed.
    pub unreadable: Vec<u32>,
    asked_to_persist: bool,
    tips: Vec<String>,
}

impl Stored for Told {
    const KIND: &str = "told";
}

impl Store {
    /// True once only for each tip.
    pub fn is_first_telling(&mut self, tip: &str) -> bool {
        let mut told: Told = self.load("").unwrap_or_default();
        if told.tips.iter().any(|known| known == tip) {
            return false;
        }
        told.tips.push(tip.into());
        self.save("", &told);
        true
    }

    /// True once only, since some browsers put the question to the player.
    pub fn should_ask_to_persist(&mut self) -> bool {
        let told: Told = self.load("").unwrap_or_default();
        if told.asked_to_persist || self.games_played() < GAMES_WORTH_KEEPING {
            return false;
        }
        self.save("", &Told { asked_to_persist: true, ..told });
        true
    }
}
