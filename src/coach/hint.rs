//! What to do next: exact where the game is solved, and the expert's estimate elsewhere.

use crate::agents::expert::Expert;
use crate::cave::{Pose, RoomSet};
use crate::infer::Odds;
use crate::rules::{Action, Rules};
use crate::solve::{Choice, Plan, Position, Solver, ranked};
use crate::text::prose::{self, percent};
use crate::text::{Command, Way};
use crate::view::View;

const ALTERNATIVES: usize = 3;

pub struct Advice {
    pub plan: Plan,
    /// The plans with their values, best first. An estimate has none where the choice is plain.
    pub choices: Vec<Choice>,
    pub exact: bool,
}

/// Advice in a game that has not ended, or `None` while the solver is working.
pub fn advise(view: &View, solver: &mut dyn Solver) -> Option<Advice> {
    let mut expert = Expert::default();
    let (choices, exact) = match Position::of(view) {
        Some(position) => (ranked(view, &solver.choices(position)?).collect(), true),
        None => match expert.certain_plan(view) {
            Some(plan) => return Some(Advice { plan, choices: Vec::new(), exact: false }),
            None => (expert.estimates(view), false),
        },
    };
    Some(Advice { plan: choices.first()?.plan, choices, exact })
}

/// The first command of `plan`.
pub fn first_command(view: &View, plan: Plan) -> Command {
    match plan.actions(view)[..] {
        [Action::Face(aim), Action::Shoot] => Command::Shoot(Way::Compass(aim)),
        [Action::Shoot] => Command::Shoot(Way::Compass(view.facing())),
        [first, ..] => first.into(),
        [] => Command::Look,
    }
}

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

/// The rooms that a plan enters or shoots through.
pub fn plan_rooms(view: &View, plan: Plan) -> RoomSet {
    match plan {
        Plan::Enter(pose) | Plan::Take(pose) => RoomSet::of(pose.room),
        Plan::Shoot(pose) => view.survey().grid().arrow_line(pose.room, pose.facing),
        Plan::Leave => RoomSet::of(view.start()),
        Plan::Reach(room) => RoomSet::of(room),
        Plan::Fire(path) => path.rooms().iter().copied().collect(),
    }
}

pub fn chance_to_hit(view: &View, odds: &Odds, plan: Plan) -> f64 {
    let line = plan_rooms(view, plan);
    let may_miss = (view.rules().map().rooms() - line).iter().any(|room| odds.wumpus(room) > 0.0);
    if may_miss {
        line.iter().map(|room| odds.wumpus(room)).sum::<f64>().min(1.0 - f64::EPSILON)
    } else {
        1.0
    }
}

impl Advice {
    /// The kind of situation, without the move.
    pub fn nudge(&self, view: &View, odds: &Odds) -> String {
        let any_safe = !odds.safe_among(view.frontier()).is_empty();
        let nudge = match self.plan {
            Plan::Take(_) => "You know where the gold is.",
            _ if view.has_gold() => "You have what you came for.",
            Plan::Fire(_) => "It is time to think about a shot.",
            _ if any_safe => "A safe room can be deduced from what you know.",
            Plan::Shoot(_) => "No room is certainly safe, but you do have an arrow.",
            _ => "No room is certainly safe. It is a gamble or nothing.",
        };
        format!("{nudge} Ask again for the move.")
    }

    /// The move, and how it compares with the others.
    pub fn answer(&self, view: &View, odds: &Odds) -> String {
        let rules = view.rules();
        let name = plan_name(view, self.plan);
        let detail = match self.plan {
            Plan::Enter(Pose { room, .. }) | Plan::Reach(room) => match odds.death(room) {
                0.0 => ", which is safe".into(),
                _ if rules == Rules::YOB => {
                    format!(", the least risky way on ({})", super::why::chances(rules, odds, room))
                }
                risk => format!(", where the risk is {}", percent(risk)),
            },
            Plan::Shoot(_) | Plan::Fire(_) => {
                format!(
                    ", which hits {} of the time",
                    percent(chance_to_hit(view, odds, self.plan))
                )
            }
            _ => String::new(),
        };
        let first = first_command(view, self.plan).spelled(rules);
        let how = if first == name
            || self.plan.actions(view).len() == 1 && !matches!(self.plan, Plan::Enter(_))
        {
            String::new()
        } else {
            format!(" Start with “{first}”.")
        };
        let heading = if self.exact { "Best" } else { "Suggested" };
        let mut lines = vec![format!("{heading}: {name}{detail}.{how}")];
        let mut seen: Vec<(std::mem::Discriminant<Plan>, String)> = Vec::new();
        let mut scores = Vec::new();
        for choice in &self.choices {
            let value = f64::from(view.score()) + choice.value;
            let value = if self.exact && rules.action_cost() > 0 {
                prose::tenths(value)
            } else {
                prose::points(value)
            };
            let (kind, name) = (std::mem::discriminant(&choice.plan), plan_name(view, choice.plan));
            // One of each kind and value is enough.
            let marks = [(kind, value.clone()), (kind, name.clone())];
            if !marks.iter().any(|mark| seen.contains(mark))
                && (scores.len() < ALTERNATIVES || choice.plan == Plan::Leave)
            {
                scores.push(format!("{name} ({value})"));
            }
            seen.extend(marks);
        }
        if !scores.is_empty() {
            lines.push(format!(
                "{} score: {}.",
                if self.exact { "Expected" } else { "Estimated" },
                scores.join(", ")
            ));
        }
        if !self.exact {
            lines
                .push("This is an estimate, not proved best: only the odds are exact here.".into());
        }
        lines.join("\n")
    }
}
