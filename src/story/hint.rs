//! Hints: first a nudge, and then the move.

use std::mem::discriminant;

use super::proof;
use crate::cave::Pose;
use crate::coach::hint::{Advice, chance_to_hit, first_command};
use crate::solve::{Choice, Plan};
use crate::text::GameCommand;
use crate::text::prose::{self, percent};
use crate::view::View;

const ALTERNATIVES: usize = 3;

/// A plan in a few words: “enter C2”, “shoot east from B2”.
pub fn plan_name(view: &View, plan: Plan) -> String {
    let rules = view.rules();
    match plan {
        Plan::Enter(pose) => format!("enter {}", rules.room_name(pose.room)),
        Plan::Shoot(pose) if pose.room == view.at() => format!("shoot {}", pose.facing),
        Plan::Shoot(pose) => format!("shoot {} from {}", pose.facing, rules.room_name(pose.room)),
        Plan::Take(_) => "take the gold".into(),
        Plan::Leave if view.at() == view.start() => "climb out".into(),
        Plan::Leave => "go home and climb out".into(),
        Plan::Reach(room) => GameCommand::GoTo(room).spelled(rules),
        Plan::Fire(path) => {
            let rooms: Vec<String> =
                path.rooms().iter().map(|&room| rules.room_name(room)).collect();
            format!("shoot through {}", prose::list(&rooms, "and"))
        }
    }
}

/// The kind of situation, without the move.
pub(super) fn nudge(advice: &Advice, view: &View) -> String {
    let any_safe = !advice.odds.safe_among(view.frontier()).is_empty();
    let nudge = match advice.plan {
        Plan::Take(_) => "You know where the gold is.",
        _ if view.has_gold() => "You have what you came for.",
        Plan::Fire(_) => "It is time to think about a shot.",
        _ if any_safe => "A safe room can be deduced from what you know.",
        Plan::Shoot(_) if advice.is_sure(view) => {
            "No room is certainly safe, but there is a shot that cannot miss."
        }
        Plan::Shoot(_) => "No room is certainly safe, but you do have an arrow.",
        _ => "No room is certainly safe. It is a gamble or nothing.",
    };
    format!("{nudge} Ask again for the move.")
}

/// The move, and how it compares with the others.
pub(super) fn answer(advice: &Advice, view: &View) -> String {
    let plan = advice.plan;
    let name = plan_name(view, plan);
    let heading = if advice.exact { "Best" } else { "Suggested" };
    let mut text = format!("{heading}: {name}{}.", stakes(advice, view));
    let first = first_command(view, plan).spelled(view.rules());
    let is_one_deed = plan.actions(view).len() == 1 && !matches!(plan, Plan::Enter(_));
    if first != name && !is_one_deed {
        text += &format!(" Start with “{first}”.");
    }
    if !advice.choices.is_empty() {
        let kind = if advice.exact { "Expected" } else { "Estimated" };
        text += &format!("\n{kind} score: {}.", scores(advice, view).join(", "));
    }
    if !advice.exact && !advice.is_sure(view) {
        text += "\nThis is an estimate, not proved best: only the odds are exact here.";
    }
    text
}

fn stakes(Advice { plan, odds, .. }: &Advice, view: &View) -> String {
    match *plan {
        Plan::Enter(Pose { room, .. }) | Plan::Reach(room) if odds.death(room) == 0.0 => {
            ", which is safe".into()
        }
        Plan::Enter(pose) => format!(", where the risk is {}", percent(odds.death(pose.room))),
        Plan::Reach(room) => {
            format!(", the least risky way on ({})", proof::chances(view.rules(), odds.room(room)))
        }
        Plan::Shoot(_) | Plan::Fire(_) => {
            format!(", which hits {} of the time", percent(chance_to_hit(view, odds, *plan)))
        }
        Plan::Take(_) | Plan::Leave => String::new(),
    }
}

/// The best few plans that differ in kind or worth, and leaving, each with its final score.
fn scores(advice: &Advice, view: &View) -> Vec<String> {
    let score = |choice: &Choice| {
        let score = f64::from(view.score()) + choice.value;
        let counts_actions = advice.exact && view.rules().action_cost() > 0;
        if counts_actions { prose::tenths(score) } else { prose::points(score) }
    };
    let name = |choice: &Choice| plan_name(view, choice.plan);
    let is_like = |one: &Choice, other: &Choice| {
        discriminant(&one.plan) == discriminant(&other.plan)
            && (score(one) == score(other) || name(one) == name(other))
    };
    let mut scores = Vec::new();
    for (at, choice) in advice.choices.iter().enumerate() {
        let is_wanted = scores.len() < ALTERNATIVES || choice.plan == Plan::Leave;
        if is_wanted && !advice.choices[..at].iter().any(|better| is_like(better, choice)) {
            scores.push(format!("{} ({})", name(choice), score(choice)));
        }
    }
    scores
}
