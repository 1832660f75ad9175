//! Chalk caves in words.

pub mod clue;
pub mod events;
pub mod hint;
pub mod proof;
pub mod result;

pub use events::{RULES, TYPING, quoted};
