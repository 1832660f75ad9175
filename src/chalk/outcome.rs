//! What comes of trying a move.

use std::ops::Range;

use super::{Claim, Explorer, Hazards};
use crate::world::{Refusal, Room, RoomSet, View};

/// How a deduction came about, from best to worst. Challenges hold the variants by number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Effort {
    Clean,
    Helped,
    Slipped,
}

/// A step that was not plain, a plank, the unmasking or the shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deduction {
    pub claim: Claim,
    pub effort: Effort,
    /// How many moves came before it.
    pub after: usize,
}

/// A move that was not proved, and a cave that fits in which it goes wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    pub claim: Claim,
    pub cave: Hazards,
    /// Whether it goes wrong in every cave that fits, so that it was no guess but a mistake.
    pub is_certain: bool,
}

/// What a move brought about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advance {
    /// The view after each action that was asked for.
    pub asked: Vec<View>,
    /// The same for the walk through the rooms that then opened by themselves.
    pub onward: Vec<View>,
    /// Those that were plain.
    pub opened: RoomSet,
    /// Those that the same thought proved.
    pub along: RoomSet,
    /// The liar, if this is what showed who that is.
    pub unmasked: Option<Explorer>,
    /// The way that the gold came home by itself, from the lair.
    pub haul: Vec<Room>,
    /// The clues that were read, by their place among all that have been.
    pub read: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Played {
    Advanced(Advance),
    Slipped(Slip),
}

/// Why a move cannot even be tried. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impossible {
    ByRules(Refusal),
    OutOfReach(Room),
    NothingPlain,
    /// It has a floor or a plank already.
    StoodIn(Room),
    NoLiar,
    NotInCast(Explorer),
    /// This explorer is known to be the liar.
    Unmasked(Explorer),
    /// Only a damaged save asks to come along into a room that is not proved.
    Unproved,
}

impl From<Refusal> for Impossible {
    fn from(refusal: Refusal) -> Self {
        Self::ByRules(refusal)
    }
}
