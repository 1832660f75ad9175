//! What the player can do, for those who must offer it without knowing the rules.

use super::View;
use crate::world::{Action, ArrowPath, Direction, Pose, Refusal, Room, RoomSet};

/// What is wrong with a crooked arrow's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathFault {
    /// It cannot be shot at all.
    Refused(Refusal),
    /// No tunnel joins these rooms, so the arrow would fly at random.
    Gap {
        from: Room,
        to: Room,
    },
    ThroughArcher,
}

impl View {
    pub(crate) fn allows(&self, action: Action) -> bool {
        self.check(action).is_ok()
    }

    /// The rooms that can be walked to without passing through an unvisited one.
    pub(crate) fn within_reach(&self) -> RoomSet {
        if self.outcome.is_some() {
            RoomSet::EMPTY
        } else if self.rules().wumpus_wanders() {
            // No room stays safe, so each step has to be chosen.
            self.rules().map().neighbours(self.at())
        } else {
            self.visited() | self.frontier()
        }
    }

    /// The turn, if one is needed, and the shot. Without an arrow there is no point in turning.
    pub(crate) fn shot_towards(&self, direction: Direction) -> Vec<Action> {
        if direction != self.facing() && self.allows(Action::Shoot) {
            vec![Action::Face(direction), Action::Shoot]
        } else {
            vec![Action::Shoot]
        }
    }

    /// The rooms that a straight arrow would fly through.
    pub(crate) fn line_of_fire(&self, direction: Direction) -> RoomSet {
        self.rules().grid().map_or(RoomSet::EMPTY, |grid| grid.arrow_line(self.at(), direction))
    }

    /// The same from `pose`, in the order of flight.
    pub(crate) fn flight(&self, pose: Pose) -> Vec<Room> {
        let Some(grid) = self.rules().grid() else { return Vec::new() };
        grid.flight(pose.room, pose.facing).collect()
    }

    /// The way to shoot to hit `room`, turning as little as possible.
    pub(crate) fn aim_at(&self, room: Room) -> Option<Direction> {
        let ways = Direction::ALL.into_iter().filter(|&way| self.line_of_fire(way).contains(room));
        ways.min_by_key(|&way| self.facing().turns_to(way))
    }

    pub(crate) fn path_fault(&self, rooms: &[Room]) -> Option<PathFault> {
        if let Err(refusal) = ArrowPath::new(rooms) {
            return Some(PathFault::Refused(refusal));
        }
        let mut from = self.at();
        for &to in rooms {
            if !self.rules().map().neighbours(from).contains(to) {
                return Some(PathFault::Gap { from, to });
            }
            from = to;
        }
        rooms.contains(&self.at()).then_some(PathFault::ThroughArcher)
    }
}
