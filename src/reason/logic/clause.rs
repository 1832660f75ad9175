//! Literals, clauses, and the resolution rule.

use std::fmt;
use std::ops::Not;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Literal {
    pub symbol: Symbol,
    pub positive: bool,
}

/// A disjunction of literals, sorted and without repeats. The empty one is false.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Clause(Vec<Literal>);

impl Symbol {
    pub fn being(self, positive: bool) -> Literal {
        Literal { symbol: self, positive }
    }
}

impl Literal {
    pub fn ascii(self) -> String {
        format!("{}{}", if self.positive { "" } else { "~" }, self.symbol)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        self.symbol.being(!self.positive)
    }
}

impl Clause {
    pub fn literals(&self) -> &[Literal] {
        &self.0
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.0.iter().map(|literal| literal.symbol)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_tautology(&self) -> bool {
        self.symbols().tuple_windows().any(|(one, next)| one == next)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.0).copied().collect()
    }

    /// The symbols that the two have with opposite signs.
    pub fn clashes(&self, other: &Self) -> Vec<Symbol> {
        let opposed = self.0.iter().filter(|&&literal| other.0.contains(&!literal));
        opposed.map(|literal| literal.symbol).collect()
    }

    /// The two clauses must have `symbol` with opposite signs.
    pub fn resolved(&self, other: &Self, symbol: Symbol) -> Self {
        self.0.iter().chain(&other.0).copied().filter(|literal| literal.symbol != symbol).collect()
    }
}

impl FromIterator<Literal> for Clause {
    fn from_iter<I: IntoIterator<Item = Literal>>(literals: I) -> Self {
        Self(literals.into_iter().sorted().dedup().collect())
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", if self.positive { "" } else { "¬" }, self.symbol)
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() { out.write_str("□") } else { self.0.iter().format(" ∨ ").fmt(out) }
    }
}
