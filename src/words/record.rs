//! Scores, averages and the daily cave's result.

use crate::play::{DailyResult, Standing};
use crate::store::Tally;
use crate::words::narrate;
use crate::words::prose::{self, count};
use crate::world::{Rules, days};

/// “average 412”, or where there are no points, “3 won”.
pub fn headline(tally: Tally, rules: Rules) -> String {
    if rules.has_gold() {
        format!("average {}", prose::points(tally.mean()))
    } else {
        format!("{} won", tally.wins)
    }
}

pub(super) fn standing(standing: &Standing) -> String {
    let view = &standing.view;
    if !view.rules().has_gold() {
        return on_record(standing);
    }
    let label = if view.is_over() { "Score" } else { "Score so far" };
    format!("{label}: {}. {}", prose::signed(view.score().into()), on_record(standing))
}

/// How the record stands, and what a game that has ended did to it.
pub fn on_record(Standing { view, counted, record_rules, tally, streak }: &Standing) -> String {
    if !counted {
        return "Practice is not counted.".into();
    }
    if let Some(streak) = streak {
        return format!("Streak: {}.", count(*streak, "day"));
    }
    if tally.games == 0 {
        return "You have finished no games yet.".into();
    }
    let games = count(tally.games, "game");
    if !record_rules.has_gold() {
        return format!("Won {} of {games}.", tally.wins);
    }
    let mut sentence = format!("Average {} over {games}", prose::points(tally.mean()));
    if view.is_over() && tally.games > 1 {
        let before = (tally.points - i64::from(view.score())) as f64 / (tally.games - 1) as f64;
        sentence += &match (tally.mean().round() - before.round()) as i64 {
            0 => ", as before".into(),
            rise @ 1.. => format!(", up {rise}"),
            fall => format!(", down {}", -fall),
        };
    }
    sentence + "."
}

pub(super) fn daily_title(day: i32) -> String {
    format!("Wumpus daily #{}.", days::number(day))
}

pub fn daily_result(result: &DailyResult) -> String {
    let verdict =
        result.outcome.map_or("Under way", |outcome| narrate::verdict(outcome, result.won));
    let aid = if result.aided { "with help" } else { "unaided" };
    let streak = count(result.streak, "day");
    format!("{} {verdict}, {aid}. Streak: {streak}.", daily_title(result.day))
}

pub(super) fn daily_offer(day: i32) -> String {
    let (date, number) = (prose::date(day), days::number(day));
    format!(
        "Your cave of {date} is unfinished: type “daily {number}”, or find it under Other caves."
    )
}
