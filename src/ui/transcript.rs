//! The story so far.

use std::rc::Rc;

use crate::cave::RoomSet;
use crate::play::Reply;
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
    /// The rooms that it is about, which the map lights while it is the newest.
    pub lit: RoomSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryKind {
    /// Something happened, and the last of it matters most.
    Event,
    Opening,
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
    pub fn add(&mut self, reply: &Reply) {
        let is_event = |command: &crate::text::Command| command.is_weighty();
        let kind = if reply.opens_a_cave() {
            EntryKind::Opening
        } else if reply.commands.is_empty() || reply.commands.iter().any(is_event) {
            EntryKind::Event
        } else {
            EntryKind::Reference
        };
        let lit = reply.beats.iter().fold(RoomSet::EMPTY, |lit, beat| lit | beat.lit_rooms());
        self.push(story::echo(reply), story::tell(reply), kind, lit);
    }

    /// Adds a line of the page's own.
    pub fn say(&mut self, text: Passage) {
        self.push(None, text, EntryKind::Event, RoomSet::EMPTY);
    }

    fn push(&mut self, said: Option<String>, text: Passage, kind: EntryKind, lit: RoomSet) {
        if text.is_empty() {
            return;
        }
        let id = self.newest().map_or(0, |newest| newest.id + 1);
        if self.0.len() == KEPT_ENTRIES {
            self.0.drain(..DROPPED_AT_ONCE);
        }
        self.0.push(Rc::new(Entry { id, said, text, kind, lit }));
    }
}
