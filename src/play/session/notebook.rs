//! Commands that write in the notebook or read it aloud.

use super::{Answer, Session};
use crate::cave::{Room, RoomSet};
use crate::rules::Refusal;
use crate::text::{Mark, Target, prose};

impl Session {
    pub fn room_meant(&self, target: Target) -> Result<Room, String> {
        let view = self.view();
        match target {
            Target::Room(room) => Ok(room),
            Target::Here => Ok(view.at()),
            Target::Way(way) => {
                let grid = view.rules().grid().ok_or_else(|| Refusal::NoCompass.to_string())?;
                grid.step(view.at(), way.from(view.facing()))
                    .ok_or_else(|| "There is only a wall that way.".into())
            }
        }
    }

    /// Whether the player has marked an unvisited room as deadly.
    pub fn fears(&self, room: Room) -> bool {
        !self.view().visited().contains(room)
            && self.notes.on(room).iter().any(|mark| matches!(mark, Mark::Pit | Mark::Wumpus))
    }

    pub(super) fn mark(&mut self, target: Target, mark: Mark) -> Answer {
        let room = self.room_meant(target)?;
        self.notes.write(room, mark);
        Ok(format!("You chalk “{}” on {}.", mark.name(), self.view().rules().room_name(room)))
    }

    pub(super) fn unmark(&mut self, target: Target, mark: Option<Mark>) -> Answer {
        let room = self.room_meant(target)?;
        let name = self.view().rules().room_name(room);
        match (self.notes.erase(room, mark), mark) {
            (true, Some(mark)) => Ok(format!("You rub “{}” off {name}.", mark.name())),
            (true, None) => Ok(format!("You rub out your marks on {name}.")),
            (false, _) => Err(format!("{name} has no such mark to rub out.")),
        }
    }

    /// The notebook in words. Kept `by_hand`, it tells only what the player wrote.
    pub fn map(&self, by_hand: bool) -> String {
        let view = self.view();
        let (rules, survey) = (view.rules(), view.survey());
        let name = |room: Room| rules.room_name(room);
        let mut lines = vec![match rules.grid() {
            Some(grid) => {
                let ways = crate::cave::Direction::ALL.map(|direction| {
                    format!(
                        "{direction} {}",
                        grid.step(view.at(), direction).map_or("a wall".into(), name)
                    )
                });
                let (at, facing, exit) = (name(view.at()), view.facing(), name(view.start()));
                format!(
                    "You are in {at}, facing {facing}. The exit is {exit}. Next door: {}.",
                    ways.join(", ")
                )
            }
            None => {
                let tunnels = prose::rooms(rules, rules.map().neighbours(view.at()), "and");
                format!("You are in room {}. Next door: {tunnels}.", name(view.at()))
            }
        }];
        let mut list = |heading: &str, rooms: RoomSet| {
            lines.extend(
                rooms.first().map(|_| format!("{heading}: {}.", prose::rooms(rules, rooms, "and"))),
            );
        };
        if by_hand {
            list("Visited", survey.visited);
        } else {
            list("Nothing sensed", survey.calm());
            list("Breeze", survey.breezy);
            list("Stench", survey.smelly);
            list("Rustling", survey.rustling);
            list("Gold", survey.gold.into_iter().collect());
        }
        list("Unvisited, within reach", survey.frontier());
        for mark in Mark::ALL {
            let marked = self.notes.iter().filter(|note| note.1 == mark).map(|note| note.0);
            list(&format!("Marked {}", mark.name()), marked.collect());
        }
        lines.join("\n")
    }
}
