//! The mid-end: everything between a front end and the rules.

mod desk;
mod mode;
mod notes;
mod session;
pub mod store;
mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transcript;

pub use desk::{Desk, Errand, Moment, Reply};
pub use mode::Mode;
pub use notes::Notes;
pub use session::Session;
pub use tally::{Tally, rating};
pub use transcript::{Entry, Kind};
