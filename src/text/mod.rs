//! Words in, and the pieces of the words out. Nothing here sees more than the player's `View`.

mod chatter;
mod command;
pub mod describe;
mod doubt;
mod flavour;
mod grammar;
pub mod help;
mod lexer;
mod misread;
pub mod narrate;
mod nouns;
mod parser;
mod passages;
pub mod prose;
mod spelled;
mod spelling;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod tidy;
mod vocabulary;
mod whimsy;
mod word;

pub use command::{AppCommand, Command, GameCommand, Observation, Preference, Screen, Target};
pub use doubt::Doubt;
pub use misread::Misread;
pub use nouns::{Mark, Thing};
pub use parser::{Correction, MAX_LINE, Parser};
pub(crate) use passages::passage;
pub use passages::{Keyword, Passage, Span};
pub use spelling::complete;
