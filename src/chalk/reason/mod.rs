//! Which caves fit a position, and so what is proved. It gives verdicts; `ideas` gives reasons.

mod counter;
mod narrowing;
mod odds;
mod reasoner;
mod search;

pub use narrowing::within_steps;
pub use reasoner::{Moves, Reasoner};
