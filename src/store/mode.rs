use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::coach::deal::Grade;
use crate::world::Rules;

/// A kind of game. Each has its own game in progress and, if it counts, its own record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Dealt(Rules),
    NoGuess(Rules, Grade),
    /// The daily cave of releases up to e9d3b17. None is dealt, but its record and its games are kept.
    Daily,
    /// A cave that could be known in advance.
    Practice,
}

/// All that the mid-end needs to know of a mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    /// Whether its games go on record. Their caves are then secret until they end.
    pub counted: bool,
    pub undo: bool,
    pub dealer: Dealer,
    /// Whether “new” deals another of the same. If not, it returns to the last mode that does.
    pub repeats: bool,
}

/// Where a mode's caves come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealer {
    Chance(Rules),
    NoGuess(Rules, Grade),
    /// A link, a file, a retry or an earlier release.
    Player,
}

impl Mode {
    pub const CLASSIC: Self = Self::Dealt(Rules::CLASSIC);

    pub fn policy(self) -> Policy {
        let counted = |dealer: Dealer| Policy { counted: true, undo: false, dealer, repeats: true };
        match self {
            Self::Dealt(rules) => counted(Dealer::Chance(rules)),
            Self::NoGuess(rules, grade) => counted(Dealer::NoGuess(rules, grade)),
            Self::Daily => Policy { repeats: false, ..counted(Dealer::Player) },
            Self::Practice => {
                Policy { counted: false, undo: true, dealer: Dealer::Player, repeats: false }
            }
        }
    }

    /// Its name in storage.
    pub fn key(self) -> String {
        match self {
            Self::Dealt(rules) => rules.key(),
            Self::NoGuess(rules, grade) => format!("{}/{grade}", rules.key()),
            Self::Daily => "daily".into(),
            Self::Practice => "practice".into(),
        }
    }

    /// `None` for a mode that this version does not know.
    pub fn from_key(key: &str) -> Option<Self> {
        if let Some((rules, grade)) = key.split_once('/') {
            let grade = Grade::ALL.into_iter().find(|known| known.to_string() == grade)?;
            return Some(Self::NoGuess(Rules::from_key(rules)?, grade));
        }
        match key {
            "daily" => Some(Self::Daily),
            "practice" => Some(Self::Practice),
            _ => Rules::from_key(key).map(Self::Dealt),
        }
    }

    /// The mean score of perfect play, where it is known.
    pub fn optimum(self) -> Option<f64> {
        match self.policy().dealer {
            Dealer::Chance(rules) => crate::reason::solve::optimum(rules),
            _ => None,
        }
    }

    /// The rules of all its caves, unless the player brings them.
    pub fn rules(self) -> Option<Rules> {
        match self.policy().dealer {
            Dealer::Chance(rules) | Dealer::NoGuess(rules, _) => Some(rules),
            Dealer::Player => None,
        }
    }
}

impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.key().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_key(&String::deserialize(deserializer)?).ok_or(D::Error::custom("unknown mode"))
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
