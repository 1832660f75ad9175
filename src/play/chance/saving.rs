//! Keeping a game in storage, in step with other tabs.

use crate::play::ChanceSession;
use crate::play::profile::{Elsewhere, Profile};
use crate::store::{Finished, Mode, SavedGame, Store};
use crate::world::{Notes, Replay};

impl ChanceSession {
    /// Whatever game that mode was left with, ended or not.
    pub fn load(store: &mut Store, mode: Mode) -> Option<Self> {
        let saved = store.load::<SavedGame>(&mode.key())?;
        Self::restore(store, &saved, mode)
    }

    pub fn restore(store: &mut Store, saved: &SavedGame, mode: Mode) -> Option<Self> {
        let (mut game, notes) = saved.game()?;
        // The record is written first, so it may know of an ending that the save missed.
        if !game.view().is_over()
            && let Some(finished) = store.load::<Finished>(&saved.id)
        {
            game = finished.replay.as_ref().and_then(Replay::game)?;
        }
        let mut session = Self::new(mode, saved.id.clone(), game);
        session.take_annotations(saved, notes);
        Some(session)
    }

    /// Makes it the game that its mode, and the next visit, go on with.
    pub fn take_up(&mut self, profile: &mut Profile) {
        let mode = self.mode;
        self.stored = profile.store.load(&mode.key());
        if mode == Mode::Daily {
            profile.set_daily_aside(self.stored.clone(), &self.id);
        }
        profile.change_settings(|settings| {
            settings.mode = mode.key();
            // Settings that name no game for the odds meant the one in hand.
            if settings.odds && settings.odds_in.is_none() {
                settings.odds_in = Some(self.id.clone());
            }
            if mode.policy().repeats {
                settings.dealer = mode.key();
            }
        });
    }

    /// Stores it, and tells whether that has just put it on record.
    pub fn save(&mut self, profile: &mut Profile) -> bool {
        let saved = SavedGame {
            id: self.id.clone(),
            replay: Replay::of(&self.game),
            notes: self.notes.by_name(self.view().rules()),
            aided: self.aided,
            mark_events: self.mark_events.clone(),
        };
        let finished = self.finished(profile).filter(|_| self.mode.policy().counted);
        let is_recorded = finished.is_some_and(|finished| profile.store.record(&finished));
        if self.stored.as_ref() != Some(&saved) {
            if self.mode == Mode::Practice {
                profile.store.save_beside(&self.mode.key(), &saved);
            } else {
                profile.store.save(&self.mode.key(), &saved);
            }
            self.stored = Some(saved);
        }
        is_recorded
    }

    pub fn keep_up(&mut self, store: &mut Store) -> Elsewhere {
        let theirs = store.load::<SavedGame>(&self.mode.key());
        if theirs == self.stored {
            return Elsewhere::Nothing;
        }
        let (Some(theirs), Some(ours)) = (theirs, &self.stored) else { return Elsewhere::Moved };
        let is_same_position = ours.id == theirs.id && ours.replay == theirs.replay;
        let Some((_, notes)) = theirs.game().filter(|_| is_same_position) else {
            return Elsewhere::Moved;
        };
        self.take_annotations(&theirs, notes);
        self.stored = Some(theirs);
        Elsewhere::Nothing
    }

    fn take_annotations(&mut self, saved: &SavedGame, notes: Notes) {
        self.notes = notes;
        self.mark_events = saved.mark_events.clone();
        self.aided = saved.aided;
    }

    /// `None` until the game has ended.
    fn finished(&self, profile: &Profile) -> Option<Finished> {
        let view = self.view();
        Some(Finished {
            outcome: view.outcome()?,
            id: self.id.clone(),
            record: self.mode.key(),
            at: profile.now().millis,
            won: view.won(),
            score: view.score(),
            aided: self.aided,
            given_up: None,
            replay: Some(Replay::of(&self.game)),
        })
    }
}
