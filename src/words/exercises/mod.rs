//! The exercises in words, for the page and for paper alike.

mod account;
mod feedback;
mod prompt;
mod solution;

pub use account::{Account, Exhibit};
pub use feedback::{feedback, nudge};
pub use prompt::{about, board, clause_origin, prompt, set_title, title};
pub use solution::{short_answer, solution};
