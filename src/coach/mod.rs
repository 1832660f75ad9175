//! Analysis, as data: hints, proofs, reviews and commentary on agents. `story` puts it into words.

pub mod hint;
pub mod lab;
mod query;
mod review;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod watch;
pub mod why;

pub use query::{Analyst, Answer, Failure, Query};
pub use review::{Lapse, Mistake, Review, Severity};
