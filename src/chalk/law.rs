//! What a whole cave obeys.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Cells;
use crate::world::Grid;

/// Cave codes hold the variants by number, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Law {
    /// No two pits touch, even at a corner.
    Apart,
    /// Each pit has exactly one pit next to it.
    Pairs,
    /// Every row and column has the same number of pits.
    Lines,
    /// The pits look the same when the map is turned half round.
    Mirror,
    /// The pits form one group, joined by sides or corners.
    Chasm,
    /// Two or more pits next door make a gale.
    Gale,
    /// One explorer's clues are all false.
    Liar,
}

/// It is stored as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Law>", into = "Vec<Law>")]
pub struct Laws(u8);

/// Why no cave is dealt with these laws.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LawsError {
    #[error("a cave has two laws at most")]
    TooMany,
    #[error("no cave can obey both {0} and {1}")]
    Clash(Law, Law),
}

impl Law {
    pub const ALL: [Self; 7] =
        [Self::Apart, Self::Pairs, Self::Lines, Self::Mirror, Self::Chasm, Self::Gale, Self::Liar];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|law| law.to_string().eq_ignore_ascii_case(name))
    }

    /// Whether these pits obey it.
    pub fn admits(self, grid: Grid, pits: Cells) -> bool {
        match self {
            Self::Apart => !pits.touching().meets(pits),
            Self::Pairs => pits.into_iter().all(|pit| (pit.beside() & pits).count() == 1),
            Self::Lines => {
                let is_even_share =
                    |line: Cells| (line & pits).count() * i32::from(grid.width()) == pits.count();
                let mut rooms = Cells::from(grid.rooms()).into_iter();
                rooms.all(|room| is_even_share(room.row()) && is_even_share(room.column()))
            }
            Self::Mirror => pits.turned(grid) == pits,
            Self::Chasm => pits.first().group_in(pits) == pits,
            Self::Gale | Self::Liar => true,
        }
    }
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl Laws {
    pub const NONE: Self = Self(0);

    pub const fn of(law: Law) -> Self {
        Self::NONE.and(law)
    }

    pub const fn and(self, law: Law) -> Self {
        Self(self.0 | 1 << law as u8)
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline(always)]
    pub fn has(self, law: Law) -> bool {
        self.0 & 1 << law as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Law> {
        Law::ALL.into_iter().filter(move |&law| self.has(law))
    }

    /// Whether a cave can be dealt with just these.
    pub fn check(self) -> Result<Self, LawsError> {
        let is_about_touching = |law: Law| matches!(law, Law::Apart | Law::Pairs | Law::Chasm);
        match Vec::from(self)[..] {
            [_, _, _, ..] => Err(LawsError::TooMany),
            [one, other] if is_about_touching(one) && is_about_touching(other) => {
                Err(LawsError::Clash(one, other))
            }
            _ => Ok(self),
        }
    }
}

impl FromIterator<Law> for Laws {
    fn from_iter<I: IntoIterator<Item = Law>>(laws: I) -> Self {
        laws.into_iter().fold(Self::NONE, Self::and)
    }
}

impl From<Vec<Law>> for Laws {
    fn from(laws: Vec<Law>) -> Self {
        laws.into_iter().collect()
    }
}

impl From<Laws> for Vec<Law> {
    fn from(laws: Laws) -> Self {
        laws.iter().collect()
    }
}
