//! What a student has written, which is stored as it is.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::reason::logic::Verdict;

/// Each kind of question uses only some of it. Places count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Response {
    /// The places of the rooms, models or clauses that are chosen.
    pub picks: BTreeSet<usize>,
    pub verdict: Option<Verdict>,
    /// A sentence, the lines of a conversion, a resolvent or a probability.
    pub text: String,
    /// By the place of each model.
    pub weights: BTreeMap<usize, String>,
    /// The places of the clauses that have been resolved so far.
    pub resolved: Vec<[usize; 2]>,
}

#[cfg(test)]
impl Response {
    pub fn written(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }
}
