//! Asking a board about a formula.

use std::fmt;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::caves::Fitting;
use super::{Board, Cave, Formula, Fraction, Limit};

/// An answer, without the caves that show it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    #[serde(alias = "Entailed")]
    Entailed,
    #[serde(alias = "Refuted")]
    Refuted,
    #[serde(alias = "Unknown")]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// `None` where that would take a prior for a symbol of one's own.
    pub chance: Option<Fraction>,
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
            let fitting = caves.fitting(lairs)?;
            let layouts = caves.narrowed(fitting, formula, value, lairs)?;
            side.weight += caves.weight(layouts, lairs)?;
            if side.example.is_none() && caves.is_possible(layouts)? {
                side.example = Some(caves.example(layouts, lairs)?);
            }
        }
        Ok(side)
    }
}

impl Finding {
    /// `board` must have no conflict.
    pub fn of(board: &Board, formula: &Formula) -> Result<Self, Limit> {
        let caves = &mut Fitting::of(board, &formula.symbols())?;
        let (holds, fails) = (Side::of(caves, formula, true)?, Side::of(caves, formula, false)?);
        let entailment = match (holds.example, fails.example) {
            (Some(true_in), Some(false_in)) => Entailment::Unknown { true_in, false_in },
            (Some(_), None) => Entailment::Entailed,
            (None, Some(_)) => Entailment::Refuted,
            // The board's conflict was too hard to find.
            (None, None) => return Err(Limit::Counting),
        };
        let is_settled = !matches!(entailment, Entailment::Unknown { .. });
        let has_prior = board.can_be_weighed() && !formula.symbols().iter().any(|one| one.is_own());
        let chance = Fraction::share(&holds.weight.into(), &fails.weight.into());
        Ok(Self { entailment, chance: (is_settled || has_prior).then_some(chance) })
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

impl Entailment {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Entailed => Verdict::Entailed,
            Self::Refuted => Verdict::Refuted,
            Self::Unknown { .. } => Verdict::Unknown,
        }
    }
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Entailed, Self::Refuted, Self::Unknown];
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl fmt::Display for Entailment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.verdict().fmt(out)
    }
}
