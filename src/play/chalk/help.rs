//! Hints, proofs and the checking of marks. They are quick enough to need no worker.

use super::{ChalkBeat, ChalkRefusal, ChalkSession, Finding, Hint};
use crate::cave::Room;
use crate::chalk::{Claim, Explainer, Explanation, Move, Reasoner};
use crate::coach::hint::HintStep;
use crate::play::Refused;
use crate::text::{Command, GameCommand, Mark, Thing};

impl ChalkSession {
    /// What to do next, as a command that is ready to be typed. It does not count as help.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn best_command(&self) -> Option<Command> {
        if self.is_over() {
            return None;
        }
        self.chore().or_else(|| {
            let command = match self.easiest_step()?.proof.claim {
                Claim::Hit(shot) if shot.room == self.view().at() => {
                    GameCommand::Shoot(crate::cave::Way::Compass(shot.facing))
                }
                Claim::Hit(shot) => GameCommand::GoTo(shot.room),
                Claim::Safe(room) | Claim::Pit(room) | Claim::Wumpus(room) => {
                    GameCommand::Enter(room)
                }
            };
            Some(command.into())
        })
    }

    /// Each time that it is asked for one deduction, it tells more.
    pub(super) fn hint(&mut self) -> Hint {
        if let Some(chore) = self.chore() {
            return Hint::Chore(chore);
        }
        let Some(explanation) = self.easiest_step() else { return Hint::NothingProved };
        let deductions = self.game.deductions().len();
        let step = match self.last_hint {
            Some((then, HintStep::Clues)) if then == deductions => HintStep::Idea,
            Some((then, _)) if then == deductions => HintStep::Move,
            _ => HintStep::Clues,
        };
        self.last_hint = Some((deductions, step));
        self.take_help();
        Hint::Deduction(step, explanation)
    }

    pub(super) fn why(&mut self, room: Room) -> ChalkBeat {
        if self.view().visited().contains(room) {
            return ChalkBeat::Found(room, Finding::Visited);
        }
        self.take_help();
        let knowledge = self.game.knowledge();
        let explainer = Explainer::new(&knowledge, self.marked_hazards());
        let claims = [Claim::Safe(room), Claim::Pit(room), Claim::Wumpus(room)];
        let finding = match claims.into_iter().find_map(|claim| explainer.explain(claim)) {
            Some(explanation) => Finding::Proved(explanation),
            None => {
                let cave = Reasoner::new(&knowledge).counterexample(Claim::Safe(room));
                Finding::Open(cave.expect("the room is not proved safe"))
            }
        };
        ChalkBeat::Found(room, finding)
    }

    pub(super) fn check_notes(&mut self) -> Result<ChalkBeat, ChalkRefusal> {
        let knowledge = self.game.knowledge();
        let reasoner = Reasoner::new(&knowledge);
        let (mut unproved, mut proved) = (Vec::new(), 0);
        for (room, mark) in self.notes.iter() {
            match claim_of(room, mark) {
                Some(claim) if reasoner.proves(claim) => proved += 1,
                Some(_) => unproved.push((room, mark)),
                None => {}
            }
        }
        if proved == 0 && unproved.is_empty() {
            return Err(Refused::NoMarks.into());
        }
        self.take_help();
        Ok(ChalkBeat::Checked { unproved, proved })
    }

    fn take_help(&mut self) {
        if self.game.moves().last() != Some(&Move::Help) && !self.view().survey().gold_found {
            self.game.play(Move::Help).expect("help is refused once the game is over");
        }
    }

    pub(super) fn chore(&self) -> Option<Command> {
        let view = self.view();
        let command = if view.has_gold() && view.at() == view.start() {
            GameCommand::Climb
        } else if view.has_gold() {
            GameCommand::Home
        } else if view.senses().glitter {
            GameCommand::Take(Thing::Gold)
        } else if let Some(room) = view.survey().gold {
            GameCommand::GoTo(room)
        } else {
            GameCommand::Enter(view.nearest(self.game.knowledge().plain())?.room)
        };
        Some(command.into())
    }

    fn easiest_step(&self) -> Option<Explanation> {
        Explainer::new(&self.game.knowledge(), self.marked_hazards())
            .easiest_step(self.view().pose())
    }

    fn marked_hazards(&self) -> Vec<Claim> {
        self.notes.iter().filter_map(|(room, mark)| claim_of(room, mark)).collect()
    }
}

fn claim_of(room: Room, mark: Mark) -> Option<Claim> {
    match mark {
        Mark::Safe => Some(Claim::Safe(room)),
        Mark::Pit => Some(Claim::Pit(room)),
        Mark::Wumpus => Some(Claim::Wumpus(room)),
        Mark::Breeze | Mark::Stench | Mark::Empty | Mark::Bats => None,
    }
}
