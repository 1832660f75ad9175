//! What can be wrong with a world file or a notebook.

use std::fmt;

pub const SECOND_START: &str = "a second start, but a cave has only one";
pub const SECOND_WUMPUS: &str = "a second wumpus, but a cave here cannot have several wumpuses";
pub const SECOND_GOLD: &str = "a second chest of gold, but a cave here cannot have several chests";

/// What is wrong with a file, and where.
///
/// ```
/// let error = wumpus::World::read("W.G\nY?.").unwrap_err();
/// assert!(error.to_string().starts_with("line 2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct WorldError {
    pub(super) line: Option<usize>,
    cause: String,
    format: Option<WorldFormat>,
}

impl WorldError {
    pub(crate) fn because(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string(), format: None }
    }

    pub(crate) fn too_large() -> Self {
        Self::because("the file is over 64 KB, far too large for a cave")
    }

    pub(super) fn on(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(super) fn read_as(self, format: WorldFormat) -> Self {
        Self { format: Some(format), ..self }
    }
}

impl fmt::Display for WorldError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)?;
        self.format.map_or(Ok(()), |format| write!(f, " (read as {format})"))
    }
}

/// What a world file was taken to be, which its reader is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorldFormat {
    Letters,
    Uci,
    Holder,
    Keywords,
}

impl fmt::Display for WorldFormat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Letters => "a letter grid",
            Self::Uci => "UCI’s format",
            Self::Holder => "Holder’s format",
            Self::Keywords => "the keyword form",
        })
    }
}
