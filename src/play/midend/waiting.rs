//! The queries that wait for the analyst.

use super::progress::{Line, Need};
use crate::coach::Query;
use crate::play::Reply;
use crate::world::Replay;

/// Names one query, from when it is asked until it is answered or no longer wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(u32);

pub struct Pending {
    pub ticket: Ticket,
    pub query: Query,
    pub(super) asker: Asker,
}

#[allow(clippy::large_enum_variant, reason = "only a few wait at once")]
pub enum Asker {
    /// `echo` is the part of the line's reply that is still to be shown.
    Line {
        need: Need,
        line: Line,
        echo: Reply,
    },
    Rating {
        game_id: String,
    },
}

impl Pending {
    /// Whether the player is waiting for it.
    pub fn is_urgent(&self) -> bool {
        matches!(self.asker, Asker::Line { .. })
    }
}

#[derive(Default)]
pub struct Waiting {
    pub pending: Vec<Pending>,
    last_ticket: Ticket,
}

impl Waiting {
    pub fn add(&mut self, query: Query, asker: Asker) {
        self.last_ticket.0 += 1;
        self.pending.push(Pending { ticket: self.last_ticket, query, asker });
    }

    /// What the cave that is being dealt is needed for.
    pub fn deal(&self) -> Option<&Need> {
        self.pending.iter().find_map(|pending| match &pending.asker {
            Asker::Line { need: need @ (Need::FairCave(..) | Need::ChalkCave(..)), .. } => {
                Some(need)
            }
            _ => None,
        })
    }

    pub fn cancel_lines(&mut self) {
        self.pending.retain(|pending| !pending.is_urgent());
    }

    /// Help with a position that the player has left would only mislead.
    pub fn cancel_help_unless_about(&mut self, position: &Replay) {
        self.pending.retain(|pending| match &pending.query {
            Query::Hint(asked) | Query::Why(asked, _) | Query::Marks(asked, _) => asked == position,
            _ => true,
        });
    }
}
