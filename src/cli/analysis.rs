//! The analysis of a game in play, for a front end with no map.

use serde_json::{Value, json};

use crate::cave::Room;
use crate::coach::{Review, hint, why};
use crate::infer::Odds;
use crate::play::Desk;
use crate::text::Command;
use crate::text::prose::{points, signed};
use crate::view::View;

/// Adds `odds`, `best` and `value`.
pub fn add_to(object: &mut Value, desk: &mut Desk) {
    let advice = desk.advice();
    let view = desk.session().view();
    let (rules, odds, score) = (view.rules(), Odds::of(view), f64::from(view.score()));
    let table = |chance: fn(&Odds, Room) -> f64| super::json::table(rules, &odds, chance);
    object["odds"] = json!({ "pit": table(Odds::pit), "wumpus": table(Odds::wumpus), "gold": table(Odds::gold), "bats": table(Odds::bats) });
    object["best"] =
        json!(advice.as_ref().map(|advice| hint::first_command(view, advice.plan).spelled(rules)));
    object["value"] = json!(
        advice.map_or(Some(score), |advice| advice.exact.then(|| score + advice.choices[0].value))
    );
}

pub fn odds_in_words(view: &View) -> String {
    let odds = Odds::of(view);
    let line = |room: Room| {
        format!("{}: {}", view.rules().room_name(room), why::chances(view.rules(), &odds, room))
    };
    view.frontier().iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn review_in_words(desk: &mut Desk) -> Option<String> {
    let game = desk.session().game.clone();
    let (rules, review) = (game.view().rules(), Review::of(&game, desk.solver.as_mut())?);
    let mut lines = vec![review.headline(rules)];
    lines.extend(review.account().map(|[opening, given_up, luck, result]| {
        format!(
            "Opening value {}, given up {}, luck {}, result {}.",
            points(opening),
            points(given_up),
            signed(luck),
            points(result)
        )
    }));
    for lapse in review.mistakes() {
        let command = Command::from(game.actions()[lapse.after]).spelled(rules);
        let comment = review.comment(game.rewound(lapse.after).view(), lapse.after)?;
        lines.push(format!("Move {}, “{command}”. {comment}", lapse.after + 1));
    }
    Some(lines.join("\n"))
}
