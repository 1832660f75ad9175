//! What happened, as data. Front ends put it into words, pictures or JSON.

use super::{Chalk, DailyResult, Mode, Notes, Tally};
use crate::cave::{Room, RoomSet};
use crate::coach::Failure;
use crate::coach::words::Help;
use crate::deal::NoSuchCave;
use crate::rules::{Action, Event, Refusal, Rules};
use crate::text::{Command, Correction, Doubt, Misread, Observation, Preference, Screen, Thing};
use crate::view::View;

/// The mid-end's answer to one line, one tap or one result of analysis.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// The line, if one was typed and has not been echoed yet.
    pub typed: Option<String>,
    /// What it was read as. There are none for what the game says by itself.
    pub commands: Vec<Command>,
    /// The rules that its rooms are named by. A change of game is always a line's last command.
    pub rules: Rules,
    pub beats: Vec<Beat>,
}

/// One thing that happened. Each `View` is the player's just afterwards.
#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// A cave was dealt or taken up again.
    Opened(Opening),
    /// Every action of one command, of which there is at least one.
    Acted(Vec<Step>, Manner),
    AlreadyIn(Room),
    Undone(View),
    Observed(Observation, View),
    Mapped {
        view: View,
        notes: Notes,
        by_hand: bool,
    },
    Chalked(Room, Chalk),
    /// A hint or a proof.
    Helped(Help),
    MarksChecked(Help),
    Asked(Question),
    /// The question was answered no.
    Declined,
    Scored(Standing),
    Recalled(Vec<String>),
    Preferred(Preference),
    Corrected(Correction),
    Misread {
        misread: Misread,
        question_stands: bool,
    },
    Refused(Refused),
    /// The rest of the line was not run.
    Stopped {
        before: Command,
        why: Halt,
    },
    /// Another tab moved the game on.
    MovedElsewhere {
        view: View,
        question_withdrawn: bool,
    },
    Failed(Wanted, Failure),
    /// The last of the finished games that waited for a rating has it.
    Rated,
    Requested(Request),
}

/// One action, and the view whose latest events it caused.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub action: Action,
    pub view: View,
}

/// How a command's steps came about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    /// All but the last only lead up to it.
    Direct,
    /// A walk over known ground to a visited room.
    Retracing,
    /// A tour of the plainly safe rooms, of which these were new.
    Exploring { fresh: RoomSet, by_hand: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub mode: Mode,
    pub view: View,
    /// Whether any action has been taken in it.
    pub resumed: bool,
    pub daily: Option<DailyResult>,
    /// Other days whose daily caves were begun and not finished.
    pub unfinished_days: Vec<i32>,
}

/// This game's score, beside the record.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub view: View,
    pub counted: bool,
    /// The rules of the record on show, which for practice need not be the game's.
    pub record_rules: Rules,
    pub tally: Tally,
    /// Only the daily cave has one.
    pub streak: Option<usize>,
}

/// What waits for a yes or a no.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Quit {
        counted: bool,
    },
    QuitForNew,
    LeaveWithoutGold,
    /// The reading of a line that may not have been an order.
    DidYouMean(Vec<Command>, Doubt),
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    ByRules(Refusal),
    CannotTake(Thing, Box<View>),
    CannotDrop(Thing, Box<View>),
    NoWayBack,
    NoTunnel {
        to: Room,
        tunnels: RoomSet,
    },
    NeverVisited {
        room: Room,
        within_reach: bool,
    },
    Wall,
    OutOfLine(Room),
    NowhereStaysSafe,
    GoldAlreadyFound,
    NothingPlainlySafe,
    NoSuchMark(Room),
    NoMarks,
    NothingToUndo,
    NoUndoWhenCounted,
    NothingToRepeat,
    NothingAsked,
    YesOrNo,
    CaveIsSecret,
    NotOverYet,
    AlreadyOver,
    NoSuchCave(NoSuchCave),
    /// That daily cave is for a day still to come, or before the first.
    NoSuchDay,
    StillDealing,
    /// It was meant for the game as it stood before another tab moved it on.
    Outdated,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    NewWarning,
    /// The command before was refused, asked a question or changed the game.
    Interrupted,
}

/// What the analyst was asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Hint,
    Proof,
    MarkCheck,
    Cave,
    Rating,
}

/// What only a front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Open(Screen),
    /// Give the player a link to the cave with this code.
    ShareCave(String),
    ShareDaily(DailyResult),
    Export,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self::ByRules(refusal)
    }
}

impl Step {
    /// Whether it went otherwise than the player can have meant.
    fn was_thwarted(&self) -> bool {
        self.view.latest_events().iter().any(|event| {
            matches!(event, Event::Bumped | Event::Futile(_) | Event::Snatched | Event::MetWumpus)
        })
    }
}

impl Beat {
    /// The last few of the lines that were typed.
    pub(super) fn recalled(lines: &[String]) -> Self {
        const SHOWN: usize = 10;
        Self::Recalled(lines[lines.len().saturating_sub(SHOWN)..].into())
    }

    /// Whether the commands after it in a line must not run.
    pub(super) fn interrupts(&self) -> bool {
        match self {
            Self::Opened(_) | Self::Asked(_) | Self::Refused(_) | Self::Failed(..) => true,
            Self::Acted(steps, _) => steps.iter().any(Step::was_thwarted),
            _ => false,
        }
    }
}

impl Reply {
    /// What the game says by itself.
    pub fn unprompted(rules: Rules, beats: Vec<Beat>) -> Self {
        Self { typed: None, commands: Vec::new(), rules, beats }
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.beats.iter().filter_map(|beat| match beat {
            Beat::Requested(request) => Some(request),
            _ => None,
        })
    }

    pub fn opens_a_cave(&self) -> bool {
        self.beats.iter().any(|beat| matches!(beat, Beat::Opened(_)))
    }
}
