//! Keeping a chalk cave in storage, in step with other tabs.

use crate::chalk::{LESSONS_IN_PRIMER, Move, PlayedBy, Sketch};
use crate::play::profile::{Elsewhere, Profile};
use crate::play::{ChalkSession, Destination, Undo, Venture};
use crate::store::{DescentRecord, Playthrough, SavedChalk, SolvedPuzzle, Store};
use crate::world::days;

impl ChalkSession {
    /// A run is as it was saved, whichever floor `venture` names.
    pub fn restore(
        destination: Destination,
        mut venture: Venture,
        saved: &SavedChalk,
        played_by: PlayedBy,
    ) -> Option<Self> {
        if let Venture::Floor { run, .. } = &mut venture {
            *run = saved.run?;
        }
        let (game, notes) = saved.game(played_by)?;
        let (trust, millis, begun) = (saved.trust.clone(), saved.millis, saved.begun);
        let sketch = Sketch::from_names(&saved.sketch, game.view().rules())?;
        Some(Self { notes, trust, sketch, millis, begun, ..Self::new(destination, venture, game) })
    }

    pub fn save(&mut self, profile: &mut Profile) {
        let now = profile.now();
        self.count_time(now);
        if !self.game.moves().is_empty() {
            // A day that has not come was read from a wrong clock.
            self.begun = Some(self.begun.map_or(now.day, |begun| begun.min(now.day)));
        }
        let saved = self.saved();
        if self.stored.as_ref() != Some(&saved) {
            if self.view().won() {
                record_win(&mut profile.store, self);
            }
            if self.venture.comes_by_link() {
                profile.store.save_beside(&self.venture.slot(), &saved);
            } else {
                profile.store.save(&self.venture.slot(), &saved);
            }
            self.stored = Some(saved);
        }
    }

    /// Saves the time spent, which alone is no reason to displace what another tab has stored.
    pub fn save_time(&mut self, profile: &mut Profile) {
        self.count_time(profile.now());
        let held: Option<SavedChalk> = profile.store.load(&self.venture.slot());
        if held == self.stored && held.is_some_and(|held| held.cave == self.game.code()) {
            self.save(profile);
        }
    }

    pub fn keep_up(&mut self, store: &mut Store) -> Elsewhere {
        let mut held: Option<SavedChalk> = store.load(&self.venture.slot());
        if self.venture.comes_by_link() && held != self.stored {
            let (ours, all) = (self.saved(), store.load_with_those_aside(&self.venture.slot()));
            held = all.into_iter().find(|game| ours.is_same_game(game)).or(held);
        }
        if held == self.stored {
            return Elsewhere::Nothing;
        }
        let Some(held) = held else { return Elsewhere::Erased };
        // Another cave may have taken the slot. Only in a run of one's own is that still our game.
        let is_ours = held.cave == self.game.code()
            || matches!(self.venture, Venture::Floor { is_own: true, .. })
            || self.venture.run().is_some() && held.extends(&self.saved());
        let theirs =
            Self::restore(self.destination.clone(), self.venture, &held, self.game.played_by());
        self.stored = Some(held);
        let Some(theirs) = theirs.filter(|_| is_ours) else { return Elsewhere::Nothing };
        if theirs.venture == self.venture && theirs.game.moves() == self.game.moves() {
            // To undo past another tab's marks would rub them out.
            if theirs.marks() != self.marks() {
                self.earlier_marks = Undo::default();
            }
            self.set_marks(theirs.marks());
            self.millis = theirs.millis;
            return Elsewhere::Nothing;
        }
        *self = Self {
            is_for_newcomer: self.is_for_newcomer,
            hides_clock: self.hides_clock,
            stored: self.stored.take(),
            in_sight_since: self.in_sight_since,
            ..theirs
        };
        Elsewhere::Moved
    }

    fn saved(&self) -> SavedChalk {
        let rules = self.view().rules();
        SavedChalk {
            cave: self.game.code(),
            moves: Move::write_all(self.game.moves(), rules),
            notes: self.notes.by_name(rules),
            trust: self.trust.clone(),
            sketch: self.sketch.by_name(rules),
            millis: self.millis,
            begun: self.begun,
            run: self.venture.run(),
        }
    }
}

fn record_win(store: &mut Store, session: &ChalkSession) {
    let before: DescentRecord = store.load("").unwrap_or_default();
    let mut record =
        DescentRecord { laws: before.laws.with(session.game.knowledge().laws), ..before };
    match session.venture {
        Venture::Puzzle(day) => {
            let name = days::number(day).to_string();
            if store.load::<SolvedPuzzle>(&name).is_none() {
                let solved = SolvedPuzzle {
                    slips: session.game.slips(),
                    hints: session.game.hints(),
                    millis: session.millis,
                    hunt: session.game.is_hunt().then(|| session.game.knowledge().laws),
                    // Yesterday's puzzle is today's in some time zone.
                    on_time: session.begun.is_some_and(|begun| begun <= day + 1),
                };
                store.save(&name, &solved);
            }
        }
        Venture::Lesson(number) => record.lessons = record.lessons.max(number),
        Venture::Primer(None) => record.lessons = record.lessons.max(LESSONS_IN_PRIMER),
        Venture::Floor { run, is_own: true } => record.best = record.best.max(run.floor),
        Venture::Floor { is_own: false, .. } | Venture::Practice(_) | Venture::Primer(_) => {}
    }
    if record != before {
        store.save("", &record);
    }
}
