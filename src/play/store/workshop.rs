//! What is stored of the workshop, and how an import adds to it.

use serde::{Deserialize, Serialize};

use super::import::{Adoption, Plan, Write};
use super::{Store, Stored};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedWorkshop {
    /// `None` while it is the starter.
    pub code: Option<String>,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    /// The best mean in the caves that the goals are set in.
    pub best: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Which caves it was graded in.
    pub caves: String,
    pub mean: f64,
}

impl Stored for SavedWorkshop {
    const KIND: &str = "workshop";
}

impl Store {
    /// Code that was written here is never replaced.
    pub(super) fn plan_workshop(&mut self, plan: &mut Plan, theirs: &SavedWorkshop, text: String) {
        let slot = self.slot::<SavedWorkshop>("");
        let ours = slot.held.map(|held| held.value).unwrap_or_default();
        if theirs.code.is_none() || theirs.code == ours.code {
            return;
        }
        plan.report.workshop = Adoption::LeftOut;
        if ours.code.is_none() {
            plan.others.push(Write { key: slot.key, text });
            plan.report.workshop = Adoption::Taken;
        }
    }
}
