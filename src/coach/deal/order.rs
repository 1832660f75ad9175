use serde::{Deserialize, Serialize};

use super::{Grade, NoSuchCave, daily};
use crate::world::{Layout, Rules};

/// A cave that has to be searched for, which takes a reasoner and a while.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FairOrder {
    NoGuess { rules: Rules, grade: Grade, seed: u64 },
    Daily { day: i32 },
}

impl FairOrder {
    pub fn deal(self) -> Result<Layout, NoSuchCave> {
        match self {
            Self::NoGuess { rules, grade, seed } => Layout::deal_no_guess(rules, grade, seed),
            Self::Daily { day } => Ok(daily::cave(day)),
        }
    }
}
