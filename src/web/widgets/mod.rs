//! Buttons, fields, prose and panels, which every screen makes the same way.

mod button;
mod fields;
mod panel;
pub mod svg;
mod text;

pub use button::Button;
pub use fields::{TextField, file_button, number, select, sides, text_box};
pub use panel::{Panel, failure, screen};
pub use text::{Figure, figures, group, heading, note, paragraphs, row, status};
