//! The mid-end: everything between a front end and the rules. It answers in `Beat`s, never in words.

mod beat;
pub mod chalk;
mod daily;
mod midend;
mod mode;
mod notes;
mod profile;
mod session;
pub mod store;
mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

pub use beat::{Beat, Halt, Manner, Opening, Question, Refused, Reply, Request, Standing, Wanted};
pub use daily::DailyResult;
pub use midend::{Caution, Midend, Ticket};
pub use mode::{Dealer, Mode};
pub use notes::{Chalk, Notes};
pub use profile::Moment;
pub use session::Session;
pub use tally::{Tally, rating};
