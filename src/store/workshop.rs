//! What is stored of the workshop, and how an import adds to it.

use serde::{Deserialize, Serialize};

use super::plan::{Adoption, Plan, Write};
use super::{Store, Stored, versioned};

const MOST_ATTEMPTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedWorkshop {
    /// `None` while it is the starter.
    pub code: Option<String>,
    /// The code that a file or the starter last took the place of.
    pub replaced: Option<String>,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    /// The best mean in the caves that the goals are set in.
    pub best: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Which caves it was graded in.
    pub caves: String,
    pub mean: f64,
}

/// It is made to what storage holds now, which another tab or an import may have changed.
#[derive(Clone, Debug, PartialEq)]
pub enum WorkshopChange {
    Type(Option<String>),
    Replace(Option<String>),
    Record { attempt: Attempt, counts_for_goals: bool },
}

impl SavedWorkshop {
    pub fn apply(&mut self, change: WorkshopChange) {
        match change {
            WorkshopChange::Type(code) => self.code = code,
            WorkshopChange::Replace(code) => {
                self.replaced = std::mem::replace(&mut self.code, code).or(self.replaced.take());
                self.replaced.take_if(|replaced| Some(&*replaced) == self.code.as_ref());
            }
            WorkshopChange::Record { attempt, counts_for_goals } => {
                self.improve_on(Some(attempt.mean).filter(|_| counts_for_goals));
                self.attempts.push(attempt);
                self.attempts.drain(..self.attempts.len().saturating_sub(MOST_ATTEMPTS));
            }
        }
    }

    fn improve_on(&mut self, mean: Option<f64>) {
        self.best = self.best.into_iter().chain(mean).reduce(f64::max);
    }
}

impl Stored for SavedWorkshop {
    const KIND: &str = "workshop";
}

impl Store {
    /// Returns whether storage took it.
    pub fn change_workshop(&mut self, change: WorkshopChange) -> bool {
        let mut saved: SavedWorkshop = self.load("").unwrap_or_default();
        saved.apply(change);
        self.save("", &saved);
        let key = self.slot::<SavedWorkshop>("").key;
        !self.unsaved.contains_key(&key)
    }

    /// Code that was written here is never replaced.
    pub(super) fn plan_workshop(&mut self, plan: &mut Plan, theirs: SavedWorkshop) {
        let slot = self.slot::<SavedWorkshop>("");
        let mut ours = slot.held.as_ref().map(|held| held.value.clone()).unwrap_or_default();
        if theirs.code.is_some() && ours.code.is_none() {
            ours.code = theirs.code;
            plan.report.workshop = Adoption::Taken;
        } else if theirs.code.is_some() && theirs.code != ours.code {
            plan.report.workshop = Adoption::LeftOut;
        }
        if ours.attempts.is_empty() {
            ours.attempts = theirs.attempts;
        }
        ours.replaced = ours.replaced.or(theirs.replaced);
        ours.improve_on(theirs.best);
        plan.others
            .push(Write { key: slot.key, text: versioned::encode(&ours, slot.held.as_ref()) });
    }
}
