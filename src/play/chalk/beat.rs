//! What the chalk mid-end is asked, and what it answers. It is data: `story::chalk` words it.

use super::{ChalkSession, Destination};
use crate::cave::{Pose, Room};
use crate::chalk::{Advance, Explanation, Hazards, Impossible, Slip};
use crate::coach::hint::HintStep;
use crate::formats::CodeError;
use crate::play::{Beat, Refused};
use crate::rules::Refusal;
use crate::text::{AppCommand, Command, Mark};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChalkCommand {
    Common(Command),
    /// Walk there first, if need be.
    ShootFrom(Pose),
    /// Take the gold, go home and climb.
    Finish,
    Clues,
    /// By its number, from 1.
    Clue(usize),
    /// On to the next lesson, floor or cave.
    Next,
    /// The lessons or, for a veteran, the shallow floors.
    Skip,
    Archive,
    TodaysPuzzle,
    /// By its number.
    Puzzle(i32),
    Descent,
}

impl<T: Into<Command>> From<T> for ChalkCommand {
    fn from(command: T) -> Self {
        Self::Common(command.into())
    }
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a reply has a few, and is told at once")]
pub enum ChalkBeat {
    /// One that means the same in any cave.
    Common(Beat),
    Opened {
        is_newcomer: bool,
        unfinished_day: Option<i32>,
    },
    Advanced(Advance),
    Slipped(Slip),
    Hinted(Hint),
    Found(Room, Finding),
    /// The marks that are not proved, and how many are.
    Checked {
        unproved: Vec<(Room, Mark)>,
        proved: usize,
    },
    Helped,
    Mapped,
    Listed,
    Pointed(usize),
    Scored,
    /// The cave is solved, or the lamp is out.
    Ended,
    AskedToAbandon,
    MovedElsewhere,
    Refused(ChalkRefusal),
    Requested(ChalkRequest),
}

#[derive(Debug)]
pub enum Hint {
    Deduction(HintStep, Explanation),
    /// What to do where no thought is needed. It is free.
    Chore(Command),
    /// Only a cave that was not dealt can come to this.
    NothingProved,
}

/// What is known of a room that was asked about.
#[derive(Debug)]
pub enum Finding {
    Visited,
    Proved(Explanation),
    /// With a cave that fits and has a hazard there.
    Open(Hazards),
}

#[derive(Debug)]
pub enum ChalkRefusal {
    Common(Refused),
    Impossible(Impossible),
    OutOfEveryLine(Room),
    /// The player has marked it as deadly.
    Feared(Room),
    WhichWay,
    CannotBeLost,
    HoldOnToGold,
    NoUndo,
    NoOdds,
    NoSuchClue(usize),
    Over,
    NotOverYet,
    NothingToSkip,
    NoRetry,
    NoSuchPuzzle,
    NoSuchAddress,
    BadCode(CodeError),
}

/// What only a front end can do.
#[derive(Debug, PartialEq)]
pub enum ChalkRequest {
    /// The mid-end has gone there, and the address should follow.
    Show(Destination),
    Share,
    Proofs,
    Archive,
    /// It is about another game, or the page as a whole.
    PassOn(AppCommand),
}

#[derive(Debug, Default)]
pub struct ChalkReply {
    pub typed: Option<String>,
    pub commands: Vec<ChalkCommand>,
    pub beats: Vec<ChalkBeat>,
}

#[cfg(not(target_arch = "wasm32"))]
impl ChalkBeat {
    /// The cave that it shows the player, which fits what they know and need not be the real one.
    pub fn imagined_cave(&self) -> Option<Hazards> {
        match *self {
            Self::Slipped(Slip { cave, .. }) | Self::Found(_, Finding::Open(cave)) => Some(cave),
            _ => None,
        }
    }
}

impl ChalkReply {
    pub fn unprompted(beats: impl IntoIterator<Item = ChalkBeat>) -> Self {
        Self { beats: beats.into_iter().collect(), ..Self::default() }
    }
}

impl ChalkCommand {
    /// Whether it may change the cave.
    pub fn is_weighty(self) -> bool {
        match self {
            Self::Common(command) => command.is_weighty(),
            Self::ShootFrom(_) | Self::Finish | Self::Next | Self::Skip => true,
            Self::Clues
            | Self::Clue(_)
            | Self::Archive
            | Self::TodaysPuzzle
            | Self::Puzzle(_)
            | Self::Descent => false,
        }
    }

    /// Its one spelling, which reads back as the same thing.
    pub fn spelled(self, session: &ChalkSession) -> String {
        let rules = session.view().rules();
        match self {
            Self::Common(command) => command.spelled(rules),
            Self::ShootFrom(Pose { room, facing }) => {
                format!("go to {}, shoot {facing}", rules.room_name(room))
            }
            Self::Finish => "take gold, go home, climb".into(),
            Self::Clues => "clues".into(),
            Self::Clue(number) => format!("clue {number}"),
            Self::Next => "next".into(),
            Self::Skip => "skip".into(),
            Self::Archive => "archive".into(),
            Self::TodaysPuzzle => "puzzle".into(),
            Self::Puzzle(number) => format!("puzzle {number}"),
            Self::Descent => "descent".into(),
        }
    }
}

impl From<Refused> for ChalkRefusal {
    fn from(refused: Refused) -> Self {
        Self::Common(refused)
    }
}

impl From<Refusal> for ChalkRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::Common(refusal.into())
    }
}

impl From<Impossible> for ChalkRefusal {
    fn from(why: Impossible) -> Self {
        Self::Impossible(why)
    }
}
