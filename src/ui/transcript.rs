//! The story so far.

use std::rc::Rc;

use crate::play::{Beat, Reply};
use crate::words;
use crate::words::Passage;
use crate::words::analysis::Spotlight;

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
    /// A move in a chalk cave, of which the map and the clues show everything.
    Step,
    Opening,
    /// An opening that is to be read from the top.
    Briefing,
    /// Its last line is the score.
    Ending,
    /// Something to read from the top, such as the help.
    Reference,
}

impl EntryKind {
    fn of(reply: &Reply) -> Self {
        let has = |wanted: fn(&Beat) -> bool| reply.beats.iter().any(wanted);
        match &reply.beats[..] {
            // A lesson ends on its moral, and has no card to tell the score.
            [.., Beat::ChalkEnded(session)] if session.venture.lesson().is_none() => Self::Ending,
            _ if has(|beat| matches!(beat, Beat::ChalkOpened(_))) => Self::Briefing,
            _ if reply.opens_a_cave() => Self::Opening,
            [.., Beat::Acted(..), Beat::Scored(standing)] if standing.view.is_over() => {
                Self::Ending
            }
            _ if has(|beat| matches!(beat, Beat::Slipped(..))) => Self::Reference,
            [Beat::Advanced { advance, .. }] if advance.unmasked.is_none() => Self::Step,
            _ if reply.commands.is_empty()
                || reply.commands.iter().any(|command| command.is_weighty()) =>
            {
                Self::Event
            }
            _ => Self::Reference,
        }
    }
}

#[derive(Clone, Default)]
pub struct Transcript {
    entries: Vec<Rc<Entry>>,
    next_id: u32,
}

/// Entries are only ever added, so the newest tells two states apart.
impl PartialEq for Transcript {
    fn eq(&self, other: &Self) -> bool {
        self.next_id == other.next_id
    }
}

impl Transcript {
    pub fn entries(&self) -> &[Rc<Entry>] {
        &self.entries
    }

    pub fn newest(&self) -> Option<&Entry> {
        self.entries.last().map(Rc::as_ref)
    }

    /// A reply that has no words leaves no entry.
    pub fn add(&mut self, reply: &Reply, tip: String) {
        let (said, text, spotlight) =
            (words::echo(reply), words::tell(reply), words::spotlight(reply));
        self.push(Entry {
            id: self.next_id,
            said,
            text,
            kind: EntryKind::of(reply),
            spotlight,
            tip,
        });
    }

    pub fn say(&mut self, text: Passage, kind: EntryKind) {
        let (said, spotlight, tip) = Default::default();
        self.push(Entry { id: self.next_id, said, text, kind, spotlight, tip });
    }

    /// An empty one, whose entries will not be taken for this one's.
    pub fn afresh(&self) -> Self {
        Self { entries: Vec::new(), next_id: self.next_id }
    }

    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    fn push(&mut self, entry: Entry) {
        if entry.text.is_empty() {
            return;
        }
        if self.entries.len() == KEPT_ENTRIES {
            self.entries.drain(..DROPPED_AT_ONCE);
        }
        self.next_id += 1;
        self.entries.push(Rc::new(entry));
    }
}
