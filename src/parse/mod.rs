//! The one reader of typed lines, and the commands that they and taps come to.

mod command;
mod doubt;
mod grammar;
mod lexer;
mod misread;
mod nouns;
mod parser;
mod repair;
mod spelled;
mod spelling;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod tidy;
mod vocabulary;
mod whimsy;
mod word;

pub use command::{Command, Observation, Preference, Screen, Target};
pub use doubt::Doubt;
pub use misread::Misread;
pub use nouns::Thing;
pub use parser::{MAX_LINE, Parser};
pub use spelling::{Correction, complete};
