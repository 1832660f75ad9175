//! Taking back what the player has written in a chalk cave.

use super::session::Marks;
use crate::play::{Beat, ChalkSession, Refused};

const MOST_UNDONE: usize = 50;

impl ChalkSession {
    pub fn has_marks(&self) -> bool {
        self.marks() != Marks::default()
    }

    /// To be called before any of them is changed.
    pub fn remember_marks(&mut self) {
        self.earlier_marks.push(self.marks());
        if self.earlier_marks.len() > MOST_UNDONE {
            self.earlier_marks.remove(0);
        }
    }

    pub fn can_undo_marks(&self) -> bool {
        let now = self.marks();
        self.earlier_marks.iter().any(|earlier| *earlier != now)
    }

    pub fn clear_marks(&mut self) {
        self.remember_marks();
        self.set_marks(Marks::default());
    }

    pub(super) fn undo_marks(&mut self) -> Result<Beat, Refused> {
        let now = self.marks();
        while let Some(earlier) = self.earlier_marks.pop() {
            if earlier != now {
                self.set_marks(earlier);
                return Ok(Beat::MarksUndone);
            }
        }
        Err(Refused::NoUndoWhenProved)
    }

    pub(super) fn marks(&self) -> Marks {
        Marks { notes: self.notes.clone(), trust: self.trust.clone(), sketch: self.sketch.clone() }
    }

    pub(super) fn set_marks(&mut self, Marks { notes, trust, sketch }: Marks) {
        (self.notes, self.trust, self.sketch) = (notes, trust, sketch);
    }
}
