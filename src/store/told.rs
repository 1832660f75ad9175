//! What is said or asked only once in a browser.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::notices::{Notice, Notices};
use super::{Store, Stored};
use crate::chalk::Challenge;

/// From this many finished games and puzzles, a record is worth asking the browser to keep.
const GAMES_WORTH_KEEPING: usize = 3;

const CHALLENGES_KEPT: usize = 30;

/// What need not be said or asked again, and what friends have said. It is about this browser, so it is not exported.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Told {
    /// The checksums of unreadable values whose notice was dismissed.
    unreadable: Vec<u32>,
    asked_to_persist: bool,
    tips: Vec<String>,
    /// The codes of the challenges that links have brought, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    challenges: Vec<String>,
    /// Those that were shared from here, which are no challenge when their links are opened.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sent: Vec<String>,
}

impl Stored for Told {
    const KIND: &str = "told";
}

fn put_first(codes: &mut Vec<String>, code: String) {
    codes.retain(|known| *known != code);
    codes.insert(0, code);
    codes.truncate(CHALLENGES_KEPT);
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
        self.note_dismissal(notice);
        // Finished games are not read at start-up, and their damage is part of what is dismissed.
        if notice != Notice::ReplaysDropped {
            self.notices.being_dismissed.push(notice);
            self.begin_recount();
            self.continue_recount();
        }
    }

    pub(super) fn note_dismissal(&mut self, notice: Notice) {
        self.notices.withdraw(notice);
        let mut told: Told = self.load("").unwrap_or_default();
        let about = self.notices.unreadable.iter().filter(|(_, about)| *about == notice);
        told.unreadable.extend(about.map(|(checksum, _)| checksum));
        told.unreadable = told.unreadable.into_iter().unique().collect();
        self.save("", &told);
    }

    pub fn has_told(&mut self, tip: &str) -> bool {
        self.load::<Told>("").is_some_and(|told| told.tips.iter().any(|known| known == tip))
    }

    /// True once only for each tip.
    pub fn is_first_telling(&mut self, tip: &str) -> bool {
        if self.has_told(tip) {
            return false;
        }
        let mut told: Told = self.load("").unwrap_or_default();
        told.tips.push(tip.into());
        self.save("", &told);
        true
    }

    pub fn keep_challenge(&mut self, challenge: &Challenge) {
        let mut told: Told = self.load("").unwrap_or_default();
        if !told.sent.contains(&challenge.code()) {
            put_first(&mut told.challenges, challenge.code());
            self.save("", &told);
        }
    }

    pub fn note_challenge_sent(&mut self, challenge: &Challenge) {
        let mut told: Told = self.load("").unwrap_or_default();
        put_first(&mut told.sent, challenge.code());
        self.save("", &told);
    }

    pub fn challenges(&mut self) -> Vec<Challenge> {
        let codes = self.load::<Told>("").unwrap_or_default().challenges;
        codes.iter().filter_map(|code| Challenge::from_code(code)).collect()
    }

    /// True once only, since some browsers put the question to the player.
    pub fn should_ask_to_persist(&mut self, puzzles_solved: usize) -> bool {
        let told: Told = self.load("").unwrap_or_default();
        if told.asked_to_persist || self.games_played() + puzzles_solved < GAMES_WORTH_KEEPING {
            return false;
        }
        self.save("", &Told { asked_to_persist: true, ..told });
        true
    }
}
