//! Keeping the desk and the store in step, also when another tab writes to it.

use super::Desk;
use crate::play::Kind;
use crate::play::Mode;
use crate::play::store::{Finished, SavedGame, Settings};
use crate::text::narrate;
use crate::text::prose::count;

const RATED_AT_ONCE: usize = 20;

impl Desk {
    /// Stores the game in hand, and puts it on record if it has ended and counts.
    pub(super) fn keep(&mut self) {
        self.session.aided |= self.settings.odds && !self.session.is_over();
        let saved = SavedGame::of(&self.id, &self.session);
        let view = self.session.view();
        if let Some(outcome) = view.outcome().filter(|_| self.mode != Mode::Practice) {
            self.store.record(&Finished {
                id: self.id.clone(),
                record: self.mode.key(),
                at: (self.clock)().millis,
                outcome,
                won: view.won(),
                score: view.score(),
                aided: self.session.aided,
                given_up: None,
                replay: Some(saved.replay.clone()),
            });
            if self.mode.optimum().is_some() && !self.unrated.contains(&self.id) {
                self.unrated.push(self.id.clone());
            }
            self.refresh_tally();
        }
        if self.saved.as_ref() != Some(&saved) {
            self.store.save(&self.mode.key(), &saved);
            self.saved = Some(saved);
        }
    }

    /// Catches up with other tabs, and tells whether one of them moved this game on.
    pub fn sync(&mut self) -> bool {
        self.settings = self.store.load("").unwrap_or_default();
        self.history = self.store.load("").unwrap_or_default();
        let stored = self.store.load::<SavedGame>(&self.mode.key());
        let position = |saved: &Option<SavedGame>| {
            saved.as_ref().map(|saved| (saved.id.clone(), saved.replay.clone()))
        };
        let moved = position(&stored) != position(&self.saved);
        if moved {
            let withdrawn = if self.question.is_some() { "\nI withdraw my question." } else { "" };
            self.saved = None;
            self.take_up_or_classic(self.mode);
            let view = self.session.view();
            let story =
                if self.session.is_over() { narrate::latest(view) } else { narrate::look(view) };
            self.say(format!("Meanwhile, in another tab: {story}{withdrawn}"));
        } else if let Some(session) =
            stored.as_ref().filter(|_| stored != self.saved).and_then(SavedGame::session)
        {
            (self.session.notes, self.session.aided, self.saved) =
                (session.notes, session.aided, stored);
        }
        self.refresh_tally();
        moved
    }

    pub(super) fn refresh_tally(&mut self) {
        let key = self.record().key();
        self.tally =
            self.store.tallies().into_iter().find(|record| record.0 == key).unwrap_or_default().1;
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store.save("", &self.settings);
        }
    }

    pub(super) fn remember(&mut self, line: &str) {
        self.history = self.store.load("").unwrap_or_default();
        self.history.push(line);
        self.store.save("", &self.history);
    }

    /// Every finished game, oldest first.
    pub fn finished_games(&mut self) -> Vec<Finished> {
        let games = self.store.games();
        // A tab may have closed before its last game was rated.
        let is_solved =
            |game: &&Finished| Mode::from_key(&game.record).and_then(Mode::optimum).is_some();
        let unrated = games
            .iter()
            .rev()
            .filter(|game| game.given_up.is_none() && game.replay.is_some())
            .filter(is_solved);
        self.unrated = unrated.take(RATED_AT_ONCE).map(|game| game.id.clone()).collect();
        self.refresh_tally();
        games
    }

    /// Imports an export, and says how that went.
    pub fn import(&mut self, file: &str) -> String {
        let imported = match self.store.import(file) {
            Ok(imported) => imported,
            Err(error) => return error.to_string(),
        };
        self.reopen();
        let left_out = match imported.left_out {
            0 => String::new(),
            games => format!(
                " Left out: {} in progress, where you have one under way here.",
                count(games, "game")
            ),
        };
        format!("Imported {}.{left_out}", count(imported.games, "new game"))
    }

    pub fn reset(&mut self) {
        self.store.reset();
        self.reopen();
    }

    fn reopen(&mut self) {
        let game = self.id.clone();
        self.settings = self.store.load("").unwrap_or_default();
        self.history = self.store.load("").unwrap_or_default();
        self.saved = None;
        self.take_up_or_classic(Mode::from_key(&self.settings.mode).unwrap_or(Mode::CLASSIC));
        if self.id != game {
            let opening = self.introduction();
            self.transcript.push(None, opening, Kind::Opening);
        }
    }
}
