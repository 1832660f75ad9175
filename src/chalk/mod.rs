//! Chalk caves: classic's hazards within walls, and true clues that make every step provable.

mod cave;
mod clue;
mod dealer;
mod game;
mod knowledge;
mod lessons;
mod moves;
mod order;
mod reason;
mod region;
mod run;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

pub use cave::{Blueprint, ChalkCave};
pub use clue::{Amount, Clue, Hazards, Inscription, Kind};
pub use dealer::{LEVELS, Recipe};
pub use game::{Advance, ChalkGame, Deduction, Effort, Impossible, Played, PlayedBy, Slip};
pub use knowledge::Knowledge;
pub use lessons::LESSONS;
pub use moves::Move;
pub use order::ChalkOrder;
pub use reason::{
    Argument, Claim, Ending, Explainer, Explanation, Fact, Forced, Need, Proof, Reasoner,
    Supposition,
};
pub use region::Region;
pub use run::{FLAMES, Run, VETERANS_FLOOR};
