//! Sentences of propositional logic.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Not;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Clause, Literal, Symbol};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Formula {
    Symbol(Symbol),
    Not(Box<Formula>),
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Implies(Box<[Formula; 2]>),
    Iff(Box<[Formula; 2]>),
}

impl Formula {
    pub const TRUE: Self = Self::And(Vec::new());
    pub const FALSE: Self = Self::Or(Vec::new());

    /// A conjunction with none nested in it. One part stands by itself.
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let opened = |part| if let Self::And(inner) = part { inner } else { vec![part] };
        let parts = parts.into_iter().flat_map(opened);
        parts.exactly_one().unwrap_or_else(|parts| Self::And(parts.collect()))
    }

    /// The same for a disjunction.
    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        let opened = |part| if let Self::Or(inner) = part { inner } else { vec![part] };
        let parts = parts.into_iter().flat_map(opened);
        parts.exactly_one().unwrap_or_else(|parts| Self::Or(parts.collect()))
    }

    pub fn implies(self, then: Self) -> Self {
        Self::Implies([self, then].into())
    }

    pub fn iff(self, other: Self) -> Self {
        Self::Iff([self, other].into())
    }

    /// Its opposite, with no double negation.
    pub fn opposite(&self) -> Self {
        if let Self::Not(inner) = self { Self::clone(inner) } else { !self.clone() }
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Symbol(_) => &[],
            Self::Not(inner) => std::slice::from_ref(inner),
            Self::And(parts) | Self::Or(parts) => parts,
            Self::Implies(sides) | Self::Iff(sides) => &sides[..],
        }
    }

    pub fn symbols(&self) -> BTreeSet<Symbol> {
        match self {
            Self::Symbol(symbol) => [*symbol].into(),
            _ => self.parts().iter().flat_map(Self::symbols).collect(),
        }
    }

    /// Its truth in a model that may leave symbols out. `None` if the rest do not plainly settle it.
    pub fn value(&self, model: &impl Fn(Symbol) -> Option<bool>) -> Option<bool> {
        let values: Vec<Option<bool>> = self.parts().iter().map(|part| part.value(model)).collect();
        let settled_by = |decisive: bool, values: &[Option<bool>]| {
            if values.contains(&Some(decisive)) {
                Some(decisive)
            } else {
                (!values.contains(&None)).then_some(!decisive)
            }
        };
        match self {
            Self::Symbol(symbol) => model(*symbol),
            Self::Not(_) => values[0].map(bool::not),
            Self::And(_) => settled_by(false, &values),
            Self::Or(_) => settled_by(true, &values),
            Self::Implies(_) => settled_by(true, &[values[0].map(bool::not), values[1]]),
            Self::Iff(_) => Some(values[0]? == values[1]?),
        }
    }

    /// A symbol that `model` leaves out is false.
    pub fn holds_in(&self, model: &[Literal]) -> bool {
        self.value(&|symbol| Some(model.contains(&symbol.being(true)))) == Some(true)
    }

    pub fn literal(&self) -> Option<Literal> {
        match (self, self.parts()) {
            (Self::Symbol(symbol), _) => Some(symbol.being(true)),
            (Self::Not(_), [Self::Symbol(symbol)]) => Some(symbol.being(false)),
            _ => None,
        }
    }

    /// As a part of a larger formula. Like the book, it leaves nothing to precedence but `¬`.
    pub fn bracketed(&self) -> String {
        match self {
            Self::Not(_) => self.to_string(),
            _ if self.parts().is_empty() => self.to_string(),
            _ => format!("({self})"),
        }
    }
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(self.into())
    }
}

impl From<Symbol> for Formula {
    fn from(symbol: Symbol) -> Self {
        Self::Symbol(symbol)
    }
}

impl From<Literal> for Formula {
    fn from(Literal { symbol, positive }: Literal) -> Self {
        if positive { symbol.into() } else { !Self::from(symbol) }
    }
}

impl From<&Clause> for Formula {
    fn from(clause: &Clause) -> Self {
        Self::any(clause.literals().iter().copied().map(Self::from))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let connective = match self {
            Self::Symbol(symbol) => return symbol.fmt(out),
            Self::Not(inner) => return write!(out, "¬{}", inner.bracketed()),
            _ if *self == Self::TRUE => return out.write_str("true"),
            _ if *self == Self::FALSE => return out.write_str("false"),
            Self::And(_) => " ∧ ",
            Self::Or(_) => " ∨ ",
            Self::Implies(_) => " ⇒ ",
            Self::Iff(_) => " ⇔ ",
        };
        self.parts().iter().map(Self::bracketed).format(connective).fmt(out)
    }
}
