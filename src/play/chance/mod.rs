//! A cave of chance in play: one where a wrong step kills.

mod commands;
mod daily;
mod saving;
mod session;
mod travel;

pub use session::ChanceSession;
