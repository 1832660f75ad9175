use std::rc::Rc;

/// Older entries fall away, so that a long evening costs no more than a short one.
const KEPT_ENTRIES: usize = 130;
/// They go several at once, since each removal makes the browser move all the rest.
const DROPPED_AT_ONCE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Something happened, and the last of it matters most.
    Story,
    Opening,
    /// Something to read from the top, such as the help.
    Reference,
}

/// One command and its reply.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub id: u32,
    pub said: Option<String>,
    pub text: String,
    pub kind: Kind,
}

#[derive(Default)]
pub struct Transcript(Vec<Rc<Entry>>);

impl Transcript {
    pub fn entries(&self) -> &[Rc<Entry>] {
        &self.0
    }

    pub fn push(&mut self, said: Option<String>, text: String, kind: Kind) {
        let id = self.0.last().map_or(0, |last| last.id + 1);
        if self.0.len() == KEPT_ENTRIES {
            self.0.drain(..DROPPED_AT_ONCE);
        }
        self.0.push(Rc::new(Entry { id, said, text, kind }));
    }
}
