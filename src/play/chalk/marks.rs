//! Taking back what the player has written in a chalk cave.

use super::session::Marks;
use crate::play::{Beat, ChalkSession, Refused};

impl ChalkSession {
    pub fn has_marks(&self) -> bool {
        self.marks() != Marks::default()
    }

    /// Makes a change to them that can be undone.
    pub fn change_marks<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.marks();
        let result = change(self);
        self.earlier_marks.note(before, &self.marks());
        result
    }

    pub fn can_undo_marks(&self) -> bool {
        self.earlier_marks.is_possible()
    }

    pub fn clear_marks(&mut self) {
        self.set_marks(Marks::default());
    }

    pub(super) fn undo_marks(&mut self) -> Result<Beat, Refused> {
        let earlier = self.earlier_marks.take().ok_or(Refused::NoUndoWhenProved)?;
        self.set_marks(earlier);
        Ok(Beat::MarksUndone)
    }

    pub(super) fn marks(&self) -> Marks {
        Marks { notes: self.notes.clone(), trust: self.trust.clone(), sketch: self.sketch.clone() }
    }

    pub(super) fn set_marks(&mut self, Marks { notes, trust, sketch }: Marks) {
        (self.notes, self.trust, self.sketch) = (notes, trust, sketch);
    }
}
