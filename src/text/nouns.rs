//! What a command can name.

use serde::{Deserialize, Serialize};

use super::{Keyword, Passage};

/// Something in the cave that can be looked at or reached for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Gold,
    Wumpus,
    Bow,
    Arrow,
    Pit,
    Bats,
    Myself,
    Lamp,
    Exit,
    Cave,
    Room,
    Tunnel,
    Rock,
    Darkness,
    Breeze,
    Stench,
    Glitter,
}

impl Thing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gold => "gold",
            Self::Wumpus => "wumpus",
            Self::Bow => "bow",
            Self::Arrow => "arrow",
            Self::Pit => "pit",
            Self::Bats => "bats",
            Self::Myself => "self",
            Self::Lamp => "lamp",
            Self::Exit => "exit",
            Self::Cave => "cave",
            Self::Room => "room",
            Self::Tunnel => "tunnel",
            Self::Rock => "rock",
            Self::Darkness => "darkness",
            Self::Breeze => "breeze",
            Self::Stench => "stench",
            Self::Glitter => "glitter",
        }
    }
}

/// Something that the player writes on a room.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Breeze,
    Stench,
    Empty,
    Safe,
    Pit,
    Wumpus,
    Bats,
}

impl Mark {
    pub const ALL: [Self; 7] =
        [Self::Breeze, Self::Stench, Self::Empty, Self::Safe, Self::Pit, Self::Wumpus, Self::Bats];

    pub fn name(self) -> &'static str {
        ["breeze", "stench", "empty", "safe", "pit", "wumpus", "bats"][self as usize]
    }
}

impl From<Mark> for Passage {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Breeze => Keyword::Breeze.into(),
            Mark::Stench => Keyword::Stench.into(),
            _ => mark.name().into(),
        }
    }
}
