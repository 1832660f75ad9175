//! Commands that walk.

use crate::parse::{Command, Observation};
use crate::play::{Beat, ChanceSession, Manner, Refused};
use crate::world::{Action, Refusal, Room, RoomSet, Way};

impl ChanceSession {
    /// Whether `command` would step into a room that the player has not seen.
    pub fn enters_unseen_room(&self, command: Command) -> bool {
        let room = match command {
            Command::Go(way) => self.step(way).ok().and_then(|step| self.view().destination(step)),
            Command::GoTo(room) | Command::Enter(room) => Some(room),
            _ => None,
        };
        room.is_some_and(|room| !self.view().visited().contains(room))
    }

    /// The command that a tap on `room` gives.
    pub fn way_to(&self, room: Room) -> Command {
        let view = self.view();
        if room == view.at() {
            Observation::Look.into()
        } else if let Some(step) = view.step_to(room) {
            Command::from(step)
        } else if view.visited().contains(room) {
            Command::GoTo(room)
        } else {
            Command::Enter(room)
        }
    }

    /// “Back” is the way one came, not whatever lies behind after a turn.
    pub(super) fn step(&self, way: Way) -> Result<Action, Refused> {
        let view = self.view();
        if way != Way::Back {
            return Ok(Action::Go(way.from(view.facing())));
        }
        let room = view.came_from().ok_or(Refused::NoWayBack)?;
        Ok(view.step_to(room).unwrap_or(Action::Move(room)))
    }

    pub(super) fn go_home(&mut self) -> Result<Beat, Refused> {
        if !self.view().rules().has_gold() {
            return Err(Refusal::NothingToFetch.into());
        }
        self.enter(self.view().start())
    }

    /// As `enter`, but it keeps to visited rooms unless `room` is next door.
    pub(super) fn go_to(&mut self, room: Room) -> Result<Beat, Refused> {
        let view = self.view();
        let is_unseen = !view.visited().contains(room) && view.step_to(room).is_none();
        if is_unseen && view.within_reach().contains(room) {
            return Err(Refused::NeverVisited { room, within_reach: true });
        }
        self.enter(room)
    }

    pub(super) fn enter(&mut self, room: Room) -> Result<Beat, Refused> {
        let view = self.view();
        if room == view.at() {
            return Ok(Beat::AlreadyIn(room));
        }
        if let Some(step) = view.step_to(room) {
            return self.act(&[step]);
        }
        if view.rules().wumpus_wanders() {
            return Err(Refused::NoTunnel { to: room, tunnels: view.within_reach() });
        }
        let walk = view.walk_to(RoomSet::of(room));
        let walk = walk.ok_or(Refused::NeverVisited { room, within_reach: false })?;
        let manner = if view.visited().contains(room) { Manner::Retracing } else { Manner::Direct };
        self.begin_command();
        Ok(Beat::Acted(self.take_steps(&walk)?, manner))
    }

    /// Walks through every room that is plainly safe, until the gold turns up.
    pub(super) fn explore(&mut self, by_hand: bool) -> Result<Beat, Refused> {
        let before = *self.view().survey();
        if before.rules.wumpus_wanders() {
            return Err(Refused::NowhereStaysSafe);
        }
        if before.gold_found {
            return Err(Refused::GoldAlreadyFound);
        }
        self.begin_command();
        let mut steps = Vec::new();
        while !self.view().survey().gold_found
            && let Some(walk) = self.view().walk_to(self.view().survey().plainly_safe())
        {
            steps.extend(self.take_steps(&walk)?);
        }
        if steps.is_empty() {
            return Err(Refused::NothingPlainlySafe);
        }
        let fresh = self.view().visited() - before.visited;
        Ok(Beat::Acted(steps, Manner::Exploring { fresh, by_hand }))
    }
}
