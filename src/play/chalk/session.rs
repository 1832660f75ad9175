//! One chalk cave, with its marks and its clock.

use std::collections::BTreeMap;

use crate::chalk::{Cast, ChalkGame, Explorer, Law, Sketch, Trust};
use crate::coach::hint::HintStep;
use crate::play::{Destination, Moment, Undo, Venture};
use crate::store::SavedChalk;
use crate::world::{Notes, View, days};

/// A longer pause is time away from the screen, and only this much of it counts.
const LONGEST_THOUGHT_MILLIS: i64 = 10 * 60 * 1000;

#[derive(Clone, Debug)]
pub struct ChalkSession {
    /// The address that it was opened by.
    pub destination: Destination,
    pub venture: Venture,
    pub game: ChalkGame,
    pub notes: Notes,
    pub trust: BTreeMap<Explorer, Trust>,
    pub sketch: Sketch,
    /// They are not saved.
    pub(super) earlier_marks: Undo<Marks>,
    /// Whether it is a puzzle, and the player had never solved one when it was opened.
    pub is_for_newcomer: bool,
    /// The time spent on it.
    pub millis: i64,
    pub hides_clock: bool,
    /// The day of the first move.
    pub begun: Option<i32>,
    /// Since when the time spent has not been counted. `None` while the player is away.
    pub(in crate::play) in_sight_since: Option<i64>,
    /// What its place in storage last held, to notice when another tab changes it.
    pub(super) stored: Option<SavedChalk>,
    /// The last hint, and the number of deductions that had been made by then.
    pub(super) last_hint: Option<(usize, HintStep)>,
}

/// All that the player has written in it, at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Marks {
    pub notes: Notes,
    pub trust: BTreeMap<Explorer, Trust>,
    pub sketch: Sketch,
}

impl ChalkSession {
    pub fn new(destination: Destination, venture: Venture, game: ChalkGame) -> Self {
        let (notes, trust, millis, begun, in_sight_since, stored, last_hint) = Default::default();
        Self {
            destination,
            venture,
            game,
            notes,
            trust,
            sketch: Sketch::default(),
            earlier_marks: Undo::default(),
            is_for_newcomer: false,
            hides_clock: false,
            millis,
            begun,
            in_sight_since,
            stored,
            last_hint,
        }
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    /// Those whom the player has marked so, rightly or not.
    pub fn trusted(&self) -> Cast {
        self.trust
            .iter()
            .filter(|&(_, &trust)| trust == Trust::Trusted)
            .map(|(&explorer, _)| explorer)
            .collect()
    }

    /// It leads back here.
    pub fn primer_on(&self, law: Option<Law>) -> Destination {
        match &self.destination {
            Destination::Primer(_, back) => Destination::Primer(law, back.clone()),
            here => Destination::Primer(law, Some(here.clone().into())),
        }
    }

    /// The time spent, unless the player would rather not know.
    pub fn time(&self) -> Option<i64> {
        (!self.hides_clock).then_some(self.millis)
    }

    /// Only in the Descent.
    pub fn flames(&self) -> Option<usize> {
        Some(self.venture.run()?.flames_after(&self.game))
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_over() && (!self.game.moves().is_empty() || self.has_marks())
    }

    pub fn is_over(&self) -> bool {
        self.view().is_over() || self.flames() == Some(0)
    }

    pub fn has_proofs(&self) -> bool {
        self.is_over() && !self.game.deductions().is_empty()
    }

    /// Counts the time since it was last counted, unless the gold had been found by then.
    pub fn count_time(&mut self, now: Moment) {
        let Some(since) = self.in_sight_since else { return };
        if !self.is_over() && !self.view().survey().gold_found {
            self.millis += (now.millis - since).clamp(0, LONGEST_THOUGHT_MILLIS);
        }
        self.in_sight_since = Some(now.millis);
    }

    /// Its day, if it was opened as today's puzzle and no longer is.
    pub fn outdated_day(&self, today: i32) -> Option<i32> {
        let Venture::Puzzle(day) = self.venture else { return None };
        (self.destination == Destination::Today && day != today).then_some(day)
    }

    /// Gives such a puzzle its own day's address, which frees `#puzzle` for the new one.
    pub fn keep_to_its_day(&mut self, today: i32) {
        if let Some(day) = self.outdated_day(today) {
            self.destination = Destination::Puzzle(days::number(day));
        }
    }
}
