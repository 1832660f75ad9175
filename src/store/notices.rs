//! What the player should know about storage.

use super::Unreadable;
use crate::world::formats::CHECKSUM;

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

#[derive(Default)]
pub(super) struct Notices {
    pub shown: Vec<Notice>,
    /// Each unreadable value that has been met, by its checksum.
    pub unreadable: Vec<(u32, Notice)>,
    pub dismissed: Vec<u32>,
    /// Those that are dismissed for whatever the recount under way finds, too.
    pub being_dismissed: Vec<Notice>,
}

impl Notice {
    /// That nothing is being saved stays in sight for as long as it is true.
    pub fn can_be_dismissed(self) -> bool {
        !matches!(self, Self::Denied | Self::Full)
    }
}

impl Notices {
    pub fn report(&mut self, notice: Notice) {
        if !self.shown.contains(&notice) && !self.being_dismissed.contains(&notice) {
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
