use super::{Draft, Line, WorldError};
use crate::world::LayoutError;

/// Notes the line that put something on the start. Such a world is still read, for the editor to mend.
#[derive(Clone, Debug, Default)]
pub struct StartWatch(Option<WorldError>);

impl StartWatch {
    pub fn after(&mut self, line: &Line, draft: &Draft) {
        if let Some(start) =
            draft.start.filter(|&start| self.0.is_none() && draft.holds_something(start))
        {
            self.0 = Some(line.wrong(LayoutError::StartTaken(draft.rules().room_name(start))));
        }
    }

    pub fn check(&self) -> Result<(), WorldError> {
        self.0.clone().map_or(Ok(()), Err)
    }
}
