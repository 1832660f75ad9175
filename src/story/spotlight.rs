//! The rooms that a reply's words are about, for the map to point at.

use super::{beats, proof};
use crate::cave::RoomSet;
use crate::coach::hint::{Advice, HintStep, plan_rooms};
use crate::coach::why::Explanation;
use crate::play::{Beat, Manner, Refused, Reply};
use crate::rules::Rules;
use crate::solve::Plan;
use crate::text::{Observation, Thing};
use crate::view::View;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spotlight {
    /// Clues to look at, in no order.
    pub lit: RoomSet,
    /// The clues of each numbered step of a proof.
    pub steps: Vec<RoomSet>,
    /// What the proof or the hint is about.
    pub target: RoomSet,
    pub named: RoomSet,
}

impl Spotlight {
    pub fn of(reply: &Reply) -> Self {
        let mut spotlight = Self::default();
        for beat in &reply.beats {
            spotlight.add(beat, reply.rules);
        }
        spotlight
    }

    pub fn on_proof(rules: Rules, explanation: &Explanation) -> Self {
        let mut spotlight = Self::default();
        spotlight.add_proof(rules, explanation);
        spotlight
    }

    /// Every clue that is ringed.
    pub fn clues(&self) -> RoomSet {
        self.steps.iter().fold(self.lit, |all, &step| all | step)
    }

    pub fn shown_names(&self) -> RoomSet {
        self.clues() | self.target | self.named
    }

    fn add(&mut self, beat: &Beat, rules: Rules) {
        match beat {
            Beat::Hinted(HintStep::Move, advice, view) => self.add_advice(advice, view),
            Beat::Hinted(_, advice, view) => self.lit |= advice.clues(view),
            Beat::Proved(explanation) => self.add_proof(rules, explanation),
            Beat::Checked(checks) => {
                self.lit |= checks
                    .iter()
                    .filter(|check| !check.is_proved())
                    .map(|check| check.room)
                    .collect();
            }
            Beat::Acted(steps, Manner::Exploring { fresh, by_hand }) => {
                let view = &steps[steps.len() - 1].view;
                for warned in [view.survey().breezy, view.survey().smelly] {
                    let warned = (warned & *fresh) - RoomSet::of(view.at());
                    if beats::are_named(warned, *by_hand) {
                        self.named |= warned;
                    }
                }
            }
            Beat::Mapped { view, notes, .. } => {
                self.named |= view.visited() | notes.iter().map(|(room, _)| room).collect();
            }
            Beat::Observed(Observation::Examine(Thing::Exit), view) => {
                self.named.insert(view.start())
            }
            Beat::Chalked(room, _)
            | Beat::Refused(
                Refused::OutOfLine(room)
                | Refused::NoSuchMark(room)
                | Refused::NeverVisited { room, .. },
            ) => self.named.insert(*room),
            _ => {}
        }
    }

    fn add_proof(&mut self, rules: Rules, explanation: &Explanation) {
        let links = proof::links(rules, explanation);
        self.target = RoomSet::of(explanation.room);
        self.steps = links.iter().map(|link| link.clues).collect();
        for link in links {
            self.named |= link.about | link.clues;
        }
    }

    fn add_advice(&mut self, advice: &Advice, view: &View) {
        if let Some(explanation) = &advice.explanation {
            self.add_proof(view.rules(), explanation);
            self.named |= self.target;
        }
        self.target = plan_rooms(view, advice.plan);
        for plan in advice.choices.iter().map(|choice| choice.plan).chain([advice.plan]) {
            if let Plan::Enter(pose) | Plan::Shoot(pose) = plan {
                self.named.insert(pose.room);
            }
        }
    }
}
