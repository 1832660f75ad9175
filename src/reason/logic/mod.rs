//! The textbook's logic: a board's knowledge base, and what follows from it.

mod board;
mod caves;
mod clause;
pub mod cnf;
mod diagram;
mod difference;
pub mod export;
mod formula;
mod fraction;
mod knowledge;
pub mod limits;
mod models;
mod name;
mod outlook;
pub mod parse;
mod problem;
mod question;
mod resolution;
mod symbol;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod told;
mod weights;
mod working;

pub use board::{Board, Clue, Conflict, Told};
pub use caves::Cave;
pub use clause::{Clause, Literal};
pub use formula::Formula;
pub use fraction::Fraction;
pub use knowledge::{Basis, KnowledgeBase, Sentence, Statement};
pub use limits::Limit;
pub use models::{Model, Models};
pub use name::Name;
pub use problem::{PRESETS, Preset, Problem};
pub use question::{Entailment, Finding, Verdict};
pub use resolution::{Origin, Proof, ProofStep};
pub use symbol::{Kind, Symbol};
pub use working::{Case, FrontierModel, Working};
