//! What the player should know about storage, and what they have been told already.

use serde::{Deserialize, Serialize};

use super::{Store, Stored, Unreadable};
use crate::formats::CHECKSUM;

/// From this many finished games, a record is worth asking the browser to keep.
const GAMES_WORTH_KEEPING: usize = 3;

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

/// What need not be said or asked again. It is about this browser, so it is not exported.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Told {
    /// The checksums of unreadable values whose notice was dismissed.
    unreadable: Vec<u32>,
    asked_to_persist: bool,
    tips: Vec<String>,
}

impl Stored for Told {
    const KIND: &str = "told";
}

#[derive(Default)]
pub(super) struct Notices {
    pub shown: Vec<Notice>,
    /// Each unreadable value that has been met, by its checksum.
    unreadable: Vec<(u32, Notice)>,
    dismissed: Vec<u32>,
}

impl Notice {
    /// That nothing is being saved stays in sight for as long as it is true.
    pub fn can_be_dismissed(self) -> bool {
        !matches!(self, Self::Denied | Self::Full)
    }
}

impl Notices {
    pub fn report(&mut self, notice: Notice) {
        if !self.shown.contains(&notice) {
            self.shown.push(notice);
        }
    }

    pub fn withdraw(&mut self, notice: Notice) {
        self.shown.retain(|&shown| shown != notice);
    }

    pub fn report_unreadable(&mut self, text: &str, why: Unreadable) {
        let notice = if why == Unreadable::Newer { Notice::Newer } else { Notice::Damaged };
        let found = (CHECKSUM.checksum(text.as_bytes()), notice);
        if !self.unreadable.contains(&found) && !self.dismissed.contains(&found.0) {
            self.unreadable.push(found);
            self.report(notice);
        }
    }
}

impl Store {
    pub fn notices(&self) -> &[Notice] {
        &self.notices.shown
    }

    pub(super) fn recall_dismissals(&mut self) {
        let dismissed = self.load::<Told>("").unwrap_or_default().unreadable;
        // The list may itself lie beside a damaged one, so it is read again with that in mind.
        self.notices = Notices { dismissed, ..Notices::default() };
        self.load::<Told>("");
    }

    /// The notice comes back only for a value that it was not about.
    pub fn dismiss(&mut self, notice: Notice) {
        // Finished games are not read at start-up, and their damage is part of what is dismissed.
        self.games();
        self.notices.withdraw(notice);
        let mut told: Told = self.load("").unwrap_or_default();
        let about = self.notices.unreadable.iter().filter(|(_, about)| *about == notice);
        told.unreadable.extend(about.map(|(checksum, _)| checksum));
        self.save("", &told);
    }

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
