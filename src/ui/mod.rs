//! The page's state, apart from any browser, so that it is tested natively. `web` draws it.

pub mod caves;
pub mod chalk;
pub mod editor;
pub mod exercises;
pub mod home_screen;
pub mod input;
pub mod lab;
pub mod motion;
mod narrator;
pub mod prompt;
pub mod queue;
pub mod recall;
pub mod record;
pub mod review;
pub mod route;
pub mod scene;
pub mod share;
pub mod shell;
pub mod slips;
pub mod snapshot;
pub mod summary;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tips;
pub mod tool;
mod trail;
pub mod transcript;
pub mod watch;
pub mod workshop;
