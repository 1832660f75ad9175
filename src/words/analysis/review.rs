//! A review in words.

use super::hint::plan_name;
use crate::coach::{Lapse, Mistake, Review, Severity};
use crate::words::prose::{self, count};
use crate::world::{Rules, View};

/// Less luck than this is not worth remarking on.
const NOTABLE_LUCK: f64 = 100.0;

pub fn mistake(kind: Mistake) -> &'static str {
    match kind {
        Mistake::NeedlessGamble => "a gamble while there was a safe way on",
        Mistake::WorseGamble => "a worse gamble than was needed",
        Mistake::GambledForShot => "a gamble where a shot was better",
        Mistake::GambledForExit => "a gamble where leaving was better",
        Mistake::PoorShot => "a poor shot",
        Mistake::LeftEarly(_) => "leaving too early",
        Mistake::WastedActions => "wasted actions",
    }
}

pub fn headline(review: &Review, rules: Rules) -> String {
    let verdict = verdict(review, rules);
    if rules.has_gold() && review.account().is_none() {
        return format!("{verdict} In a cave like this one, the points given up are estimates.");
    }
    verdict
}

/// One line on skill and luck.
pub fn verdict(review: &Review, rules: Rules) -> String {
    if !rules.has_gold() {
        return "The review shows where everything really was.".into();
    }
    let mistakes = review.mistakes().count();
    let Some(account) = review.account() else { return unsolved_verdict(review) };
    let (if_right, otherwise) = if account.luck <= -NOTABLE_LUCK {
        (", bad luck.", ", and bad luck on top.")
    } else if account.luck >= NOTABLE_LUCK {
        (", and luck was kind.", ", but luck was kind.")
    } else {
        (", and luck had little to do with it.", " decided it.")
    };
    if mistakes == 0 {
        format!("Right decisions{if_right}")
    } else {
        count(mistakes, "mistake") + otherwise
    }
}

fn unsolved_verdict(review: &Review) -> String {
    let proved = review.mistakes().filter(|lapse| lapse.proved).count();
    let likely = review.mistakes().count() - proved;
    let mut found =
        if proved == 0 { "No mistake found".into() } else { count(proved, "provable mistake") };
    if likely > 0 {
        found += &format!(", and {}", count(likely, "likely one"));
    }
    found + "."
}

/// What was wrong with the action taken from `view`.
pub fn comment(review: &Review, lapse: &Lapse, view: &View) -> String {
    let label = match lapse.severity() {
        _ if !lapse.proved => "Likely a mistake",
        Severity::Blunder => "Blunder",
        Severity::Mistake => "Mistake",
        Severity::Inaccuracy | Severity::Slight => "Inaccuracy",
    };
    let estimated = if review.opening.is_some() { "" } else { "an estimated " };
    let kind = if lapse.was_hopeless { "a step into certain death" } else { mistake(lapse.kind) };
    let loss = prose::points(lapse.loss);
    let better = plan_name(view, lapse.better);
    format!("{label}: {kind}. It gave up {estimated}{loss} points. Better: {better}.")
}
