//! What a command can name.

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
