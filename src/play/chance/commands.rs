//! What is done in a cave of chance.

use crate::parse::Command;
use crate::play::beat::Deed;
use crate::play::{Beat, ChanceSession, Manner, Refused};
use crate::world::{Action, Refusal};

impl ChanceSession {
    /// A notebook kept `by_hand` tells only what the player wrote.
    pub fn execute(&mut self, command: Command, by_hand: bool) -> Result<Beat, Refused> {
        let view = self.view().outline();
        match command {
            Command::Go(way) => self.act(&[self.step(way)?]),
            Command::GoTo(room) => self.go_to(room),
            Command::Enter(room) => self.enter(room),
            Command::Home => self.go_home(),
            Command::Explore => self.explore(by_hand),
            Command::Face(way) => self.act(&[Action::Face(way.from(view.facing()))]),
            Command::Shoot(way) => self.act(&view.shot_towards(way.from(view.facing()))),
            Command::ShootAt(room) => {
                self.act(&view.shot_towards(view.aim_at(room).ok_or(Refused::OutOfLine(room))?))
            }
            Command::Fire(path) => self.act(&[Action::Fire(path)]),
            Command::Take(_) => self.act(&[Action::Take]),
            Command::Drop(_) => self.act(&[Action::Drop]),
            Command::Climb => self.act(&[Action::Climb]),
            Command::Quit => self.act(&[Action::Quit]),
            Command::Undo => self.undo(),
            Command::Clues | Command::Clue(_) | Command::Accuse(_) | Command::Judge(..) => {
                Err(Refused::NoChalk)
            }
            Command::Plank(_) => Err(Refused::NoPlanks),
            Command::Laws => Err(Refused::NoLaw),
            _ => unreachable!("the mid-end answers every other command itself"),
        }
    }

    /// Takes `actions` as one command.
    pub(super) fn act(&mut self, actions: &[Action]) -> Result<Beat, Refused> {
        self.begin_command();
        Ok(Beat::Acted(self.take_steps(actions)?, Manner::Direct))
    }

    pub(super) fn take_steps(&mut self, actions: &[Action]) -> Result<Vec<Deed>, Refusal> {
        let take = |&action: &Action| {
            self.game.act(action)?;
            Ok(Deed { action, view: self.view().outline() })
        };
        actions.iter().map(take).collect()
    }

    /// Notes that a command begins here, so that `undo` takes back all of its actions.
    pub(super) fn begin_command(&mut self) {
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
        for event in &mut self.mark_events {
            event.after = event.after.min(taken);
        }
        Ok(Beat::Undone(self.view().outline()))
    }
}
