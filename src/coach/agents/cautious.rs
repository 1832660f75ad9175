use rustc_hash::FxHashMap;

use crate::reason::infer::Certainties;
use crate::reason::solve::Plan;
use crate::world::{Routes, Survey, View};

/// Positions remembered before starting afresh, which bounds the memory of a long run.
pub(super) const REMEMBERED: usize = 100_000;

#[derive(Default)]
pub struct Cautious(FxHashMap<Survey, Certainties>);

impl Cautious {
    pub fn plan(&mut self, view: &View) -> Plan {
        if let Some(plan) = Plan::obvious(view) {
            return plan;
        }
        if self.0.len() > REMEMBERED {
            self.0.clear();
        }
        let survey = view.survey();
        let certain = *self.0.entry(*survey).or_insert_with(|| Certainties::of(survey, true));
        riskless_plan(view, certain).unwrap_or(Plan::Leave)
    }
}

/// The nearest safe room, or else the nearest sure shot that opens one.
pub(super) fn riskless_plan(view: &View, certain: Certainties) -> Option<Plan> {
    if let Some(pose) = view.nearest(certain.safe) {
        return Some(Plan::Enter(pose));
    }
    if view.arrows() == 0 {
        return None;
    }
    let routes = Routes::new(view.survey().grid(), view.pose(), view.visited());
    certain.sure_shots(view.survey()).min_by_key(|&aim| routes.cost(aim)).map(Plan::Shoot)
}
