//! Chalk caves in words.

mod beats;
pub mod clue;
mod hint;
pub mod proof;
mod refusal;
pub mod result;

pub use beats::{RULES, TYPING, echo, quoted, tell};
