//! Agents and their referee, fair deals, and analysis: hints, proofs, reviews and commentary.

pub mod agents;
pub mod deal;
pub mod exercises;
pub mod hint;
pub mod lab;
pub mod marks;
mod query;
pub mod referee;
mod review;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod watch;
pub mod why;

pub use query::{Analyst, Answer, Failure, Query};
pub use review::{Forgone, Lapse, Mistake, Review, Severity, Stakes};
