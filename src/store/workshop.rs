//! What is stored of the workshop, and how an import adds to it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::merge::{Lost, Merge, put_before};
use super::{Store, Stored};

const MOST_VERSIONS: usize = 30;
const MOST_ATTEMPTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedWorkshop {
    /// `None` while it is the starter.
    pub code: Option<String>,
    /// The code that a file or the starter last took the place of.
    replaced: Option<String>,
    /// What they took the place of before that, oldest first.
    earlier: Vec<String>,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    /// The best mean in the caves that the classic goals are set in.
    pub best: Option<f64>,
    /// The same for the textbook's goals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_textbook: Option<f64>,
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
    Record { attempt: Attempt, counts_for_goals: bool, is_classic: bool },
}

impl SavedWorkshop {
    pub fn apply(&mut self, change: WorkshopChange) {
        match change {
            WorkshopChange::Type(code) => self.code = code,
            WorkshopChange::Replace(code) => {
                let mut versions = self.versions();
                versions.extend(std::mem::replace(&mut self.code, code));
                self.keep(versions);
            }
            WorkshopChange::Record { attempt, counts_for_goals, is_classic } => {
                let best = if is_classic { &mut self.best } else { &mut self.best_textbook };
                improve(best, Some(attempt.mean).filter(|_| counts_for_goals));
                self.attempts.push(attempt);
                self.attempts.drain(..self.attempts.len().saturating_sub(MOST_ATTEMPTS));
            }
        }
    }

    /// The code that has been replaced, oldest first.
    pub fn versions(&self) -> Vec<String> {
        self.earlier.iter().chain(&self.replaced).cloned().collect()
    }

    fn keep(&mut self, versions: Vec<String>) {
        let others = versions.into_iter().filter(|version| Some(version) != self.code.as_ref());
        self.earlier = others.rev().unique().take(MOST_VERSIONS).collect();
        self.earlier.reverse();
        self.replaced = self.earlier.pop();
    }
}

fn improve(best: &mut Option<f64>, mean: Option<f64>) {
    *best = best.iter().copied().chain(mean).reduce(f64::max);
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
}

/// Code that was written here stays in the editor, and theirs is then an earlier version.
impl Merge for SavedWorkshop {
    fn merge(&mut self, theirs: Self) -> Lost {
        self.code = self.code.take().or(theirs.code.clone());
        let (mut versions, mut added) = (self.versions(), theirs.versions());
        added.extend(theirs.code);
        added.retain(|version| Some(version) != self.code.as_ref());
        let all_fit = put_before(&mut versions, added, MOST_VERSIONS)
            & put_before(&mut self.attempts, theirs.attempts, MOST_ATTEMPTS);
        self.keep(versions);
        improve(&mut self.best, theirs.best);
        improve(&mut self.best_textbook, theirs.best_textbook);
        Lost::theirs_unless(all_fit)
    }
}
