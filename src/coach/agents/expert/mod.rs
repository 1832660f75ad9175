//! The best player for any size: exact odds, short routes, probing shots and look-ahead on gambles.

mod gambles;
mod touring;
mod yob;

use gambles::{Gambles, Prospect};

use super::cautious::riskless_plan;
use crate::reason::infer::Certainties;
use crate::reason::solve::{Choice, Plan, ranked};
use crate::world::{ARROW_COST, Direction, Pose, Room, RoomSet, Routes, Rules, View};

#[derive(Default)]
pub struct Expert {
    gambles: Gambles,
}

impl Expert {
    pub fn plan(&mut self, view: &View) -> Plan {
        self.certain_plan(view)
            .or_else(|| Some(self.estimates(view).first()?.plan))
            .unwrap_or(Plan::Leave)
    }

    /// What to do when that needs no weighing of gambles.
    pub fn certain_plan(&self, view: &View) -> Option<Plan> {
        let survey = view.survey();
        if view.rules() == Rules::YOB {
            Some(yob::plan(view))
        } else if view.rules().action_cost() == 0 {
            // Where walking is free, neither a safe room nor a sure shot can lose anything.
            Plan::obvious(view).or_else(|| riskless_plan(view, Certainties::of(survey, true)))
        } else if view.has_gold() {
            Some(touring::way_home(view))
        } else if survey.gold_found {
            Plan::obvious(view)
        } else {
            touring::next(view)
        }
    }

    /// Where no room is safe: the choices with their estimated values, best first.
    pub fn estimates(&mut self, view: &View) -> Vec<Choice> {
        let survey = view.survey();
        let prospects = self.gambles.prospects(survey, view.arrows() > 0);
        let grid = survey.grid();
        let price = f64::from(view.rules().action_cost());
        let routes = Routes::new(grid, view.pose(), view.visited());
        let homeward =
            Routes::new(grid, Pose { room: view.start(), facing: Direction::East }, view.visited());
        let home = |room: Room| {
            homeward.nearest(RoomSet::of(room)).and_then(|pose| homeward.cost(pose)).unwrap_or(0)
                as f64
                + 2.0
        };
        let leaving = view.actions_to_leave().unwrap_or(0) as f64;
        let mut choices = vec![Choice { plan: Plan::Leave, value: -price * leaving, risk: 0.0 }];
        for &Prospect { room, aim, gain, risk } in prospects.iter() {
            let pose = aim
                .map(|facing| Pose { room, facing })
                .or_else(|| routes.nearest(RoomSet::of(room)));
            let Some((pose, walk)) = pose.and_then(|pose| Some((pose, routes.cost(pose)? as f64)))
            else {
                continue;
            };
            let (plan, act) = if aim.is_some() {
                (Plan::Shoot(pose), f64::from(1 + ARROW_COST))
            } else {
                (Plan::Enter(pose), 0.0)
            };
            choices.push(Choice {
                plan,
                value: gain - price * (walk + act + (1.0 - risk) * home(room)),
                risk,
            });
        }
        ranked(view, &choices).collect()
    }
}
