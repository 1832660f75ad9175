//! Three kinds of reasoning about a cave of chance: exact odds, the book's logic, and perfect play.

pub mod infer;
pub mod logic;
pub mod solve;
