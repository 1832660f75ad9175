//! Buttons, fields, prose and panels, which every screen makes the same way.

mod button;
pub mod calendar;
mod command_line;
mod fields;
mod formula_field;
pub mod notation;
mod panel;
mod plot;
mod story;
pub mod svg;
mod text;

pub use button::Button;
pub use command_line::CommandLine;
pub use fields::{TextField, any_number, file_button, number, select, sides, text_box};
pub use formula_field::FormulaField;
pub use panel::{Panel, WayBack, failure, keyed, screen};
pub use plot::Plot;
pub use story::Story;
pub use text::{Figure, figures, group, heading, note, paragraphs, row, status};
