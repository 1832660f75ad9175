//! Questions on the book's logic that are dealt from a seed, and the checking of a student's answers.
//!
//! Links, stored work and printed sheets name a question by its seed, so what a seed deals is fixed.

mod arithmetic;
mod conversion;
mod entailing;
mod judgement;
mod question;
mod refutation;
mod response;
mod rule;
mod safety;
mod set;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;
mod weighing;

pub use conversion::Conversion;
pub use entailing::Entailing;
pub use judgement::{Judgement, Lack, WrongAnswer};
pub use question::Question;
pub use refutation::Refutation;
pub use response::Response;
pub use rule::{Rule, RuleForm};
pub use safety::Safety;
pub use set::{Difficulty, ExerciseSet, QuestionId, Topic};
pub use walk::broken_clue;
pub use weighing::Weighing;
