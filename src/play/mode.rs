use std::fmt;

use crate::rules::Rules;

/// A kind of game. Each has its own game in progress and, but for practice, its own record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Dealt(Rules),
    /// A cave that could be known in advance.
    Practice,
}

impl Mode {
    pub const CLASSIC: Self = Self::Dealt(Rules::CLASSIC);

    /// Its name in storage.
    pub fn key(self) -> String {
        match self {
            Self::Dealt(rules) => rules_key(rules),
            Self::Practice => "practice".into(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        match key {
            "practice" => Some(Self::Practice),
            _ => rules_from_key(key).map(Self::Dealt),
        }
    }

    /// The rules of its caves, if they all have the same.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Dealt(rules) => Some(rules),
            Self::Practice => None,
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
            Self::Practice => f.write_str("Practice"),
        }
    }
}
