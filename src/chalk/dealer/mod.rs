//! Dealing a chalk cave: scatter hazards, play forward by the named ideas, and chalk a clue wherever
//! play sticks.
//!
//! A seed gives the same cave in every release. So every choice here rests on the dice, on the
//! ideas, and on whether something is proved, and never on which cave the search came upon.

mod candidates;
mod deal;
mod expedition;
mod finale;
mod progress;
mod recipe;
mod rescues;
mod rounds;
mod scatter;
mod scribe;
mod sleepers;
mod taste;

pub use deal::deal;
pub use recipe::{LEVELS, Recipe};
