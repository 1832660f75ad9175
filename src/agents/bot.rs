use super::cautious::Cautious;
use super::classroom::{Classroom, Conclusion};
use super::expert::Expert;
use super::{AgentName, random};
use crate::rules::{Action, Dice, Rules};
use crate::solve::{Plan, Position, Solver, ranked};
use crate::view::View;

/// A built-in agent that can say why it acts.
pub struct Bot {
    name: AgentName,
    dice: Dice,
    /// The rest of the current plan, last action first.
    pending: Vec<(Action, Rationale)>,
    classroom: Option<Classroom>,
    cautious: Cautious,
    expert: Expert,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rationale {
    Whim,
    Plan(Plan),
    Classroom(Conclusion),
}

impl Bot {
    pub fn new(name: AgentName, seed: u64) -> Self {
        let (cautious, expert) = Default::default();
        Self { name, dice: Dice::new(seed), pending: Vec::new(), classroom: None, cautious, expert }
    }

    pub fn name(&self) -> AgentName {
        self.name
    }

    /// Forgets the last game, but not what it worked out about positions.
    pub fn begin(&mut self, seed: u64) {
        (self.dice, self.classroom) = (Dice::new(seed), None);
        self.pending.clear();
    }

    pub fn classroom(&self) -> Option<&Classroom> {
        self.classroom.as_ref()
    }

    /// Its next action, or `None` while the solver is still working.
    pub fn step(&mut self, view: &View, solver: &mut dyn Solver) -> Option<(Action, Rationale)> {
        if let Some(step) = self.pending.pop() {
            return Some(step);
        }
        let plan = match self.name {
            name if !name.plays(view.rules()) || view.outcome().is_some() => {
                return Some((Action::Quit, Rationale::Whim));
            }
            AgentName::Random => {
                return Some((random::action(view, &mut self.dice), Rationale::Whim));
            }
            AgentName::Classroom => {
                let classroom =
                    self.classroom.get_or_insert_with(|| Classroom::new(view.survey().grid()));
                let (actions, conclusion) = classroom.turn(view, &mut self.dice);
                return self.follow(actions, Rationale::Classroom(conclusion));
            }
            AgentName::Cautious => self.cautious.plan(view),
            AgentName::Expert => self.expert.plan(view),
            // Where walking is free, nothing beats the obvious.
            AgentName::Optimal => {
                match Plan::obvious(view).filter(|_| view.rules() == Rules::CLASSIC) {
                    Some(plan) => plan,
                    None => ranked(view, &solver.choices(Position::of(view)?)?).next()?.plan,
                }
            }
        };
        let mut actions = plan.actions(view);
        // Yob's wumpus moves, so there each step is thought over afresh.
        if view.rules().grid().is_none() {
            actions.truncate(1);
        }
        self.follow(actions, Rationale::Plan(plan))
    }

    fn follow(
        &mut self,
        actions: Vec<Action>,
        rationale: Rationale,
    ) -> Option<(Action, Rationale)> {
        self.pending.extend(actions.into_iter().rev().map(|action| (action, rationale)));
        self.pending.pop()
    }
}
