//! What the screens of chalk caves show.

mod annotations;
mod archive;
mod focus;

pub use annotations::{Annotated, Annotations, Outline};
pub use archive::{Archive, Week};
pub use focus::Focus;
