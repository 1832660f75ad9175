//! Pencil marks that claim nothing: the game draws them, and never reads them.

use serde::{Deserialize, Serialize};

use crate::world::{Room, RoomSet, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pencil {
    /// A pit is in one of the rooms that have this number, which is below `GROUPS`.
    OneOf(u8),
    SupposedPit,
    SupposedSafe,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch(Vec<(Room, Pencil)>);

impl Sketch {
    /// So many fit down the side of a room.
    pub const GROUPS: u8 = 3;

    pub fn outside(&self, rooms: RoomSet) -> Vec<(Room, Pencil)> {
        self.0.iter().copied().filter(|&(room, _)| !rooms.contains(room)).collect()
    }

    /// Tells whether it was there.
    fn erase(&mut self, room: Room, pencil: Pencil) -> bool {
        let before = self.0.len();
        self.0.retain(|&mark| mark != (room, pencil));
        self.0.len() < before
    }

    /// Writes or rubs out a group's mark. Supposing goes from a pit to safe, and then to nothing.
    pub fn touch(&mut self, room: Room, pencil: Pencil) {
        if let Pencil::OneOf(_) = pencil {
            if !self.erase(room, pencil) {
                self.0.push((room, pencil));
            }
        } else if self.erase(room, Pencil::SupposedPit) {
            self.0.push((room, Pencil::SupposedSafe));
        } else if !self.erase(room, Pencil::SupposedSafe) {
            self.0.push((room, Pencil::SupposedPit));
        }
    }

    pub fn by_name(&self, rules: Rules) -> Vec<(String, Pencil)> {
        self.0.iter().map(|&(room, pencil)| (rules.room_name(room), pencil)).collect()
    }

    pub fn from_names(marks: &[(String, Pencil)], rules: Rules) -> Option<Self> {
        let marks = marks.iter().map(|(name, pencil)| match pencil {
            Pencil::OneOf(group) if *group >= Self::GROUPS => None,
            _ => Some((rules.room_named(name)?, *pencil)),
        });
        marks.collect::<Option<_>>().map(Self)
    }
}
