//! Asking a board about a formula.

use std::fmt;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::caves::Fitting;
use super::{Board, Cave, Formula, Fraction, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entailment {
    Entailed,
    Refuted,
    /// With a cave that fits the clues for each answer.
    Unknown {
        true_in: Cave,
        false_in: Cave,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub entailment: Entailment,
    pub chance: Fraction,
}

/// The caves in which a formula has one value.
#[derive(Default)]
struct Side {
    weight: BigInt,
    example: Option<Cave>,
}

impl Side {
    fn of(caves: &mut Fitting, formula: &Formula, value: bool) -> Result<Self, Limit> {
        let mut side = Self::default();
        for lairs in caves.lairs.clone() {
            let layouts = caves.narrowed(caves.fitting, formula, value, lairs)?;
            side.weight += caves.weight(layouts, lairs)?;
            if side.example.is_none() && caves.is_possible(layouts)? {
                side.example = Some(caves.example(layouts, lairs)?);
            }
        }
        Ok(side)
    }
}

impl Finding {
    /// `board` must have odds.
    pub fn of(board: &Board, formula: &Formula) -> Result<Self, Limit> {
        let caves = &mut Fitting::of(board, &formula.symbols())?;
        let (holds, fails) = (Side::of(caves, formula, true)?, Side::of(caves, formula, false)?);
        let entailment = match (holds.example, fails.example) {
            (Some(true_in), Some(false_in)) => Entailment::Unknown { true_in, false_in },
            (Some(_), None) => Entailment::Entailed,
            (None, _) => Entailment::Refuted,
        };
        Ok(Self { entailment, chance: Fraction::share(&holds.weight.into(), &fails.weight.into()) })
    }

    /// What has been shown to follow: `formula`, or its opposite.
    pub fn theorem(&self, formula: &Formula) -> Option<Formula> {
        match self.entailment {
            Entailment::Entailed => Some(formula.clone()),
            Entailment::Refuted => Some(formula.opposite()),
            Entailment::Unknown { .. } => None,
        }
    }
}

impl fmt::Display for Entailment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Entailed => "entailed",
            Self::Refuted => "refuted",
            Self::Unknown { .. } => "unknown",
        })
    }
}
