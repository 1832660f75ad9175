use serde::{Deserialize, Serialize};

use crate::reason::solve::Plan;
use crate::world::View;

/// Smaller losses are rounding.
pub const NEGLIGIBLE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lapse {
    /// How many actions came before it.
    pub after: usize,
    pub loss: f64,
    pub kind: Mistake,
    pub better: Plan,
    /// Whether it is certainly a mistake, even where its price is an estimate.
    pub proved: bool,
    /// Whether it entered a room that was sure to kill.
    pub was_hopeless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mistake {
    NeedlessGamble,
    WorseGamble,
    GambledForShot,
    GambledForExit,
    PoorShot,
    LeftEarly(Forgone),
    WastedActions,
}

/// What there still was to do, for one who left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Forgone {
    Gold,
    SafeRoom,
    Shot,
    Gamble,
}

impl Forgone {
    /// `risk` is that of the `better` plan.
    pub fn of(view: &View, better: Plan, risk: f64) -> Self {
        match better {
            _ if view.survey().gold_found => Self::Gold,
            Plan::Shoot(_) => Self::Shot,
            _ if risk > 0.0 => Self::Gamble,
            _ => Self::SafeRoom,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    Slight,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Lapse {
    pub fn severity(&self) -> Severity {
        match self.loss {
            400.0.. => Severity::Blunder,
            100.0.. => Severity::Mistake,
            15.0.. => Severity::Inaccuracy,
            _ => Severity::Slight,
        }
    }
}
