//! Words in and words out. Nothing here sees more than the player's `View`.

mod command;
pub mod describe;
mod grammar;
pub mod help;
mod lexer;
mod misread;
pub mod narrate;
mod parser;
pub mod prose;
mod spelling;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod vocabulary;
mod word;

pub use command::{Command, Mark, Preference, Screen, Target, Thing, Way};
pub use parser::{MAX_LINE, Parser};
pub use spelling::complete;
