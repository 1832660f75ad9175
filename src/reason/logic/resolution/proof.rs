use serde::{Deserialize, Serialize};

use crate::reason::logic::{Clause, Symbol};

/// The premises come first, and the last step is the empty clause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub steps: Vec<ProofStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProofStep {
    pub clause: Clause,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    /// A clause of the sentence at this place in the knowledge base.
    Sentence(usize),
    /// A clause of the opposite of what is to be proved.
    Denial,
    Resolved {
        from: [usize; 2],
        on: Symbol,
    },
}

impl ProofStep {
    pub fn parents(&self) -> Option<[usize; 2]> {
        if let Origin::Resolved { from, .. } = self.origin { Some(from) } else { None }
    }
}
