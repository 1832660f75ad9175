//! Beats and analysis, put into words. This is the last step: nothing reads its English.

mod argument;
mod beats;
pub mod chalk;
pub mod classroom;
pub mod commentary;
pub mod hint;
mod import;
pub mod logic;
mod notebook;
pub mod proof;
pub mod record;
mod refusal;
pub mod review;
mod spotlight;

pub use beats::{echo, tell};
pub use import::import_report;
pub use spotlight::Spotlight;
