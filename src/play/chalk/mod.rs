//! The mid-end of chalk caves: today's puzzle, the Descent, and caves played for their own sake.

mod beat;
mod calendar;
mod destination;
mod help;
mod line;
mod midend;
mod opening;
mod phrases;
mod run;
mod session;

pub use beat::{ChalkBeat, ChalkCommand, ChalkRefusal, ChalkReply, ChalkRequest, Finding, Hint};
pub use calendar::{Calendar, DayStatus};
pub use destination::Destination;
pub use midend::ChalkMidend;
pub use run::{FLAMES, Run, VETERANS_FLOOR};
pub use session::{ChalkSession, Venture};
