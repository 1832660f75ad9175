//! The exercises: a choice of sets, and one question at a time.

mod answer;
mod choice;
mod question;

pub use choice::choice;
pub use question::question;
