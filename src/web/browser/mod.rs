//! The few things that the page asks of the browser directly.

pub mod file_drop;
pub mod files;
pub mod focus;
pub mod history;
pub mod opening;
pub mod persistence;
pub mod pinch;
pub mod slips;
pub mod storage;
mod window;

pub use window::{
    closest, copy, document, element, is_dark, listen, media, now, offer, print, report_panic,
    seed, set_theme, site,
};
