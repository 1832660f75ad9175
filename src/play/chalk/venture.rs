//! What a chalk cave is being played for.

use crate::chalk::{LESSONS, Law, Lesson, Level, Run};
use crate::store::SavedChalk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Venture {
    /// By its day, counted from 1970.
    Puzzle(i32),
    /// From 1.
    Lesson(usize),
    /// The lesson on a law, or with none on what every cave has.
    Primer(Option<Law>),
    /// A friend's run could be known in advance, and so sets no record.
    Floor { run: Run, is_own: bool },
    /// With its level, unless it came by a code.
    Practice(Option<Level>),
}

impl Venture {
    /// The name that it is saved under.
    pub fn slot(self) -> String {
        match self {
            Self::Puzzle(day) => SavedChalk::puzzle_slot(day),
            Self::Lesson(_) => "lesson".into(),
            Self::Primer(None) => "primer".into(),
            Self::Primer(Some(law)) => format!("law-{law}"),
            Self::Floor { is_own: true, .. } => "run".into(),
            Self::Floor { is_own: false, .. } => SavedChalk::FRIENDS_RUN_SLOT.into(),
            Self::Practice(Some(level)) => format!("level-{level}"),
            Self::Practice(None) => SavedChalk::LINKED_CAVE_SLOT.into(),
        }
    }

    /// Any number of these may be under way.
    pub fn comes_by_link(self) -> bool {
        matches!(self, Self::Floor { is_own: false, .. } | Self::Practice(None))
    }

    pub fn lesson(self) -> Option<&'static Lesson> {
        match self {
            Self::Lesson(number) => Some(&LESSONS[number - 1]),
            Self::Primer(law) => Some(Lesson::of(law)),
            _ => None,
        }
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice(_))
    }

    pub fn run(self) -> Option<Run> {
        if let Self::Floor { run, .. } = self { Some(run) } else { None }
    }
}
