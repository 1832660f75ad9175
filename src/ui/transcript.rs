//! The story so far.

use std::rc::Rc;

use crate::coach::words::Spotlight;
use crate::play::{Beat, Reply};
use crate::story;
use crate::text::Passage;

/// Older entries fall away, so that a long evening costs no more than a short one.
const KEPT_ENTRIES: usize = 130;
/// They go several at once, since each removal makes the browser move all the rest.
const DROPPED_AT_ONCE: usize = 10;

/// One command and its reply.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub id: u32,
    pub said: Option<String>,
    pub text: Passage,
    pub kind: EntryKind,
    /// What the map points at while this is the newest.
    pub spotlight: Spotlight,
    /// What a mark on the map means, if the player has just met it.
    pub tip: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryKind {
    /// Something happened, and the last of it matters most.
    Event,
    Opening,
    /// An opening that is to be read from the top.
    Briefing,
    /// Its last line is the score.
    Ending,
    /// Something to read from the top, such as the help.
    Reference,
}

#[derive(Clone, Default)]
pub struct Transcript(Vec<Rc<Entry>>);

/// Entries are only ever added, so the newest tells two states apart.
impl PartialEq for Transcript {
    fn eq(&self, other: &Self) -> bool {
        self.newest().map(|entry| entry.id) == other.newest().map(|entry| entry.id)
    }
}

impl Transcript {
    pub fn entries(&self) -> &[Rc<Entry>] {
        &self.0
    }

    pub fn newest(&self) -> Option<&Entry> {
        self.0.last().map(Rc::as_ref)
    }

    /// A reply that has no words leaves no entry.
    pub fn add(&mut self, reply: &Reply, tip: String) {
        let is_event = |command: &crate::text::Command| command.is_weighty();
        let kind = if reply.opens_a_cave() {
            EntryKind::Opening
        } else if matches!(reply.beats[..], [.., Beat::Acted(..), Beat::Scored(ref standing)] if standing.view.is_over())
        {
            EntryKind::Ending
        } else if reply.commands.is_empty() || reply.commands.iter().any(is_event) {
            EntryKind::Event
        } else {
            EntryKind::Reference
        };
        let (said, text, spotlight) =
            (story::echo(reply), story::tell(reply), story::spotlight(reply));
        self.push(Entry { id: self.next_id(), said, text, kind, spotlight, tip });
    }

    /// Adds a line of the page's own.
    pub fn say(&mut self, text: Passage) {
        self.write(None, text, EntryKind::Event);
    }

    pub fn write(&mut self, said: Option<String>, text: Passage, kind: EntryKind) {
        let (spotlight, tip) = Default::default();
        self.push(Entry { id: self.next_id(), said, text, kind, spotlight, tip });
    }

    pub fn keep_only_newest(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(1));
    }

    pub fn next_id(&self) -> u32 {
        self.newest().map_or(0, |newest| newest.id + 1)
    }

    fn push(&mut self, entry: Entry) {
        if entry.text.is_empty() {
            return;
        }
        if self.0.len() == KEPT_ENTRIES {
            self.0.drain(..DROPPED_AT_ONCE);
        }
        self.0.push(Rc::new(entry));
    }
}
