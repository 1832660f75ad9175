//! Analysis: hints, proofs, reviews and commentary on agents.

pub mod hint;
pub mod lab;
mod query;
mod review;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod watch;
pub mod why;
pub mod words;

pub use query::{Analyst, Answer, Failure, Query, Verdict};
pub use review::{Lapse, Mistake, Review, Severity};
