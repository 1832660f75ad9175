//! The play screen's state: what a tap on a room does just now.

use super::scene::{Leg, Scene};
use super::snapshot::Snapshot;
use crate::cave::{Direction, Room};
use crate::rules::ArrowPath;
use crate::text::{Command, GameCommand, Mark, Target};
use crate::view::View;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Walk,
    /// A tap writes this mark, or rubs it out.
    Brush(Mark),
    /// A tap asks why that room is safe or not.
    Ask,
    Aim(Direction),
    /// The rooms chosen so far for a crooked arrow.
    Path(Vec<Room>),
    /// One room's marks are open, but the next tap on another still walks.
    Inspect(Room),
}

/// What the player did to a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Choose,
    /// A right click or a long press.
    Inspect,
    Mark(Mark),
}

/// What the play screen takes in.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayInput {
    Touch(Room, Touch),
    Pick(Tool),
    Do(Intent),
}

/// What the play screen asks of the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Type(String),
    Command(Command),
    /// The game chooses the command, since the screen may be a step behind it.
    WalkTo(Room),
    ToggleMark(Room, Mark),
    GoHomeAndClimb,
}

impl PlayInput {
    pub fn command(command: impl Into<Command>) -> Self {
        Self::Do(Intent::Command(command.into()))
    }
}

impl Tool {
    pub fn bow(view: &View) -> Self {
        if view.rules().has_compass() { Self::Aim(view.facing()) } else { Self::Path(Vec::new()) }
    }

    pub fn update(&mut self, input: PlayInput, game: &Snapshot) -> Option<Intent> {
        let intent = match input {
            PlayInput::Do(intent) => intent,
            PlayInput::Touch(room, Touch::Mark(mark)) => Intent::ToggleMark(room, mark),
            PlayInput::Touch(room, Touch::Choose) => self.choose(room, game)?,
            PlayInput::Touch(room, Touch::Inspect) => return self.pick(Self::Inspect(room)),
            PlayInput::Pick(tool) => return self.pick(tool),
        };
        if !matches!(intent, Intent::ToggleMark(..)) {
            *self = Self::Walk;
        }
        Some(intent)
    }

    fn pick(&mut self, tool: Self) -> Option<Intent> {
        *self = tool;
        None
    }

    fn choose(&mut self, room: Room, game: &Snapshot) -> Option<Intent> {
        match self {
            Self::Walk if game.view.is_over() => {}
            Self::Inspect(open) if *open == room => {}
            Self::Walk | Self::Inspect(_) if game.walkable().contains(room) => {
                return Some(Intent::WalkTo(room));
            }
            Self::Walk | Self::Inspect(_) => *self = Self::Inspect(room),
            Self::Brush(mark) => return Some(Intent::ToggleMark(room, *mark)),
            Self::Ask => return Some(Intent::Command(GameCommand::Why(Target::Room(room)).into())),
            Self::Aim(aim) => *aim = game.view.aim_at(room).unwrap_or(*aim),
            Self::Path(rooms) if rooms.last() == Some(&room) => drop(rooms.pop()),
            Self::Path(rooms) if rooms.len() < ArrowPath::LONGEST => rooms.push(room),
            Self::Path(_) => {}
        }
        None
    }

    /// The game's scene, with what this tool has selected or is aimed at.
    pub fn scene(&self, game: &Snapshot) -> Scene {
        let mut scene = game.scene();
        match self {
            Self::Walk => return scene,
            Self::Inspect(room) => scene.overlays.selected = Some(*room),
            Self::Brush(_) | Self::Ask => {}
            Self::Aim(direction) => scene.overlays.aimed = game.view.line_of_fire(*direction),
            Self::Path(rooms) => {
                scene.overlays.aimed = rooms.iter().copied().collect();
                scene.overlays.arrow = Leg::along(game.view.at(), rooms);
            }
        }
        scene.taps = scene.rules.map().rooms();
        scene
    }
}
