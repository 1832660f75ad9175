//! The cave in hand, of either kind.

use super::{ChalkSession, ChanceSession, Refused};
use crate::parse::Target;
use crate::world::{Action, Notes, Refusal, Room, View};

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

    /// The room that a command names or points at.
    pub(super) fn room(self, target: Target) -> Result<Room, Refused> {
        let view = self.view();
        match target {
            Target::Room(room) => Ok(room),
            Target::Here => Ok(view.at()),
            Target::Way(way) => {
                let grid = view.rules().grid().ok_or(Refusal::NoCompass)?;
                grid.step(view.at(), way.from(view.facing())).ok_or(Refused::Wall)
            }
        }
    }
}
