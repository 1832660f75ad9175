//! Earlier states of something that is being edited.

const MOST_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Undo<T>(Vec<T>);

impl<T> Default for Undo<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Undo<T> {
    /// Keeps what there was `before`, unless nothing has changed.
    pub fn note(&mut self, before: T, now: &T) {
        if before != *now {
            self.0.push(before);
        }
        if self.0.len() > MOST_KEPT {
            self.0.remove(0);
        }
    }

    pub fn is_possible(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn take(&mut self) -> Option<T> {
        self.0.pop()
    }
}
