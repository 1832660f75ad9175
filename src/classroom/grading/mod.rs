//! What the terminal's arena and the page's workshop share, so that both give the same results.

mod draw;
mod failing;
mod graded_game;
mod habit;
mod marking;
pub mod messages;
mod scorecard;
pub mod situation;
mod totals;

pub use draw::{Draw, DrawnGame};
pub use graded_game::{GameEnd, GradedGame};
pub use habit::{Cause, Habit, Habits, Occurrence, causes_of, kind_of};
pub use marking::Marking;
pub use scorecard::Scorecard;
pub use totals::Totals;
