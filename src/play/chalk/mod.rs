//! A chalk cave in play: today's puzzle, the Descent, or one that is played for its own sake.

mod commands;
mod destination;
mod help;
mod marks;
mod saving;
mod session;
mod venture;

pub use destination::Destination;
pub use session::ChalkSession;
pub use venture::Venture;
