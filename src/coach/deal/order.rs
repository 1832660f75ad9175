use serde::{Deserialize, Serialize};

use super::{Grade, NoSuchCave};
use crate::world::{Layout, Rules};

/// A no-guess cave, which has to be searched for. That takes a reasoner and a while.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FairOrder {
    pub rules: Rules,
    pub grade: Grade,
    pub seed: u64,
}

impl FairOrder {
    pub fn deal(self) -> Result<Layout, NoSuchCave> {
        Layout::deal_no_guess(self.rules, self.grade, self.seed)
    }
}
