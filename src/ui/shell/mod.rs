//! The state of the page as a whole. Every `Input` goes to `Shell::update`.

mod files;
mod navigation;
mod playing;
mod state;
mod update;

pub use state::Shell;
