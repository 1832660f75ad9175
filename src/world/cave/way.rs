use std::fmt;

use super::Direction;

/// A direction, by the compass or from where someone faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Compass(Direction),
    Forward,
    Back,
    Left,
    Right,
}

impl Way {
    pub fn from(self, facing: Direction) -> Direction {
        match self {
            Self::Compass(direction) => direction,
            Self::Forward => facing,
            Self::Back => facing.opposite(),
            Self::Left => facing.left(),
            Self::Right => facing.right(),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Compass(direction) => direction.fmt(f),
            Self::Forward => f.write_str("forward"),
            Self::Back => f.write_str("back"),
            Self::Left => f.write_str("left"),
            Self::Right => f.write_str("right"),
        }
    }
}
