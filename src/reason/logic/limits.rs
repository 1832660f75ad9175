//! How large a question may be. `docs/formats.md` states these.

use serde::{Deserialize, Serialize};

pub const FORMULA_CHARACTERS: usize = 1000;
pub const FORMULA_DEPTH: usize = 64;
pub const NAME_BYTES: usize = 32;
pub const OWN_SYMBOLS: usize = 200;
pub const TOLD_SENTENCES: usize = 300;
pub const REWRITTEN_SYMBOLS: usize = 2000;
pub const MODEL_SYMBOLS: usize = 12;
pub const QUESTION_CLAUSES: usize = 500;
pub const PROOF_STEPS: usize = 500;
pub const WORKING_ROOMS: usize = 12;
pub const WORKING_MODELS: usize = 200;
pub const EXPORT_CLAUSES: usize = 100_000;

/// The limit that a question went past.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Limit {
    #[error("too many rooms depend on one another to count the caves; ask about fewer at once")]
    Counting,
    #[error("a table of models takes at most {MODEL_SYMBOLS} symbols, and this has {0}")]
    ModelSymbols(usize),
    #[error("in CNF a sentence has more than {QUESTION_CLAUSES} clauses")]
    QuestionClauses,
    #[error("without ⇔ it would be more than {REWRITTEN_SYMBOLS} symbols long")]
    Rewriting,
    #[error("there can be at most {OWN_SYMBOLS} symbols of your own")]
    OwnSymbols,
    #[error("it is too tangled to be compared; write it more simply")]
    Comparing,
    #[error("symbols of your own have no prior, so there is nothing to weigh")]
    NoPrior,
    #[error("no proof of at most {PROOF_STEPS} steps was found")]
    ProofSteps,
    #[error(
        "the working is shown for at most {WORKING_ROOMS} doubtful rooms and {WORKING_MODELS} models"
    )]
    Working,
    #[error(
        "in CNF the number of pits takes more than {EXPORT_CLAUSES} clauses; Prolog can say it"
    )]
    ExportClauses,
}

/// Work that may still be done. It is counted, not timed, so every machine refuses alike.
pub struct Budget {
    left: usize,
    when_spent: Limit,
}

impl Budget {
    pub fn new(left: usize, when_spent: Limit) -> Self {
        Self { left, when_spent }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Limit> {
        self.left = self.left.saturating_sub(work);
        if self.left == 0 { Err(self.when_spent) } else { Ok(()) }
    }
}
