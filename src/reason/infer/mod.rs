//! What follows from the player's view: exact odds, and proofs.

mod census;
mod certainties;
mod chances;
mod evidence;
mod odds;
mod order;
mod proof;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod yob;

pub(crate) use census::Prior;
pub(crate) use certainties::Certainties;
pub(crate) use chances::Chances;
pub(crate) use evidence::Evidence;
pub use odds::Odds;
pub(crate) use proof::{Claim, Fact, conflict, prove};
