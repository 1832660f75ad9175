//! All the English that comes out. This is the last step: nothing reads meaning back out of it.

pub mod analysis;
mod beats;
pub mod chalk;
pub mod classroom;
pub mod commentary;
pub mod describe;
pub mod exercises;
mod flavour;
pub mod help;
mod import;
pub mod logic;
pub mod narrate;
mod notebook;
mod passages;
pub mod prose;
pub mod record;
mod refusal;
mod spotlight;

pub use beats::{echo, spelled, tell};
pub use import::import_report;
pub(crate) use passages::passage;
pub use passages::{Keyword, Passage, Span};
pub use spotlight::spotlight;
