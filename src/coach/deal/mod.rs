//! Caves dealt to a purpose: no-guess caves.

mod no_guess;
mod order;

pub use no_guess::{Grade, NoSuchCave};
pub(crate) use order::FairOrder;
