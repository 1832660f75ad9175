//! Commands that walk.

use super::{Answer, Session};
use crate::cave::{Room, RoomSet};
use crate::rules::{Action, Event};
use crate::text::prose::{self, count};
use crate::text::{Command, Way, narrate};

/// A longer list is better read off the map.
const ROOMS_NAMED: usize = 6;

impl Session {
    /// Whether `command` would step into a room that the player has not seen.
    pub fn ventures(&self, command: Command) -> bool {
        let room = match command {
            Command::Go(way) => self.step(way).ok().and_then(|step| self.view().destination(step)),
            Command::GoTo(room) | Command::Enter(room) => Some(room),
            _ => None,
        };
        room.is_some_and(|room| !self.view().visited().contains(room))
    }

    /// “Back” is the way one came, not whatever lies behind after a turn.
    pub(super) fn step(&self, way: Way) -> Result<Action, String> {
        let view = self.view();
        if way != Way::Back {
            return Ok(Action::Go(way.from(view.facing())));
        }
        let room = view
            .came_from()
            .ok_or("You haven’t come from any room yet, so there is no going back.")?;
        Ok(view.step_to(room).unwrap_or(Action::Move(room)))
    }

    pub(super) fn go_to(&mut self, room: Room, into_unknown: bool) -> Answer {
        let view = self.view();
        let rules = view.rules();
        let name = rules.room_name(room);
        let tunnels = rules.map().neighbours(view.at());
        if room == view.at() {
            return Ok(format!("You are in {name} already."));
        }
        if let Some(step) = view.step_to(room) {
            return self.act(step);
        }
        let steps = match view.walk_to(RoomSet::of(room)) {
            // Yob's wumpus wanders, so no room there stays safe.
            _ if rules.grid().is_none() => {
                let tunnels = prose::rooms(rules, tunnels, "or");
                return Err(format!("No tunnel leads to {name} from here. Go to {tunnels}."));
            }
            Some(steps) if into_unknown || view.visited().contains(room) => steps,
            Some(_) => {
                return Err(format!(
                    "You have never been in {name}. To walk in, say “enter {name}”."
                ));
            }
            None => return Err(format!("You have never been in {name}, and know no way there.")),
        };
        let retraced = view.visited().contains(room);
        let story = self.follow(&steps)?;
        Ok(if retraced { narrate::arrival(self.view()) } else { story })
    }

    /// Walks through every room that is plainly safe, until the gold turns up.
    /// A notebook kept `by_hand` needs every warning spelled out.
    pub fn explore(&mut self, by_hand: bool) -> Answer {
        let before = *self.view().survey();
        let rules = before.rules;
        if rules.grid().is_none() {
            return Err("With a wumpus that wanders, no room here is plainly safe.".into());
        } else if before.gold_found {
            return Err("You have found the gold. There is nothing more to look for.".into());
        }
        while let Some(steps) = self.view().walk_to(self.view().survey().plainly_safe()) {
            self.follow(&steps)?;
            if self
                .view()
                .latest_events()
                .iter()
                .any(|event| matches!(event, Event::Sensed(senses) if senses.glitter))
            {
                break;
            }
        }
        let after = self.view().survey();
        let fresh = after.visited - before.visited;
        if fresh.is_empty() {
            return Err("No room is plainly safe. This is where the thinking starts.".into());
        }
        let elsewhere = fresh - RoomSet::of(self.view().at());
        let found =
            [("a breeze", after.breezy), ("a stench", after.smelly)].map(|(warning, rooms)| {
                let rooms = rooms & elsewhere;
                let places = if by_hand || rooms.len() <= ROOMS_NAMED {
                    prose::rooms(rules, rooms, "and")
                } else {
                    count(rooms.len(), "room")
                };
                rooms.first().map(|_| format!("{warning} in {places}"))
            });
        let found: Vec<String> = found.into_iter().flatten().collect();
        let found = if found.is_empty() {
            String::new()
        } else {
            format!(", noting {}", found.join(", and "))
        };
        Ok(format!(
            "You walk through {}{found}.\n{}",
            count(fresh.len(), "safe room"),
            narrate::look(self.view())
        ))
    }
}
