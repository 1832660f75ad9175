//! How far a command, and a line of commands, have got.

use std::collections::VecDeque;

use crate::chalk::ChalkOrder;
use crate::coach::Query;
use crate::coach::deal::FairOrder;
use crate::parse::Command;
use crate::play::{Beat, ChanceSession, Destination, Halt, Refused, Reply, Venture, Wanted};
use crate::store::Mode;
use crate::world::{Replay, Room, RoomSet};

/// What a command has done so far.
#[derive(Default)]
pub struct Progress {
    pub beats: Vec<Beat>,
    pub need: Option<Need>,
}

/// What a command cannot finish without the analyst.
#[derive(Clone)]
pub enum Need {
    Hint,
    Proof(Room),
    MarkCheck,
    FairCave(Mode, FairOrder),
    ChalkCave(Destination, Venture, ChalkOrder),
}

/// The commands of one line that have yet to run.
#[derive(Default)]
pub struct Line {
    pub rest: VecDeque<Command>,
    /// The rooms where this line has found a new warning.
    pub warned: RoomSet,
}

impl From<Beat> for Progress {
    fn from(beat: Beat) -> Self {
        Self { beats: vec![beat], need: None }
    }
}

impl From<Need> for Progress {
    fn from(need: Need) -> Self {
        Self { beats: Vec::new(), need: Some(need) }
    }
}

impl Need {
    pub fn query(&self, session: &ChanceSession) -> Query {
        let position = Replay::of(&session.game);
        match *self {
            Self::Hint => Query::Hint(position),
            Self::Proof(room) => Query::Why(position, room),
            Self::MarkCheck => Query::Marks(position, session.notes.iter().collect()),
            Self::FairCave(_, order) => Query::DealFair(order),
            Self::ChalkCave(.., order) => Query::DealChalk(order),
        }
    }

    pub fn wanted(&self) -> Wanted {
        match self {
            Self::Hint => Wanted::Hint,
            Self::Proof(_) => Wanted::Proof,
            Self::MarkCheck => Wanted::MarkCheck,
            Self::FairCave(..) | Self::ChalkCave(..) => Wanted::Cave,
        }
    }
}

impl Line {
    /// Adds the beats of a command that is done, and drops the rest of the line if they stop it.
    pub fn conclude(&mut self, mut beats: Vec<Beat>, reply: &mut Reply) {
        if beats.iter().any(Beat::interrupts)
            && let Some(&before) = self.rest.front()
        {
            // A question stays the last thing said.
            let asks =
                matches!(beats.last(), Some(Beat::Asked(_) | Beat::Refused(Refused::YesOrNo)));
            let at = if asks { beats.len() - 1 } else { beats.len() };
            beats.insert(at, Beat::Stopped { before, why: Halt::Interrupted });
            self.rest.clear();
        }
        reply.beats.extend(beats);
    }
}
