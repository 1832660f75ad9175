//! What to do next: exact where the game is solved, and the expert's estimate elsewhere.

use super::why::Explanation;
use crate::coach::agents::expert::Expert;
use crate::reason::infer::Odds;
use crate::reason::solve::{Choice, Exact, Plan, Position, ranked};
use crate::world::{Direction, Grid, Pose, Room, RoomSet, View};

/// The plan that a hint gives, and what it was chosen from.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Advice {
    pub plan: Plan,
    /// The plans with their values, best first. An estimate has none where the choice is plain.
    pub choices: Vec<Choice>,
    pub exact: bool,
    pub odds: Odds,
    /// Why the room to be entered is safe or not, or where the wumpus must be for a shot.
    pub explanation: Option<Explanation>,
}

/// A hint tells a little more each time that it is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintStep {
    Clues,
    Idea,
    Move,
}

/// A shot that is advised.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// Where to stand.
    pub from: Room,
    /// A crooked arrow has none.
    pub facing: Option<Direction>,
    pub through: Vec<Room>,
}

impl Shot {
    pub fn straight(grid: Grid, Pose { room, facing }: Pose) -> Self {
        Self { from: room, facing: Some(facing), through: grid.flight(room, facing).collect() }
    }

    pub fn of(view: &View, plan: Plan) -> Option<Self> {
        match plan {
            Plan::Shoot(pose) => Some(Self::straight(view.survey().grid(), pose)),
            Plan::Fire(path) => {
                Some(Self { from: view.at(), facing: None, through: path.rooms().into() })
            }
            _ => None,
        }
    }
}

/// With the gold found there is nothing to work out, so the move comes at once.
pub fn steps(view: &View) -> &'static [HintStep] {
    if view.survey().gold_found {
        return &[HintStep::Move];
    }
    &[HintStep::Clues, HintStep::Idea, HintStep::Move]
}

impl Advice {
    /// The rooms to look at: those that its reasons cite, or else every warning.
    pub fn clues(&self, view: &View) -> RoomSet {
        let cited =
            self.explanation.as_ref().map_or(RoomSet::EMPTY, Explanation::rooms) & view.visited();
        let choices = [cited, view.survey().warned()];
        choices.into_iter().find(|rooms| !rooms.is_empty()).unwrap_or(RoomSet::of(view.at()))
    }

    /// Whether its plan needs no weighing of chances: a safe step, a sure shot, or the gold.
    pub fn is_sure(&self, view: &View) -> bool {
        match self.plan {
            Plan::Enter(Pose { room, .. }) | Plan::Reach(room) => self.odds.death(room) == 0.0,
            Plan::Shoot(_) | Plan::Fire(_) => chance_to_hit(view, &self.odds, self.plan) == 1.0,
            Plan::Take(_) => true,
            Plan::Leave => view.has_gold(),
        }
    }
}

/// `None` once the game has ended.
pub fn advise(view: &View, solver: &mut Exact) -> Option<Advice> {
    if view.is_over() {
        return None;
    }
    let (mut expert, odds) = (Expert::default(), Odds::of(view));
    let (choices, exact): (Vec<Choice>, bool) = match Position::of(view) {
        Some(position) => (ranked(view, &solver.solve(position)).collect(), true),
        None => match expert.certain_plan(view) {
            Some(plan) => return Some(explained(view, plan, Vec::new(), false, odds)),
            None => (expert.estimates(view), false),
        },
    };
    Some(explained(view, choices.first()?.plan, choices, exact, odds))
}

fn explained(view: &View, plan: Plan, choices: Vec<Choice>, exact: bool, odds: Odds) -> Advice {
    let explanation = match plan {
        Plan::Enter(pose) => Some(Explanation::of(view.survey(), &odds, pose.room)),
        Plan::Shoot(_) => {
            let lair = plan_rooms(view, plan).iter().find(|&room| odds.wumpus(room) > 0.0);
            lair.map(|room| Explanation::of_wumpus(view.survey(), &odds, room))
        }
        _ => None,
    };
    Advice { plan, choices, exact, odds, explanation }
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

/// It is 1 only for a shot that cannot miss.
pub fn chance_to_hit(view: &View, odds: &Odds, plan: Plan) -> f64 {
    let line = plan_rooms(view, plan);
    let may_miss = (view.rules().map().rooms() - line).iter().any(|room| odds.wumpus(room) > 0.0);
    if may_miss {
        line.iter().map(|room| odds.wumpus(room)).sum::<f64>().min(1.0 - f64::EPSILON)
    } else {
        1.0
    }
}
