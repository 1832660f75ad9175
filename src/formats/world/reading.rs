//! What a world file was taken to be, which its reader is told.

use std::fmt;

use super::{Line, entries};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Letters,
    Uci,
    Holder,
    Keywords,
}

impl Format {
    pub fn of(lines: &[Line]) -> Self {
        if lines.iter().any(entries::opens_world) {
            Self::Keywords
        } else if entries::is_holders(lines) {
            Self::Holder
        } else if lines.len() > 1 && lines[..2].iter().all(|line| line.numbers().is_some()) {
            Self::Uci
        } else {
            Self::Letters
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Letters => "a letter grid",
            Self::Uci => "UCI’s format",
            Self::Holder => "Holder’s format",
            Self::Keywords => "the keyword form",
        })
    }
}

/// A choice that was made in reading, where the file could have meant something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    Title,
    Margin,
    BlankRow,
    Dash,
    SIsStart,
    NoStart,
    CountedFromOne,
    FirstOfSeveral,
}

impl Reading {
    pub fn words(self) -> &'static str {
        match self {
            Self::Title => "the words above it are a title",
            Self::Margin => "the blank cells above it or to its left are a margin",
            Self::BlankRow => "a row of blank cells is a row of empty rooms",
            Self::Dash => "“-” is an empty room",
            Self::SIsStart => "S is the start and G the gold",
            Self::NoStart => "with no letter for it, the start is at the bottom left",
            Self::CountedFromOne => {
                "a room is its column and row, counted from 1 at the bottom left"
            }
            Self::FirstOfSeveral => "this is the first of its worlds",
        }
    }
}
