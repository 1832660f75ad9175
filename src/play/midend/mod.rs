//! The one object that a front end talks to.

mod analysis;
mod chalk_caves;
mod chance_caves;
mod commands;
mod line;
mod progress;
mod rivals;
mod state;
mod storage;
mod waiting;

pub use state::Midend;
pub use waiting::Ticket;
