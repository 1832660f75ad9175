//! The mid-end: everything between a front end and the rules. It answers in `Beat`s, never in words.

mod beat;
mod chalk;
mod chance;
mod midend;
mod profile;
mod refused;
mod session;
mod target;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod undo;

pub use beat::{
    Beat, ChalkHint, ChalkOpening, Finding, Halt, Manner, Opening, Question, Reply, Request,
    SlipCost, Standing, Wanted,
};
pub use chalk::{ChalkSession, Destination, Venture};
pub use chance::ChanceSession;
pub use midend::{Midend, Ticket};
pub use profile::Moment;
pub use refused::Refused;
pub use session::Session;
pub use undo::Undo;
