//! A chalk cave's screens.

mod annotations;
mod card;
mod clues;
mod controls;
mod explorers;
mod laws;
mod proofs;
mod screen;

pub use proofs::view as proofs;
pub use screen::view;
