//! Analysis in words. The analyst writes them, which keeps this code out of the page's first download.

mod argument;
pub mod hint;
mod marks;
pub mod proof;
pub mod review;
mod spotlight;

use serde::{Deserialize, Serialize};
pub use spotlight::Spotlight;

use super::hint::Advice;
use super::why::{Explanation, MarkCheck};
use crate::rules::Rules;
use crate::text::Passage;
use crate::view::View;

/// Some help, ready to be shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Help {
    pub text: Passage,
    pub spotlight: Spotlight,
}

impl Help {
    /// One for each time that the hint is asked for.
    pub(super) fn hints(advice: &Advice, view: &View) -> Vec<Self> {
        let tell = |&step| Self {
            text: hint::words(step, advice, view),
            spotlight: Spotlight::on_hint(step, advice, view),
        };
        super::hint::steps(view).iter().map(tell).collect()
    }

    pub(super) fn proof(rules: Rules, explanation: &Explanation) -> Self {
        let text = proof::explanation(rules, explanation);
        Self { text, spotlight: Spotlight::on_proof(rules, explanation) }
    }

    pub(super) fn on_marks(rules: Rules, checks: &[MarkCheck]) -> Self {
        let unproved = checks.iter().filter(|check| !check.is_proved());
        let lit = unproved.map(|check| check.room).collect();
        Self {
            text: marks::checked(rules, checks),
            spotlight: Spotlight { lit, ..Spotlight::default() },
        }
    }
}
