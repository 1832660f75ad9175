//! Beats, put into words. This is the last step: nothing reads its English.
//! Hints, proofs and reviews are worded in `coach::words`.

mod beats;
pub mod chalk;
pub mod classroom;
pub mod commentary;
mod import;
pub mod logic;
mod notebook;
pub mod record;
mod refusal;
mod spotlight;

pub use beats::{echo, tell};
pub use import::import_report;
pub use spotlight::spotlight;
