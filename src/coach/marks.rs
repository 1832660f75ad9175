//! Whether the player's marks are right.

use serde::{Deserialize, Serialize};

use crate::chalk::{Claim, Reasoner};
use crate::reason::infer::Odds;
use crate::world::{Mark, Room, RoomSet, Survey};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkCheck {
    pub room: Room,
    pub mark: Mark,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Certainty {
    /// That the mark is right.
    Chance(f64),
    /// It tells what was sensed in a room that was never entered.
    NeverSensed,
    /// A chalk cave gives no odds.
    Unproved,
}

impl MarkCheck {
    pub fn by_odds(survey: &Survey, odds: &Odds, room: Room, mark: Mark) -> Self {
        let sensed = |rooms: RoomSet| {
            survey.visited.contains(room).then_some(f64::from(rooms.contains(room)))
        };
        let chance = match mark {
            Mark::Breeze => sensed(survey.breezy),
            Mark::Stench => sensed(survey.smelly),
            Mark::Empty => sensed(survey.calm()),
            Mark::Safe if odds.death(room) == 0.0 => Some(1.0),
            Mark::Safe => Some((1.0 - odds.death(room)).min(1.0 - f64::EPSILON)),
            Mark::Pit => Some(odds.pit(room)),
            Mark::Wumpus => Some(odds.wumpus(room)),
            Mark::Bats => Some(odds.bats(room)),
        };
        Self { room, mark, certainty: chance.map_or(Certainty::NeverSensed, Certainty::Chance) }
    }

    /// In a chalk cave. `None` for a mark that claims nothing about a hazard.
    pub fn by_proof(reasoner: &Reasoner, room: Room, mark: Mark) -> Option<Self> {
        let is_proved = reasoner.proves(Claim::of_mark(room, mark)?);
        let certainty = if is_proved { Certainty::Chance(1.0) } else { Certainty::Unproved };
        Some(Self { room, mark, certainty })
    }

    pub fn unproved_rooms(checks: &[Self]) -> RoomSet {
        checks.iter().filter(|check| !check.is_proved()).map(|check| check.room).collect()
    }

    pub fn is_proved(&self) -> bool {
        self.certainty == Certainty::Chance(1.0)
    }
}
