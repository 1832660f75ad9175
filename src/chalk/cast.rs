//! The explorers who sign the clues.

use serde::{Deserialize, Serialize};

use super::cells::set_operators;

/// Cave codes hold the variants by number, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Explorer {
    Bunsen,
    Kipper,
    Vesper,
    Gizmo,
    Pumice,
    Mimosa,
}

/// Some of the explorers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cast(u8);

/// What the player has pencilled beside an explorer's name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trust {
    Trusted,
    Suspect,
}

impl Explorer {
    pub const ALL: [Self; 6] =
        [Self::Bunsen, Self::Kipper, Self::Vesper, Self::Gizmo, Self::Pumice, Self::Mimosa];

    pub fn name(self) -> &'static str {
        ["Bunsen", "Kipper", "Vesper", "Gizmo", "Pumice", "Mimosa"][self as usize]
    }
}

impl Trust {
    pub fn opposite(self) -> Self {
        match self {
            Self::Trusted => Self::Suspect,
            Self::Suspect => Self::Trusted,
        }
    }
}

impl Cast {
    pub const NOBODY: Self = Self(0);

    pub fn of(explorer: Explorer) -> Self {
        Self(1 << explorer as u8)
    }

    pub fn contains(self, explorer: Explorer) -> bool {
        self.meets(Self::of(explorer))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Explorer> {
        Explorer::ALL.into_iter().filter(move |&explorer| self.contains(explorer))
    }

    /// Its explorer, if it has exactly one.
    pub fn only(self) -> Option<Explorer> {
        self.iter().next().filter(|_| self.len() == 1)
    }
}

impl FromIterator<Explorer> for Cast {
    fn from_iter<I: IntoIterator<Item = Explorer>>(explorers: I) -> Self {
        explorers.into_iter().fold(Self::NOBODY, |cast, explorer| cast | Self::of(explorer))
    }
}

set_operators!(Cast);
