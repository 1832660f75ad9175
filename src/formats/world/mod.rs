//! World files, as courses hand them out.

mod holder;
mod letters;
mod uci;

use std::fmt;

use super::Draft;
use super::lines::{self, Line};
use crate::rules::{Family, Layout};

/// A cave read from a file: the letter grid, UCI's format or Holder's.
///
/// ```
/// use wumpus::{Family, World};
/// let world = World::read("H..S\n..W.\n....\nY...").unwrap();
/// assert_eq!(world.layout(Family::Textbook).unwrap().pits().len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub(crate) draft: Draft,
    pits_outside: usize,
}

/// What is wrong with a file, and where.
///
/// ```
/// let error = wumpus::World::read("W.G\nY?.").unwrap_err();
/// assert!(error.to_string().starts_with("line 2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct WorldError {
    line: Option<usize>,
    cause: String,
}

impl WorldError {
    pub(crate) fn because(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub(crate) fn too_large() -> Self {
        Self::because("the file is over 64 KB, far too large for a cave")
    }

    pub(super) fn on(self, line: &Line) -> Self {
        Self { line: Some(line.number), ..self }
    }
}

impl fmt::Display for WorldError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl World {
    /// Reads any of the three formats, up to 16×16 and 64 KB.
    pub fn read(text: &str) -> Result<Self, WorldError> {
        let lines = lines::read(text, '.')?;
        let whole = |draft: Draft| Self { draft, pits_outside: 0 };
        if lines.iter().any(holder::is_entry) {
            holder::read(&lines).map(whole)
        } else if lines.len() > 1 && lines[..2].iter().all(|line| line.numbers().is_some()) {
            uci::read(&lines)
        } else {
            letters::read(&lines).map(whole)
        }
    }

    /// Whether pasted text is a world or a broken try at one, and not some lines of commands.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn is_attempted_in(text: &str) -> bool {
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let count = |is_like: fn(&str) -> bool| lines.iter().filter(|line| is_like(line)).count();
        let grid_rows = count(|line| line.contains("..") && !line.contains(char::is_lowercase));
        let coordinates = count(|line| {
            line.split_whitespace().filter(|word| word.parse::<u8>().is_ok()).count() == 2
                && !line.contains("shoot")
        });
        lines.len() > 1 && (Self::read(text).is_ok() || grid_rows >= 2 || coordinates >= 3)
    }

    /// The cave under these rules, if it fits them.
    pub fn layout(&self, family: Family) -> Result<Layout, WorldError> {
        self.draft.layout(family)
    }

    /// How many pits the file lists outside its cave. They are left out, as UCI's own engine does.
    pub fn pits_outside(&self) -> usize {
        self.pits_outside
    }

    /// What was left out in reading, if anything.
    pub(crate) fn note(&self) -> Option<String> {
        let pits = match self.pits_outside {
            0 => return None,
            1 => "1 pit lies outside the cave and is".to_owned(),
            pits => format!("{pits} pits lie outside the cave and are"),
        };
        Some(format!("{pits} left out, as the course’s own engine does."))
    }
}

impl Draft {
    /// This cave as a file: the letter grid, or Holder's format where two things share a room.
    pub fn to_file(self) -> String {
        letters::write(&self).unwrap_or_else(|| holder::write(&self))
    }
}
