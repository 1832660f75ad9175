//! Chalk caves: hazards within walls, and laws and clues that make every move provable.

mod cast;
mod cave;
mod cells;
mod challenge;
mod claim;
mod clue;
mod code;
mod count;
mod dealer;
mod game;
mod ideas;
mod knowledge;
mod law;
mod lessons;
mod moves;
mod order;
mod outcome;
mod position;
mod reason;
mod region;
mod run;
mod sketch;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

pub use cast::{Cast, Explorer, Trust};
pub use cave::{Blueprint, ChalkCave};
pub use cells::Cells;
pub use challenge::{Challenge, LONGEST_NAME, tidy_name};
pub use claim::{Claim, Supposition};
pub use clue::{Amount, Clue, Hazards, Inscription, Kind, Surroundings};
pub use dealer::LEVELS;
pub use game::{ChalkGame, PlayedBy};
pub use ideas::{
    Breach, Clash, Demand, Explainer, Explanation, Idea, Inference, Reading, Reason, Settled,
    Source,
};
pub use knowledge::Knowledge;
pub use law::{Law, Laws};
pub use lessons::{LESSONS, LESSONS_IN_PRIMER, Lesson};
pub use moves::Move;
pub use order::{ChalkOrder, Level};
pub use outcome::{Advance, Deduction, Effort, Impossible, Played, Slip};
pub use position::Fact;
pub use reason::Reasoner;
pub use region::Region;
pub use run::{FLAMES, Run, VETERANS_FLOOR};
pub use sketch::{Pencil, Sketch};
