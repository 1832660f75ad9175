//! The analysis of a game in play, for a front end with no map.

use serde_json::{Value, json};

use crate::coach::Analyst;
use crate::parse::Command;
use crate::reason::infer::Odds;
use crate::words::analysis::{hint, proof, review};
use crate::words::prose::{points, signed};
use crate::world::{Game, Room, View};

/// Adds `odds`, `best` and `value`.
pub fn add_to(object: &mut Value, game: &Game, analyst: &mut Analyst) {
    let view = game.view();
    let (rules, odds, score) = (view.rules(), Odds::of(view), f64::from(view.score()));
    let table = |chance: fn(&Odds, Room) -> f64| crate::cli::json::table(rules, &odds, chance);
    object["odds"] = json!({
        "pit": table(Odds::pit),
        "wumpus": table(Odds::wumpus),
        "gold": table(Odds::gold),
        "bats": table(Odds::bats),
    });
    if let Some(advice) = analyst.advise(view) {
        object["best"] = json!(hint::first_command(view, advice.plan).spelled(rules));
        object["value"] = json!(advice.exact.then(|| score + advice.choices[0].value));
    } else {
        object["best"] = Value::Null;
        object["value"] = json!(score);
    }
}

pub fn odds_in_words(view: &View) -> String {
    let (rules, odds) = (view.rules(), Odds::of(view));
    let line = |room: Room| {
        format!("{}: {}", rules.room_name(room), proof::chances(rules, odds.room(room)))
    };
    view.frontier().iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn review_in_words(game: &Game, analyst: &mut Analyst) -> String {
    let review = analyst.review(game);
    let rules = game.view().rules();
    let mut lines = vec![review::headline(&review, rules)];
    if let Some(account) = review.account() {
        lines.push(format!(
            "Opening value {}, given up {}, luck {}, result {}.",
            points(account.opening),
            points(account.given_up),
            signed(account.luck),
            points(account.result)
        ));
    }
    for lapse in review.mistakes() {
        let command = Command::from(game.actions()[lapse.after]).spelled(rules);
        let comment = review::comment(&review, lapse, game.rewound(lapse.after).view());
        lines.push(format!("Move {}, “{command}”. {comment}", lapse.after + 1));
    }
    lines.join("\n")
}
