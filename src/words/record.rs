//! Scores and averages.

use crate::play::Standing;
use crate::store::Tally;
use crate::words::prose::{self, count};
use crate::world::Rules;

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
pub fn on_record(Standing { view, counted, record_rules, tally }: &Standing) -> String {
    if !counted {
        return "Practice is not counted.".into();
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
