//! Caves dealt to a purpose: no-guess caves, and the daily one.

pub mod daily;
mod no_guess;
mod puzzle;

pub use no_guess::{Grade, NoSuchCave};
pub(crate) use puzzle::Puzzle;
