//! What the player writes on the map.

use serde::{Deserialize, Serialize};

use super::Survey;
use crate::world::{Room, RoomSet, Rules};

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

/// The player's own marks, kept apart from what the notebook writes by itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes(Vec<(Room, Mark)>);

/// What a command did to a room's marks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkChange {
    Write(Mark),
    /// With `None`, every mark.
    Erase(Option<Mark>),
}

/// One such command, and how many actions came before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkEvent {
    pub after: usize,
    pub room: Room,
    #[serde(rename = "chalk")]
    pub change: MarkChange,
}

impl Notes {
    /// Each mark after its room's name, as saves hold them.
    pub fn by_name(&self, rules: Rules) -> Vec<(String, Mark)> {
        self.iter().map(|(room, mark)| (rules.room_name(room), mark)).collect()
    }

    pub fn from_names(marks: &[(String, Mark)], rules: Rules) -> Option<Self> {
        let mut notes = Self::default();
        for (name, mark) in marks {
            notes.write(rules.room_named(name)?, *mark);
        }
        Some(notes)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Room, Mark)> {
        self.0.iter().copied()
    }

    /// Without the marks on `rooms`.
    pub fn outside(&self, rooms: RoomSet) -> Self {
        Self(self.iter().filter(|&(room, _)| !rooms.contains(room)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rooms_marked(&self, wanted: Mark) -> RoomSet {
        self.iter().filter(|&(_, mark)| mark == wanted).map(|(room, _)| room).collect()
    }

    pub fn on(&self, room: Room) -> Vec<Mark> {
        Mark::ALL.into_iter().filter(|&mark| self.0.contains(&(room, mark))).collect()
    }

    /// The unvisited rooms that are marked as deadly, which nobody means to enter.
    pub fn feared(&self, survey: &Survey) -> RoomSet {
        let lairs = if survey.screamed { RoomSet::EMPTY } else { self.rooms_marked(Mark::Wumpus) };
        (self.rooms_marked(Mark::Pit) | lairs) - survey.visited
    }

    /// Writes `mark`, and rubs out any that it contradicts.
    pub fn write(&mut self, room: Room, mark: Mark) {
        let clash = |one: Mark, other: Mark| {
            matches!(
                (one, other),
                (Mark::Empty, Mark::Breeze | Mark::Stench)
                    | (Mark::Safe, Mark::Pit | Mark::Wumpus | Mark::Bats)
            )
        };
        self.0.retain(|&(at, old)| {
            at != room || !(old == mark || clash(old, mark) || clash(mark, old))
        });
        self.0.push((room, mark));
    }

    pub fn toggle(&mut self, room: Room, mark: Mark) {
        if !self.erase(room, Some(mark)) {
            self.write(room, mark);
        }
    }

    /// Rubs out `mark`, or with `None` every mark, and tells whether there was any.
    pub fn erase(&mut self, room: Room, mark: Option<Mark>) -> bool {
        let before = self.0.len();
        self.0.retain(|&(at, old)| at != room || mark.is_some_and(|mark| mark != old));
        self.0.len() < before
    }
}
