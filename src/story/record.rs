//! Scores, averages and the daily cave's result.

use crate::deal::daily;
use crate::play::{DailyResult, Standing, Tally};
use crate::rules::Rules;
use crate::text::narrate;
use crate::text::prose::{self, count};

/// “average 412”, or where there are no points, “3 won”.
pub fn headline(tally: Tally, rules: Rules) -> String {
    if rules.has_gold() {
        format!("average {}", prose::points(tally.mean()))
    } else {
        format!("{} won", tally.wins)
    }
}

pub(super) fn standing(standing: &Standing) -> String {
    let Standing { view, counted, record_rules, tally, streak } = standing;
    let mut sentences = Vec::new();
    if view.rules().has_gold() {
        let label = if view.is_over() { "Score" } else { "Score so far" };
        sentences.push(format!("{label}: {}.", prose::signed(view.score().into())));
    }
    if !counted {
        sentences.push("Practice is not counted.".into());
    }
    if let Some(streak) = streak {
        sentences.push(format!("Streak: {}.", count(*streak, "day")));
    } else if tally.games > 0 {
        let headline = prose::capitalised(&headline(*tally, *record_rules));
        sentences.push(format!("{headline} over {}.", count(tally.games, "game")));
    } else if *counted {
        sentences.push("You have finished no games yet.".into());
    }
    sentences.join(" ")
}

pub(super) fn daily_title(day: i32) -> String {
    format!("Wumpus daily #{}.", daily::number(day))
}

pub fn daily_result(result: &DailyResult) -> String {
    let verdict =
        result.outcome.map_or("Under way", |outcome| narrate::verdict(outcome, result.won));
    let aid = if result.aided { "with help" } else { "unaided" };
    let streak = count(result.streak, "day");
    format!("{} {verdict}, {aid}. Streak: {streak}.", daily_title(result.day))
}

pub(super) fn daily_offer(day: i32) -> String {
    let (date, number) = (prose::date(day), daily::number(day));
    format!(
        "Your cave of {date} is unfinished: type “daily {number}”, or find it under Other caves."
    )
}
