//! Exact numbers, as they are shown.

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fraction {
    /// In lowest terms: `9/29`, or a whole number.
    pub text: String,
    pub value: f64,
}

impl Fraction {
    /// `part` out of `part` and `rest` together.
    pub fn share(part: &BigRational, rest: &BigRational) -> Self {
        if part.is_zero() { part.into() } else { (&(part / (part + rest))).into() }
    }
}

impl From<&BigRational> for Fraction {
    fn from(exact: &BigRational) -> Self {
        Self { text: exact.to_string(), value: exact.to_f64().unwrap_or(f64::NAN) }
    }
}
