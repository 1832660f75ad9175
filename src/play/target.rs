use super::Refused;
use crate::parse::Target;
use crate::world::{Refusal, Room, View};

impl Target {
    /// The room that a command names or points at.
    pub(super) fn room(self, view: &View) -> Result<Room, Refused> {
        match self {
            Self::Room(room) => Ok(room),
            Self::Here => Ok(view.at()),
            Self::Way(way) => {
                let grid = view.rules().grid().ok_or(Refusal::NoCompass)?;
                grid.step(view.at(), way.from(view.facing())).ok_or(Refused::Wall)
            }
        }
    }
}
