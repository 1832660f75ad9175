//! Analysis put into words: hints, proofs, reviews and commentary on agents.

pub mod board;
pub mod hint;
mod review;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod verdict;
pub mod watch;
pub mod why;
pub mod worlds;

pub use review::{Mistake, Review};
