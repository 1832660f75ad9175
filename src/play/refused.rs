//! Why a command did nothing.

use crate::chalk::{Explorer, Impossible};
use crate::coach::deal::NoSuchCave;
use crate::parse::Thing;
use crate::world::formats::CodeError;
use crate::world::{Refusal, Room, RoomSet, View};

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
    StillDealing,
    /// It was meant for the game as it stood before another tab moved it on.
    Outdated,
    /// It only means something in a chalk cave.
    NoChalk,
    NoPlanks,
    NotFinished,
    NothingToSkip,
    NoSuchPuzzle,
    BadCode(CodeError),

    // Only in a chalk cave.
    OutOfReach(Room),
    OutOfEveryLine(Room),
    /// The player has marked it as deadly.
    Feared(Room),
    WhichWay,
    CannotBeLost,
    HoldOnToGold,
    NoUndoWhenProved,
    NoOdds,
    NoSuchClue(usize),
    ChalkCaveOver,
    NoRetry,
    NoPitToPlank(Room),
    NoLiar,
    NotInCast(Explorer),
    Unmasked(Explorer),
    NoLaw,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self::ByRules(refusal)
    }
}

impl From<Impossible> for Refused {
    fn from(why: Impossible) -> Self {
        match why {
            Impossible::ByRules(refusal) => Self::ByRules(refusal),
            Impossible::OutOfReach(room) => Self::OutOfReach(room),
            Impossible::NothingPlain | Impossible::Unproved => Self::NothingPlainlySafe,
            Impossible::StoodIn(room) => Self::NoPitToPlank(room),
            Impossible::NoLiar => Self::NoLiar,
            Impossible::NotInCast(explorer) => Self::NotInCast(explorer),
            Impossible::Unmasked(liar) => Self::Unmasked(liar),
        }
    }
}
