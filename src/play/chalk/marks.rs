//! Taking back what the player has written in a chalk cave.

use std::collections::BTreeMap;

use crate::chalk::{Explorer, Sketch, Trust};
use crate::play::{Beat, ChalkSession, Refused};
use crate::world::Notes;

const MOST_UNDONE: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    notes: Notes,
    trust: BTreeMap<Explorer, Trust>,
    sketch: Sketch,
}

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

    fn marks(&self) -> Marks {
        Marks { notes: self.notes.clone(), trust: self.trust.clone(), sketch: self.sketch.clone() }
    }

    fn set_marks(&mut self, Marks { notes, trust, sketch }: Marks) {
        (self.notes, self.trust, self.sketch) = (notes, trust, sketch);
    }
}
