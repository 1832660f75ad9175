//! A review in words.

use super::review::Lapse;
use super::{Mistake, Review, hint};
use crate::rules::Rules;
use crate::text::prose::{self, count};
use crate::view::View;

/// The least loss that earns each label. Ordinary moves get none.
const LABELS: [(f64, &str); 3] = [(400.0, "Blunder"), (100.0, "Mistake"), (15.0, "Inaccuracy")];
/// Less luck than this is not worth remarking on.
const NOTABLE_LUCK: f64 = 100.0;

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::NeedlessGamble => "a gamble while there was a safe way on",
            Self::WorseGamble => "a worse gamble than was needed",
            Self::GambledForShot => "a gamble where a shot was better",
            Self::GambledForExit => "a gamble where leaving was better",
            Self::PoorShot => "a poor shot",
            Self::LeftEarly => "leaving too early",
            Self::WastedActions => "wasted actions",
        }
    }
}

impl Lapse {
    pub fn label(&self) -> Option<&'static str> {
        LABELS.iter().find(|label| self.loss >= label.0).map(|label| label.1)
    }
}

impl Review {
    /// The lapses that are real mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = &Lapse> {
        self.lapses.iter().filter(|lapse| lapse.label().is_some())
    }

    /// Opening value, points given up, luck and result, rounded so that they still add up.
    pub fn account(&self) -> Option<[f64; 4]> {
        let (opening, given_up) = (self.opening?.round(), self.given_up().round());
        Some([opening, given_up, self.result - opening + given_up, self.result])
    }

    pub fn headline(&self, rules: Rules) -> String {
        if rules.grid().is_none() {
            return "Step through the hunt, and see where everything really was.".into();
        }
        let mistakes = self.mistakes().count();
        let Some([_, _, luck, _]) = self.account() else {
            let found = if mistakes == 0 {
                "No provable mistake".into()
            } else {
                count(mistakes, "provable mistake")
            };
            return format!(
                "{found}. Caves like this one are not solved, so any losses are estimates."
            );
        };
        match (mistakes, luck <= -NOTABLE_LUCK, luck >= NOTABLE_LUCK) {
            (0, true, _) => "Right decisions, bad luck.".into(),
            (0, _, true) => "Right decisions, and luck was kind.".into(),
            (0, ..) => "Right decisions, and luck had little to do with it.".into(),
            (_, true, _) => format!("{}, and bad luck on top.", count(mistakes, "mistake")),
            (_, _, true) => format!("{}, but luck was kind.", count(mistakes, "mistake")),
            _ => format!("{} decided it.", count(mistakes, "mistake")),
        }
    }

    /// What was wrong with the action taken from `view`, after so many others, if anything.
    pub fn comment(&self, view: &View, after: usize) -> Option<String> {
        let lapse = self.mistakes().find(|lapse| lapse.after == after)?;
        let loss = format!(
            "{}{}",
            if self.opening.is_some() { "" } else { "an estimated " },
            prose::points(lapse.loss)
        );
        let better = hint::plan_name(view, lapse.better);
        Some(format!(
            "{}: {}. It gave up {loss} points. Better: {better}.",
            lapse.label()?,
            lapse.kind.name()
        ))
    }
}
