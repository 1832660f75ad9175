//! Hints, proofs and the checking of marks. They are quick enough to need no worker.

use crate::chalk::{Claim, Explainer, Explanation, Move, PlayedBy, Reasoner};
use crate::coach::hint::HintStep;
use crate::coach::marks::MarkCheck;
use crate::parse::{Command, Target, Thing};
use crate::play::{Beat, ChalkHint, ChalkSession, Finding, Refused};
use crate::world::{Room, Way};

impl ChalkSession {
    /// What to do next, as a command that is ready to be typed. It does not count as help.
    pub fn best_command(&self) -> Option<Command> {
        if self.is_over() {
            return None;
        }
        self.chore().or_else(|| {
            let command = match self.easiest_step()?.claim {
                Claim::Hit(shot) if shot.room == self.view().at() => {
                    Command::Shoot(Way::Compass(shot.facing))
                }
                Claim::Hit(shot) => Command::GoTo(shot.room),
                Claim::Safe(room) => Command::Enter(room),
                Claim::Pit(room) => Command::Plank(Target::Room(room)),
                Claim::Liar(explorer) => Command::Accuse(explorer),
                Claim::Wumpus(_) | Claim::Honest(_) => unreachable!("neither is a move"),
            };
            Some(command)
        })
    }

    /// Each time that it is asked for one deduction, it tells more.
    pub fn hint(&mut self) -> ChalkHint {
        if let Some(chore) = self.chore() {
            return ChalkHint::Chore(chore);
        }
        let Some(explanation) = self.easiest_step() else { return ChalkHint::NothingProved };
        let deductions = self.game.deductions().len();
        let step = match self.last_hint {
            Some((then, HintStep::Clues)) if then == deductions => HintStep::Idea,
            Some((then, _)) if then == deductions => HintStep::Move,
            _ => HintStep::Clues,
        };
        self.last_hint = Some((deductions, step));
        self.take_help();
        ChalkHint::Deduction(step, explanation)
    }

    pub fn why(&mut self, room: Room) -> Finding {
        if self.view().visited().contains(room) {
            return Finding::Visited;
        }
        self.take_help();
        let knowledge = self.game.knowledge();
        let explainer = Explainer::new(&knowledge, self.trusted());
        let claims = [Claim::Safe(room), Claim::Pit(room), Claim::Wumpus(room)];
        match claims.into_iter().find_map(|claim| explainer.explain(claim)) {
            Some(explanation) => Finding::Proved(explanation),
            None => {
                let cave = knowledge.counterexample(Claim::Safe(room));
                Finding::Open(cave.expect("the room is not proved safe"))
            }
        }
    }

    pub fn check_notes(&mut self) -> Result<Beat, Refused> {
        let knowledge = self.game.knowledge();
        let reasoner = Reasoner::new(&knowledge);
        let check = |(room, mark)| MarkCheck::by_proof(&reasoner, room, mark);
        let checks: Vec<MarkCheck> = self.notes.iter().filter_map(check).collect();
        if checks.is_empty() {
            return Err(Refused::NoMarks);
        }
        self.take_help();
        Ok(Beat::MarksChecked(checks))
    }

    fn take_help(&mut self) {
        if self.game.moves().last() != Some(&Move::Help) && !self.view().survey().gold_found {
            self.game.play(Move::Help).expect("help is refused once the game is over");
        }
    }

    fn chore(&self) -> Option<Command> {
        let view = self.view();
        let command = if view.has_gold() && view.at() == view.start() {
            Command::Climb
        } else if view.has_gold() {
            Command::Home
        } else if view.senses().glitter {
            Command::Take(Thing::Gold)
        } else if let Some(room) = view.survey().gold {
            Command::GoTo(room)
        } else {
            Command::Enter(view.nearest(self.game.knowledge().plain())?.room)
        };
        Some(command)
    }

    /// A script loses nothing by never naming the liar.
    fn easiest_step(&self) -> Option<Explanation> {
        let knowledge = self.game.knowledge();
        let explainer = Explainer::new(&knowledge, self.trusted());
        let may_accuse = knowledge.unmasked.is_none() && self.game.played_by() == PlayedBy::Person;
        let unmasking = if may_accuse { explainer.unmasking() } else { None };
        unmasking.or_else(|| explainer.easiest_move(self.game.is_hunt()))
    }
}
