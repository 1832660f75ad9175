use std::fmt;

use crate::deal::{Grade, NoSuchCave};
use crate::rules::{Layout, Rules};

/// A kind of game. Each has its own game in progress and, but for practice, its own record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Dealt(Rules),
    NoGuess(Rules, Grade),
    Daily,
    /// A cave that could be known in advance.
    Practice,
}

impl Mode {
    pub const CLASSIC: Self = Self::Dealt(Rules::CLASSIC);

    /// Its name in storage.
    pub fn key(self) -> String {
        match self {
            Self::Dealt(rules) => rules_key(rules),
            Self::NoGuess(rules, grade) => format!("{}/{grade}", rules_key(rules)),
            Self::Daily => "daily".into(),
            Self::Practice => "practice".into(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        match (key, key.split_once('/')) {
            ("practice", _) => Some(Self::Practice),
            ("daily", _) => Some(Self::Daily),
            (_, Some((rules, grade))) => {
                let grade = Grade::ALL.into_iter().find(|known| known.to_string() == grade)?;
                Some(Self::NoGuess(rules_from_key(rules)?, grade))
            }
            _ => rules_from_key(key).map(Self::Dealt),
        }
    }

    /// The mean score of perfect play, where it is known.
    pub fn optimum(self) -> Option<f64> {
        if let Self::Dealt(rules) = self { crate::solve::optimum(rules) } else { None }
    }

    /// A fresh cave, if this is a mode that deals them at will.
    pub fn deal(self, seed: u64) -> Option<Result<Layout, NoSuchCave>> {
        match self {
            Self::Dealt(rules) => Some(Ok(Layout::deal(rules, seed))),
            Self::NoGuess(rules, grade) => Some(Layout::deal_no_guess(rules, grade, seed)),
            Self::Daily | Self::Practice => None,
        }
    }

    /// The rules of the caves that it deals at will.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Dealt(rules) | Self::NoGuess(rules, _) => Some(rules),
            Self::Daily | Self::Practice => None,
        }
    }
}

fn rules_key(rules: Rules) -> String {
    match (rules.grid(), rules.pits()) {
        (None, _) => "yob".into(),
        (Some(grid), Some(pits)) => format!("classic-{}x{}-{pits}", grid.width(), grid.height()),
        (Some(grid), None) => format!("textbook-{}x{}", grid.width(), grid.height()),
    }
}

fn rules_from_key(key: &str) -> Option<Rules> {
    let (family, numbers) = key.split_once('-').unwrap_or((key, ""));
    let numbers: Vec<usize> =
        numbers.split(['x', '-']).map_while(|number| number.parse().ok()).collect();
    match (family, &numbers[..]) {
        ("yob", []) => Some(Rules::YOB),
        ("classic", &[width, height, pits]) => Rules::classic(width, height, pits).ok(),
        ("textbook", &[width, height]) => Rules::textbook(width, height).ok(),
        _ => None,
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dealt(rules) => rules.fmt(f),
            Self::NoGuess(rules, grade) => write!(f, "{rules}, no-guess {grade}"),
            Self::Daily => f.write_str("Daily cave"),
            Self::Practice => f.write_str("Practice"),
        }
    }
}
