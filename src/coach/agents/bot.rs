use super::blindfold::Blindfold;
use super::cautious::Cautious;
use super::classroom::{Classroom, Conclusion};
use super::expert::Expert;
use super::{AgentName, random};
use crate::reason::solve::{Exact, Plan, Position, ranked};
use crate::world::{Action, Dice, Rules, View};

/// A built-in agent that can say why it acts.
pub struct Bot {
    name: AgentName,
    dice: Dice,
    /// The rest of the current plan, last action first.
    pending: Vec<(Action, Rationale)>,
    classroom: Option<Classroom>,
    cautious: Cautious,
    expert: Expert,
    blindfold: Option<Blindfold>,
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
        Self {
            name,
            dice: Dice::new(seed),
            pending: Vec::new(),
            classroom: None,
            cautious,
            expert,
            blindfold: None,
        }
    }

    /// With nothing but its percepts, if `is_blind`. [`AgentName::plays_blind`] tells whether it can be.
    pub fn blind_if(self, is_blind: bool) -> Self {
        Self { blindfold: is_blind.then(Blindfold::default), ..self }
    }

    /// Forgets the last game, but not what it worked out about positions.
    pub fn begin(&mut self, seed: u64) {
        (self.dice, self.classroom) = (Dice::new(seed), None);
        self.pending.clear();
        if let Some(blindfold) = &mut self.blindfold {
            *blindfold = Blindfold::default();
        }
    }

    pub fn classroom(&mut self) -> Option<&mut Classroom> {
        self.classroom.as_mut()
    }

    /// Its next action, and why.
    pub fn step(&mut self, view: &View, solver: &mut Exact) -> (Action, Rationale) {
        let Some(mut blindfold) = self.blindfold.take() else { return self.step_in(view, solver) };
        let (action, rationale) = self.step_in(blindfold.picture(view), solver);
        self.blindfold = Some(blindfold);
        (Blindfold::in_reality(action), rationale)
    }

    fn step_in(&mut self, view: &View, solver: &mut Exact) -> (Action, Rationale) {
        if let Some(step) = self.pending.pop() {
            return step;
        }
        let plan = match self.name {
            name if !name.plays(view.rules()) || view.outcome().is_some() => {
                return (Action::Quit, Rationale::Whim);
            }
            AgentName::Random => {
                return (random::action(view, &mut self.dice), Rationale::Whim);
            }
            AgentName::Classroom => {
                let classroom =
                    self.classroom.get_or_insert_with(|| Classroom::new(view.survey().grid()));
                let (actions, conclusion) = classroom.turn(view, &mut self.dice);
                return self.follow(actions, Rationale::Classroom(conclusion));
            }
            AgentName::Cautious => self.cautious.plan(view),
            AgentName::Expert => self.expert.plan(view),
            AgentName::Optimal => best_plan(view, solver),
        };
        let mut actions = plan.actions(view);
        // Yob's wumpus moves, so there each step is thought over afresh.
        if view.rules().grid().is_none() {
            actions.truncate(1);
        }
        self.follow(actions, Rationale::Plan(plan))
    }

    fn follow(&mut self, actions: Vec<Action>, rationale: Rationale) -> (Action, Rationale) {
        self.pending.extend(actions.into_iter().rev().map(|action| (action, rationale)));
        self.pending.pop().expect("every plan has an action")
    }
}

fn best_plan(view: &View, solver: &mut Exact) -> Plan {
    // Where walking is free, nothing beats the obvious.
    if view.rules() == Rules::CLASSIC
        && let Some(plan) = Plan::obvious(view)
    {
        return plan;
    }
    let position = Position::of(view).expect("it plays only the games that are solved");
    ranked(view, &solver.solve(position)).next().expect("leaving is always a choice").plan
}
