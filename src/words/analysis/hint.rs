//! Hints: first the clues, then the idea, and then the move.

use std::mem::discriminant;

use super::proof;
use crate::coach::hint::{Advice, HintStep, chance_to_hit};
use crate::coach::why::{Explanation, Ground};
use crate::parse::Command;
use crate::reason::infer::Fact;
use crate::reason::solve::{Choice, Plan};
use crate::words::prose::{self, percent};
use crate::words::{Passage, passage};
use crate::world::{Action, Pose, View, Way};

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
        Plan::Reach(room) => Command::GoTo(room).spelled(rules),
        Plan::Fire(path) => {
            let rooms: Vec<String> =
                path.rooms().iter().map(|&room| rules.room_name(room)).collect();
            format!("shoot through {}", prose::list(&rooms, "and"))
        }
    }
}

pub fn words(step: HintStep, advice: &Advice, view: &View) -> Passage {
    match step {
        HintStep::Clues => {
            let clues = prose::rooms(view.rules(), advice.clues(view), "and");
            format!("Think about what you sensed in {clues}. Ask again for the idea.").into()
        }
        HintStep::Idea => passage![idea(advice, view), " Ask again for the move."],
        HintStep::Move => answer(advice, view),
    }
}

/// The kind of reasoning that is wanted, without the move.
fn idea(advice: &Advice, view: &View) -> &'static str {
    let any_safe = !advice.odds.safe_among(view.frontier()).is_empty();
    let is_sure = advice.is_sure(view);
    match (advice.plan, &advice.explanation) {
        (Plan::Enter(_), Some(explanation)) if is_sure => safety(explanation),
        (Plan::Reach(_), _) if is_sure => "There is a safe room to go to.",
        (Plan::Shoot(_) | Plan::Fire(_), _) if is_sure => {
            "The wumpus is cornered: there is a shot that cannot miss."
        }
        (Plan::Shoot(_) | Plan::Fire(_), _) => {
            "An arrow is also a question: hit or miss, it tells you something."
        }
        _ if any_safe => {
            "There is a safe room, but each action costs, and it may not be worth the walk."
        }
        (Plan::Leave, _) => {
            "No room is certainly safe. Is any gamble worth more than walking away?"
        }
        _ => {
            "No room is certainly safe. It is a gamble or nothing, so find the one that pays best."
        }
    }
}

fn safety(explanation: &Explanation) -> &'static str {
    if matches!(explanation.grounds[..], [Ground::CalmNeighbour(_)]) {
        "A room with no warning has a safe room on every side."
    } else if explanation.cites(|fact| matches!(fact, Fact::PitCount(_))) {
        "Count the pits. If the breezes need them all, that leaves a safe room."
    } else if explanation.cites(|fact| *fact == Fact::Apart) {
        "The wumpus never shares a room with a pit, and that leaves a safe room."
    } else if explanation.grounds.contains(&Ground::WumpusDead) {
        "A dead wumpus harms nobody, so a safe room need only have no pit."
    } else {
        "One clue can rule out a pit and another the wumpus. Together they show a safe room."
    }
}

/// The move, its proof, and how it compares with the others.
fn answer(advice: &Advice, view: &View) -> Passage {
    let plan = advice.plan;
    let name = plan_name(view, plan);
    let heading = if advice.exact { "Best" } else { "Suggested" };
    let mut text = format!("{heading}: {name}{}.", stakes(advice, view));
    let first = first_command(view, plan).spelled(view.rules());
    let is_one_deed = plan.actions(view).len() == 1 && !matches!(plan, Plan::Enter(_));
    if first != name && !is_one_deed {
        text += &format!(" Start with “{first}”.");
    }
    let mut lines = vec![text.into()];
    if let Some(explanation) = &advice.explanation {
        lines.push(proof::reasons(view.rules(), explanation));
    }
    if !advice.choices.is_empty() {
        let kind = if advice.exact { "Expected" } else { "Estimated" };
        lines.push(format!("{kind} score: {}.", scores(advice, view).join(", ")).into());
    }
    if !advice.exact && !advice.is_sure(view) {
        lines.push("This is an estimate, not proved best: only the odds are exact here.".into());
    }
    Passage::join(lines, "\n")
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
        let is_blind_shot =
            at > 0 && matches!(choice.plan, Plan::Shoot(_)) && view.survey().smelly.is_empty();
        let is_wanted = scores.len() < ALTERNATIVES && !is_blind_shot || choice.plan == Plan::Leave;
        if is_wanted && !advice.choices[..at].iter().any(|better| is_like(better, choice)) {
            scores.push(format!("{} ({})", name(choice), score(choice)));
        }
    }
    scores
}

/// The first command of `plan`.
pub fn first_command(view: &View, plan: Plan) -> Command {
    match plan.actions(view)[..] {
        [Action::Face(aim), Action::Shoot] => Command::Shoot(Way::Compass(aim)),
        [Action::Shoot] => Command::Shoot(Way::Compass(view.facing())),
        [first, ..] => first.into(),
        [] => unreachable!("every plan has an action"),
    }
}
