//! What a tap on a room does just now.

use super::scene::{Leg, Scene};
use crate::chalk::{Explorer, Pencil};
use crate::coach::hint::Shot;
use crate::parse::{Command, Target};
use crate::play::{ChalkSession, ChanceSession, Session};
use crate::world::{ArrowPath, Direction, Mark, Pose, Room, RoomSet, Survey, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Walk,
    /// A tap writes this mark, or rubs it out.
    Brush(Mark),
    /// A tap sketches in a chalk cave.
    Sketch(Pencil),
    /// A tap asks why that room is safe or not.
    Ask,
    /// A tap lays a plank across a chalk cave's pit.
    Plank,
    /// This explorer is about to be trusted, suspected or accused.
    Judge(Explorer),
    /// Where the archer would stand, and which way once that has been chosen.
    Aim(Room, Option<Direction>),
    /// The rooms chosen so far for a crooked arrow.
    Path(Vec<Room>),
    /// One room's marks are open, but the next tap on another still walks.
    Inspect(Room),
}

/// What the player did to a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Choose,
    /// A right click, a long press, or Shift with Enter.
    Inspect,
    Mark(Mark),
}

/// What a touch asks for, beyond a change to the tool itself.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Command(Command),
    ToggleMark(Room, Mark),
    Sketch(Room, Pencil),
    /// By its place among the clues that have been read.
    OutlineClue(usize),
}

/// A shot that a hint gave, and what was known then.
pub struct HintedBow {
    pub shot: Shot,
    pub survey: Survey,
}

impl HintedBow {
    /// It holds until something new is learnt, so that the player can first walk to the spot.
    pub fn for_view(&self, view: &View) -> Option<Tool> {
        let Shot { from, facing, ref through } = self.shot;
        match facing {
            _ if self.survey != *view.survey() => None,
            Some(_) => Some(Tool::Aim(from, facing)),
            None => (from == view.at()).then(|| Tool::Path(through.clone())),
        }
    }
}

impl Tool {
    pub fn bow(session: Session) -> Self {
        let view = session.view();
        match session {
            Session::Chalk(_) => Self::Aim(view.at(), None),
            _ if view.rules().has_compass() => Self::Aim(view.at(), Some(view.facing())),
            _ => Self::Path(Vec::new()),
        }
    }

    pub fn touch(&mut self, room: Room, touch: Touch, session: Session) -> Option<Effect> {
        let is_aiming = touch == Touch::Choose && matches!(self, Self::Aim(..));
        // There is nothing to mark or ask in a chalk cave's visited rooms, but there are clues.
        if let Session::Chalk(chalk) = session
            && !is_aiming
        {
            if chalk.view().visited().contains(room) {
                let clues = chalk.game.knowledge().clues;
                return clues.iter().position(|read| read.at == room).map(Effect::OutlineClue);
            } else if chalk.is_over() {
                return None;
            }
        }
        match (touch, &*self, session) {
            (Touch::Mark(mark), ..) | (Touch::Choose, &Self::Brush(mark), _) => {
                Some(Effect::ToggleMark(room, mark))
            }
            (Touch::Choose, &Self::Sketch(pencil), _) => Some(Effect::Sketch(room, pencil)),
            (Touch::Choose, Self::Ask, _) => {
                Some(Effect::Command(Command::Why(Target::Room(room))))
            }
            (.., Session::Chance(chance)) => self.touch_in_chance(room, touch, chance),
            (.., Session::Chalk(chalk)) => self.touch_in_chalk(room, touch, chalk),
        }
    }

    fn touch_in_chance(
        &mut self,
        room: Room,
        touch: Touch,
        session: &ChanceSession,
    ) -> Option<Effect> {
        let view = session.view();
        let walkable =
            (view.within_reach() | RoomSet::of(view.at())) - session.notes.feared(view.survey());
        match self {
            _ if touch == Touch::Inspect => *self = Self::Inspect(room),
            Self::Aim(..) => *self = Self::Aim(view.at(), Some(view.aim_at(room)?)),
            Self::Path(rooms) if rooms.last() == Some(&room) => drop(rooms.pop()),
            Self::Path(rooms) if rooms.len() < ArrowPath::LONGEST => rooms.push(room),
            Self::Path(_) => {}
            Self::Walk if view.is_over() => {}
            Self::Inspect(open) if *open == room => {}
            _ if walkable.contains(room) && !view.is_over() => {
                return Some(Effect::Command(session.way_to(room)));
            }
            _ => *self = Self::Inspect(room),
        }
        None
    }

    fn touch_in_chalk(
        &mut self,
        room: Room,
        touch: Touch,
        session: &ChalkSession,
    ) -> Option<Effect> {
        match (touch, &*self) {
            (Touch::Choose, Self::Aim(..)) if session.view().visited().contains(room) => {
                *self = Self::Aim(room, None)
            }
            (Touch::Choose, &Self::Aim(from, _)) => {
                let Pose { room, facing } = session.game.aim_at(room, from)?;
                *self = Self::Aim(room, Some(facing));
            }
            (_, Self::Plank) | (Touch::Inspect, Self::Walk | Self::Judge(_))
                if session.view().frontier().contains(room) =>
            {
                return Some(Effect::Command(Command::Plank(Target::Room(room))));
            }
            (Touch::Choose, _) if session.view().frontier().contains(room) => {
                return Some(Effect::Command(Command::Enter(room)));
            }
            _ => return Some(Effect::ToggleMark(room, next_mark(&session.notes.on(room)))),
        }
        None
    }

    /// Adds what it has selected or is aimed at.
    pub fn draw_on(&self, scene: &mut Scene, session: Session) {
        let view = session.view();
        scene.takes_letters = matches!(self, Self::Brush(_) | Self::Inspect(_));
        match self {
            Self::Walk | Self::Plank | Self::Judge(_) => return,
            Self::Brush(_) | Self::Sketch(_) | Self::Ask => {}
            Self::Inspect(room) => scene.overlays.selected = Some(*room),
            &Self::Aim(from, aim) => {
                let may_move = from != view.at() || matches!(session, Session::Chalk(_));
                scene.overlays.selected = may_move.then_some(from);
                scene.overlays.aimed =
                    aim.map(|way| view.survey().grid().arrow_line(from, way)).unwrap_or_default();
            }
            Self::Path(rooms) => {
                scene.overlays.aimed = rooms.iter().copied().collect();
                scene.overlays.arrow = Leg::along(view.at(), rooms);
            }
        }
        scene.taps = scene.rules.map().rooms();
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
