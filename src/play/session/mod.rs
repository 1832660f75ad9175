//! One game, with the player's notes, answering the commands that are about it.

mod travel;

use super::beat::{Beat, Manner, Refused, Step};
use super::notes::{Chalk, Chalking};
use super::{Mode, Notes};
use crate::cave::Room;
use crate::game::Game;
use crate::rules::{Action, Refusal};
use crate::text::{GameCommand, Target, Thing};
use crate::view::{Survey, View};

const CHALKINGS_KEPT: usize = 50;

/// A game of some mode, and all that is saved with it.
#[derive(Clone)]
pub struct Session {
    pub mode: Mode,
    pub id: String,
    pub game: Game,
    pub notes: Notes,
    /// Whether the player was given a hint, a proof or the odds.
    pub aided: bool,
    /// The latest marks that were made by command, for telling the story again.
    pub chalkings: Vec<Chalking>,
    /// How many hints have been given running, and what was known then.
    hinted: Option<(usize, Survey)>,
    /// How many actions had been taken when each command began.
    command_starts: Vec<usize>,
}

/// What a command comes to.
#[allow(clippy::large_enum_variant, reason = "it is never stored")]
pub enum Response {
    Done(Beat),
    Needs(Aid),
}

/// Help that only the analyst can give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    Hint,
    Proof(Room),
    MarkCheck,
}

impl Session {
    pub fn new(mode: Mode, id: String, game: Game) -> Self {
        let (notes, chalkings, command_starts) = Default::default();
        Self { mode, id, game, notes, aided: false, chalkings, hinted: None, command_starts }
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn is_over(&self) -> bool {
        self.view().is_over()
    }

    /// Whether others may be shown its cave.
    pub fn is_secret(&self) -> bool {
        self.mode.policy().counted && !self.is_over()
    }

    pub fn would_leave_without_gold(&self) -> bool {
        self.view().allows(Action::Climb) && !self.view().has_gold()
    }

    /// Notes one more hint, and returns how many there have been since anything was learnt.
    pub(super) fn count_hint(&mut self) -> usize {
        let survey = *self.view().survey();
        let earlier = self.hinted.filter(|&(_, known)| known == survey);
        let count = earlier.map_or(1, |(count, _)| count + 1);
        self.hinted = Some((count, survey));
        count
    }

    /// A notebook kept `by_hand` tells only what the player wrote.
    pub fn execute(&mut self, command: GameCommand, by_hand: bool) -> Result<Response, Refused> {
        let view = self.view().outline();
        if view.is_over() && command.is_deed() {
            return Err(Refusal::GameOver.into());
        }
        Ok(Response::Done(match command {
            GameCommand::Go(way) => self.act(&[self.step(way)?])?,
            GameCommand::GoTo(room) => self.go_to(room)?,
            GameCommand::Enter(room) => self.enter(room)?,
            GameCommand::Home => self.go_home()?,
            GameCommand::Explore => self.explore(by_hand)?,
            GameCommand::Face(way) => self.act(&[Action::Face(way.from(view.facing()))])?,
            GameCommand::Shoot(way) => self.act(&view.shot_towards(way.from(view.facing())))?,
            GameCommand::ShootAt(room) => {
                self.act(&view.shot_towards(view.aim_at(room).ok_or(Refused::OutOfLine(room))?))?
            }
            GameCommand::Fire(path) => self.act(&[Action::Fire(path)])?,
            GameCommand::Take(Thing::Gold) => self.act(&[Action::Take])?,
            GameCommand::Take(thing) => return Err(Refused::CannotTake(thing, view.into())),
            GameCommand::Drop(Thing::Gold) => self.act(&[Action::Drop])?,
            GameCommand::Drop(thing) => return Err(Refused::CannotDrop(thing, view.into())),
            GameCommand::Climb => self.act(&[Action::Climb])?,
            GameCommand::Undo => self.undo()?,
            GameCommand::Observe(observation) => Beat::Observed(observation, view),
            GameCommand::Map => Beat::Mapped { view, notes: self.notes.clone(), by_hand },
            GameCommand::Mark(target, mark) => {
                let room = target.room(&view)?;
                self.notes.write(room, mark);
                self.chalk(room, Chalk::Write(mark))
            }
            GameCommand::Unmark(target, mark) => {
                let room = target.room(&view)?;
                if !self.notes.erase(room, mark) {
                    return Err(Refused::NoSuchMark(room));
                }
                self.chalk(room, Chalk::Erase(mark))
            }
            GameCommand::Hint | GameCommand::Why(_) | GameCommand::CheckNotes if view.is_over() => {
                return Err(Refused::AlreadyOver);
            }
            GameCommand::Hint => return Ok(Response::Needs(Aid::Hint)),
            GameCommand::Why(target) => {
                return Ok(Response::Needs(Aid::Proof(target.room(&view)?)));
            }
            GameCommand::CheckNotes if self.notes.is_empty() => return Err(Refused::NoMarks),
            GameCommand::CheckNotes => return Ok(Response::Needs(Aid::MarkCheck)),
        }))
    }

    fn chalk(&mut self, room: Room, chalk: Chalk) -> Beat {
        let chalking = Chalking { after: self.game.actions().len(), room, chalk };
        self.chalkings.push(chalking);
        self.chalkings.drain(..self.chalkings.len().saturating_sub(CHALKINGS_KEPT));
        Beat::Chalked(room, chalk)
    }

    /// Takes `actions` as one command.
    pub(super) fn act(&mut self, actions: &[Action]) -> Result<Beat, Refused> {
        self.begin_command();
        Ok(Beat::Acted(self.take_steps(actions)?, Manner::Direct))
    }

    fn take_steps(&mut self, actions: &[Action]) -> Result<Vec<Step>, Refusal> {
        let take = |&action: &Action| {
            self.game.act(action)?;
            Ok(Step { action, view: self.view().outline() })
        };
        actions.iter().map(take).collect()
    }

    /// Notes that a command begins here, so that `undo` takes back all of its actions.
    fn begin_command(&mut self) {
        let taken = self.game.actions().len();
        self.command_starts.retain(|&start| start < taken);
        self.command_starts.push(taken);
    }

    /// Of a game that was reloaded, only the actions are known, so those go one at a time.
    fn undo(&mut self) -> Result<Beat, Refused> {
        if !self.mode.policy().undo {
            return Err(Refused::NoUndoWhenCounted);
        }
        let last = self.game.actions().len().checked_sub(1).ok_or(Refused::NothingToUndo)?;
        let start = self.command_starts.iter().rfind(|&&start| start <= last);
        self.game = self.game.rewound(*start.unwrap_or(&last));
        let taken = self.game.actions().len();
        self.chalkings.iter_mut().for_each(|chalking| chalking.after = chalking.after.min(taken));
        Ok(Beat::Undone(self.view().outline()))
    }
}

impl Target {
    pub(super) fn room(self, view: &View) -> Result<Room, Refused> {
        match self {
            Self::Room(room) => Ok(room),
            Self::Here => Ok(view.at()),
            Self::Way(way) => {
                let grid = view.rules().grid().ok_or(Refusal::NoCompass)?;
                grid.step(view.at(), way.from(view.facing())).ok_or(Refused::Wall)
            }
        }
    }
}
