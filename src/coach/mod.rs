//! Analysis put into words: hints, proofs, reviews and commentary on agents.

pub mod board;
pub mod hint;
mod review;
mod verdict;
pub mod watch;
pub mod why;
pub mod worlds;

pub use review::{Mistake, Review};
