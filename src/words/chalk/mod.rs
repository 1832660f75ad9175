//! Chalk caves in words.

pub mod cast;
pub mod clue;
mod demand;
pub mod events;
pub mod hint;
pub mod idea;
pub mod law;
pub mod names;
pub mod proof;
pub mod readings;
pub mod result;
pub mod rules;
pub mod sharing;
pub mod slip;
