//! What the terminal's arena and the page's workshop share, so that both give the same results.

mod bout;
mod draw;
mod habit;
mod marking;
pub mod messages;
mod round;
pub mod situation;

pub use bout::{Bout, Ending};
pub use draw::{Draw, Ticket};
pub use habit::{Case, Habit, Habits, kind_of};
pub use marking::Marking;
pub use round::Round;
