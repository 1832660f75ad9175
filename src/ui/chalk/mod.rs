//! The state of the chalk caves' screens.

mod archive;
mod focus;
mod shell;
mod survey;
mod tool;

pub use archive::{Archive, Week};
pub use focus::Focus;
pub use shell::{ChalkInput, ChalkShell, ChalkTask, Standing};
pub use survey::{Annotated, Annotations, Outline};
pub use tool::ChalkTool;
