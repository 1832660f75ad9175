use serde::{Deserialize, Serialize};

use crate::reason::solve::Plan;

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
    LeftEarly,
    WastedActions,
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
