use rustc_hash::FxHashMap;

use crate::cave::Routes;
use crate::infer::Certainties;
use crate::solve::Plan;
use crate::view::{Survey, View};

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
        let shot = || {
            let routes = Routes::new(survey.grid(), view.pose(), view.visited());
            certain
                .sure_shots(survey)
                .filter(|_| view.arrows() > 0)
                .min_by_key(|&aim| routes.cost(aim))
        };
        view.nearest(certain.safe)
            .map(Plan::Enter)
            .or_else(|| shot().map(Plan::Shoot))
            .unwrap_or(Plan::Leave)
    }
}
