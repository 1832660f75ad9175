//! What happened, as data. Front ends put it into words, pictures or JSON.

use super::{ChalkSession, Refused};
use crate::chalk;
use crate::chalk::{Advance, Challenge, Explorer, Hazards, Knowledge, Law, Slip, Trust};
use crate::coach::Failure;
use crate::coach::hint::{Advice, HintStep};
use crate::coach::marks::MarkCheck;
use crate::coach::why::Explanation;
use crate::parse::{Command, Correction, Doubt, Misread, Observation, Preference, Screen};
use crate::store::{Mode, Tally};
use crate::world::{Action, Event, MarkChange, Notes, Room, RoomSet, Rules, View};

/// The mid-end's answer to one line, one tap or one result of analysis.
#[derive(Clone, Debug)]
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
#[derive(Clone, Debug)]
pub enum Beat {
    /// A cave of chance was dealt or taken up again.
    Opened(Opening),
    /// Every action of one command, of which there is at least one.
    Acted(Vec<Deed>, Manner),
    AlreadyIn(Room),
    Undone(View),
    Observed(Observation, View),
    Mapped {
        view: View,
        notes: Notes,
        by_hand: bool,
    },
    Marked(Room, MarkChange),
    Hinted(HintStep, Box<Advice>, View),
    Explained(Explanation),
    MarksChecked(Vec<MarkCheck>),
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

    // Only in a chalk cave.
    ChalkOpened(Box<ChalkOpening>),
    Advanced {
        advance: Advance,
        knowledge: Knowledge,
        clears_floor: bool,
    },
    Slipped(Slip, SlipCost),
    MarksUndone,
    ChalkHinted(ChalkHint, Knowledge),
    Found(Room, Finding, Knowledge),
    CluesListed(Knowledge),
    /// By its place among the clues that have been read.
    CluePointed(usize, Knowledge),
    Judged(Explorer, Option<Trust>),
    LawsTold(Knowledge),
    ChalkRulesAsked(Box<ChalkSession>),
    ChalkScored(Box<ChalkSession>),
    /// The cave is solved, or the lamp is out.
    ChalkEnded(Box<ChalkSession>),
}

/// One action, and the view whose latest events it caused.
#[derive(Clone, Debug, PartialEq)]
pub struct Deed {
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
}

#[derive(Clone, Debug)]
pub struct ChalkOpening {
    pub session: ChalkSession,
    pub offers_primer: bool,
    pub rival: Option<Challenge>,
    /// A law of this cave that the player has not met before.
    pub new_law: Option<Law>,
    /// Yesterday, if its puzzle was begun and not solved.
    pub unfinished_day: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub enum SlipCost {
    Forgiven,
    Counted,
    /// In the Descent, with the number that are left.
    Flame(usize),
}

#[derive(Clone, Debug)]
pub enum ChalkHint {
    Deduction(HintStep, chalk::Explanation),
    /// What to do where no thought is needed. It is free.
    Chore(Command),
    /// Only a cave that was not dealt can come to this.
    NothingProved,
}

/// What is known of a chalk cave's room that was asked about.
#[derive(Clone, Debug)]
pub enum Finding {
    Visited,
    Proved(chalk::Explanation),
    /// With a cave that fits and has a hazard there.
    Open(Hazards),
}

/// This game's score, beside the record.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub view: View,
    pub counted: bool,
    /// The rules of the record on show, which for practice need not be the game's.
    pub record_rules: Rules,
    pub tally: Tally,
}

/// What waits for a yes or a no.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Quit {
        counted: bool,
    },
    QuitForNew,
    GiveUpChalk {
        is_run: bool,
    },
    LeaveWithoutGold,
    /// The reading of a line that may not have been an order.
    DidYouMean(Vec<Command>, Doubt),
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
#[derive(Clone, Debug)]
pub enum Request {
    Open(Screen),
    /// Give the player a link to the cave with this code.
    ShareCave(String),
    ShareChalk(Box<ChalkSession>),
    Export,
}

impl Deed {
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

    pub fn opens_a_cave(&self) -> bool {
        matches!(self, Self::Opened(_) | Self::ChalkOpened(_))
    }

    /// Whether the commands after it in a line must not run.
    pub(super) fn interrupts(&self) -> bool {
        match self {
            Self::Asked(_) | Self::Refused(_) | Self::Failed(..) | Self::Slipped(..) => true,
            // It is shown after the line, when the cave in hand must still be the one that has ended.
            Self::Requested(Request::Open(Screen::Review)) => true,
            Self::Acted(steps, _) => steps.iter().any(Deed::was_thwarted),
            _ => self.opens_a_cave(),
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
        self.beats.iter().any(Beat::opens_a_cave)
    }
}
