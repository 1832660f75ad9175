//! The rooms that some words are about, for the map to point at.

use super::proof;
use crate::coach::hint::{Advice, HintStep, Shot, plan_rooms};
use crate::coach::why::Explanation;
use crate::reason::solve::Plan;
use crate::world::{RoomSet, Rules, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spotlight {
    /// Clues to look at, in no order.
    pub lit: RoomSet,
    /// The clues of each numbered step of a proof.
    pub steps: Vec<RoomSet>,
    /// What the proof or the hint is about.
    pub target: RoomSet,
    pub named: RoomSet,
    pub shot: Option<Shot>,
}

impl Spotlight {
    pub fn on_proof(rules: Rules, explanation: &Explanation) -> Self {
        let links = proof::links(rules, explanation);
        Self {
            lit: RoomSet::EMPTY,
            steps: links.iter().map(|link| link.clues).collect(),
            target: RoomSet::of(explanation.room),
            named: links.iter().fold(RoomSet::EMPTY, |all, link| all | link.about | link.clues),
            shot: None,
        }
    }

    pub fn on_hint(step: HintStep, advice: &Advice, view: &View) -> Self {
        if step != HintStep::Move {
            return Self { lit: advice.clues(view), ..Self::default() };
        }
        let proved = advice.explanation.as_ref().map(|why| Self::on_proof(view.rules(), why));
        let mut spotlight = proved.unwrap_or_default();
        spotlight.named |= spotlight.target;
        spotlight.point_at(view, advice.plan);
        for plan in advice.choices.iter().map(|choice| choice.plan).chain([advice.plan]) {
            if let Plan::Enter(pose) | Plan::Shoot(pose) = plan {
                spotlight.named.insert(pose.room);
            }
        }
        spotlight
    }

    /// The target is always a room to go to, since that is what a tap on it does.
    pub fn point_at(&mut self, view: &View, plan: Plan) {
        self.shot = Shot::of(view, plan);
        self.target =
            self.shot.as_ref().map_or(plan_rooms(view, plan), |shot| RoomSet::of(shot.from));
    }

    /// Only one proof's steps can be numbered, so the later one's are kept.
    pub fn add(&mut self, Self { lit, steps, target, named, shot }: Self) {
        self.lit |= lit;
        self.named |= named;
        if !target.is_empty() {
            (self.steps, self.target, self.shot) = (steps, target, shot);
        }
    }

    /// Every clue that is ringed.
    pub fn clues(&self) -> RoomSet {
        self.steps.iter().fold(self.lit, |all, &step| all | step)
    }

    pub fn shown_names(&self) -> RoomSet {
        self.clues() | self.target | self.named
    }
}
