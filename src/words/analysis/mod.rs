//! Hints, proofs and reviews of a cave of chance.

mod argument;
pub mod hint;
pub mod marks;
pub mod proof;
pub mod review;
mod spotlight;

pub use spotlight::Spotlight;
