//! The JSON that several subcommands share.

use serde_json::{Value, json};

pub use crate::classroom::grading::situation::{add_size, state};
use crate::reason::infer::Odds;
use crate::world::{Room, Rules};

/// One chance for each room: rows from the top, or in Yob's cave a list from room 1.
pub fn table(rules: Rules, odds: &Odds, chance: fn(&Odds, Room) -> f64) -> Value {
    match rules.grid() {
        Some(grid) => json!(grid.table(|room| chance(odds, room))),
        None => rules.map().rooms().iter().map(|room| chance(odds, room)).collect(),
    }
}
