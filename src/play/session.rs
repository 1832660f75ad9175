//! The cave in hand, of either kind.

use super::{ChalkSession, ChanceSession};
use crate::world::{Action, Notes, View};

#[derive(Clone, Copy)]
pub enum Session<'a> {
    Chance(&'a ChanceSession),
    Chalk(&'a ChalkSession),
}

impl<'a> Session<'a> {
    pub fn view(self) -> &'a View {
        match self {
            Self::Chance(session) => session.view(),
            Self::Chalk(session) => session.view(),
        }
    }

    pub fn notes(self) -> &'a Notes {
        match self {
            Self::Chance(session) => &session.notes,
            Self::Chalk(session) => &session.notes,
        }
    }

    pub fn code(self) -> String {
        match self {
            Self::Chance(session) => session.game.code(),
            Self::Chalk(session) => session.game.code(),
        }
    }

    pub fn is_over(self) -> bool {
        match self {
            Self::Chance(session) => session.is_over(),
            Self::Chalk(session) => session.is_over(),
        }
    }

    pub fn would_leave_without_gold(self) -> bool {
        !self.is_over() && self.view().allows(Action::Climb) && !self.view().has_gold()
    }
}
