//! What a tap on a room of a chalk cave does just now.

use crate::cave::{Direction, Pose, Room};
use crate::play::chalk::{ChalkCommand, ChalkSession};
use crate::text::{GameCommand, Mark, Target};
use crate::ui::tool::Touch;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ChalkTool {
    #[default]
    Walk,
    Brush(Mark),
    Ask,
    /// Where the archer would stand, and which way once that has been chosen.
    Aim(Room, Option<Direction>),
}

pub enum Effect {
    Nothing,
    Command(ChalkCommand),
    Toggle(Room, Mark),
    /// By its place among the clues that have been read.
    Outline(usize),
}

impl ChalkTool {
    pub const MARKS: [Mark; 3] = [Mark::Pit, Mark::Safe, Mark::Wumpus];

    pub fn touch(&mut self, room: Room, touch: Touch, session: &ChalkSession) -> Effect {
        let view = session.view();
        let (marks, is_visited) = (session.notes.on(room), view.visited().contains(room));
        match (touch, *self) {
            (Touch::Choose, Self::Aim(..)) if is_visited => *self = Self::Aim(room, None),
            (Touch::Choose, Self::Aim(from, _)) => {
                if let Some(Pose { room, facing }) = session.game.aim_at(room, from) {
                    *self = Self::Aim(room, Some(facing));
                }
            }
            _ if is_visited => {
                let clue = session.game.knowledge().clues.iter().position(|read| read.at == room);
                return clue.map_or(Effect::Nothing, Effect::Outline);
            }
            _ if session.is_over() => {}
            (Touch::Mark(mark), _) | (Touch::Choose, Self::Brush(mark)) => {
                return Effect::Toggle(room, mark);
            }
            (Touch::Choose, Self::Ask) => {
                return Effect::Command(GameCommand::Why(Target::Room(room)).into());
            }
            (Touch::Choose, Self::Walk) if view.frontier().contains(room) => {
                return Effect::Command(GameCommand::Enter(room).into());
            }
            (Touch::Choose, Self::Walk) | (Touch::Inspect, _) => {
                return Effect::Toggle(room, next_mark(&marks));
            }
        }
        Effect::Nothing
    }
}

/// Toggling it leads from no mark to a pit, then to safe, and then to no mark again.
fn next_mark(marks: &[Mark]) -> Mark {
    match marks.first() {
        None => Mark::Pit,
        Some(Mark::Pit) => Mark::Safe,
        Some(&other) => other,
    }
}
