//! The textbook's 4×4 cave, solved with the cost of every action.
//!
//! Each state of knowledge has a list of plans: poses to enter a room with, or to shoot from. A
//! plan starts with a rough upper bound, and is refined, at last to its exact value, only while it
//! looks the best from some pose that the search asks about. A state and its mirror image are
//! solved once.

mod board;
mod bound;
mod state;

use std::ops::Range;

use board::{Pits, UNREACHABLE, Walks, each_pose, line, mirrored_pose};
use bound::Bound;
use rustc_hash::FxHashMap;
use state::{PRIZE, SHOT_COST, State};

use super::position::{bit_of, each_bit, room_of};
use super::{Choice, Plan, Position};
use crate::world::{Direction, Pose, Rules};

#[derive(Default)]
pub struct Textbook {
    pits: Pits,
    walks: Walks,
    bound: Bound,
    /// Where each state's plans lie in `plans`.
    states: FxHashMap<u64, Range<u32>>,
    plans: Vec<Attempt>,
}

/// A shot if its room is visited, and otherwise an entry. Its value leaves out the walk there.
#[derive(Clone, Copy)]
struct Attempt {
    value: f64,
    pose: u8,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Rough,
    Bounded,
    Exact,
}

impl Textbook {
    pub fn choices(&mut self, position: Position, pose: Pose) -> Vec<Choice> {
        let grid = Rules::TEXTBOOK.grid().expect("the textbook cave is a grid");
        let state = State {
            visited: position.visited as u16,
            breezy: position.breezy as u16,
            lairs: if position.screamed { 0 } else { position.lairs as u16 },
            armed: position.armed,
            start: 1 << bit_of(grid, position.start),
        };
        let from = pose.facing as usize * 16 + bit_of(grid, pose.room);
        let walks = self.walks.from(from, state.visited);
        let pose_of = |pose: usize| Pose {
            room: room_of(grid, pose % 16),
            facing: Direction::ALL[pose / 16],
        };
        let prize = if position.carrying { PRIZE } else { 0.0 };
        let mut choices = vec![Choice {
            plan: Plan::Leave,
            value: prize - walks.leaving(state.start),
            risk: 0.0,
        }];
        let worth = |solver: &mut Self, state: State, pose: usize| match position.gold {
            Some(gold) => solver.fetching(state, pose, bit_of(grid, gold)),
            None if position.carrying => solver.carrying(state, pose),
            None => solver.seeking(state, pose),
        };
        let best = worth(self, state, from);
        for pose in (0..64).filter(|&pose| walks.to(pose) < UNREACHABLE) {
            let (room, walk) = (pose % 16, walks.to(pose));
            let mut offer = |plan: Plan, value: f64, risk: f64| {
                choices.push(Choice { plan, value: value - walk, risk })
            };
            let seeking = !position.carrying && position.gold.is_none();
            if position.gold.is_some_and(|gold| bit_of(grid, gold) == room) {
                offer(Plan::Take(pose_of(pose)), self.carrying(state, pose) - 1.0, 0.0);
            }
            if state.visited >> room & 1 == 0 {
                let entry = state.entry(room, &mut self.pits);
                let value = if seeking {
                    self.entering(state, pose)
                } else {
                    entry.value(|next| worth(self, next, pose))
                };
                offer(Plan::Enter(pose_of(pose)), value, entry.risk);
            } else if state.armed && line(pose) & state.lairs != 0 {
                // Shots in the dark take long to value, so those that cannot be best are left out.
                let wanted =
                    !seeking || state.lairs.count_ones() <= 3 || position.shooting && pose == from;
                if wanted || self.shot_bound(state, pose) - walk > best {
                    offer(Plan::Shoot(pose_of(pose)), self.shooting(state, pose, worth), 0.0);
                }
            }
        }
        choices
    }

    /// The value while the gold is still to be found.
    fn seeking(&mut self, state: State, from: usize) -> f64 {
        let mirrored = state.mirrored();
        let (state, from) = if mirrored.key() < state.key() {
            (mirrored, mirrored_pose(from))
        } else {
            (state, from)
        };
        let plans = self.plans_of(state);
        let walks = self.walks.from(from, state.visited);
        loop {
            let (mut best, mut leader) = (-walks.leaving(state.start), None);
            for at in plans.clone() {
                let value = self.plans[at].value - walks.to(self.plans[at].pose.into());
                if value > best {
                    (best, leader) = (value, Some(at));
                }
            }
            match leader.filter(|&at| self.plans[at].stage != Stage::Exact) {
                Some(at) => self.plans[at] = self.refined(state, self.plans[at]),
                None => return best,
            }
        }
    }

    fn plans_of(&mut self, state: State) -> Range<usize> {
        if let Some(plans) = self.states.get(&state.key()) {
            return plans.start as usize..plans.end as usize;
        }
        let first = self.plans.len();
        for room in each_bit(state.frontier().into()) {
            let entry = state.entry(room, &mut self.pits);
            // A bound would not tell safe rooms apart.
            let stage = if entry.risk == 0.0 { Stage::Bounded } else { Stage::Rough };
            let value = entry.value(|_| PRIZE);
            let poses = board::arrivals(room, state.visited)
                .filter(|_| value > -f64::from(board::LONGEST_WALK));
            self.plans.extend(poses.map(|pose| Attempt { value, pose: pose as u8, stage }));
        }
        if state.armed {
            let value = self.bound.of(state, &mut self.pits);
            let aims = each_pose(state.visited).filter(|&pose| line(pose) & state.lairs != 0);
            self.plans.extend(aims.map(|pose| Attempt {
                value,
                pose: pose as u8,
                stage: Stage::Rough,
            }));
        }
        self.states.insert(state.key(), first as u32..self.plans.len() as u32);
        first..self.plans.len()
    }

    fn refined(&mut self, state: State, plan: Attempt) -> Attempt {
        let pose = usize::from(plan.pose);
        let (value, stage) = match (state.visited >> (pose % 16) & 1 == 1, plan.stage) {
            (true, Stage::Rough) => (self.shot_bound(state, pose), Stage::Bounded),
            (true, _) => (self.shooting(state, pose, Self::seeking), Stage::Exact),
            (false, Stage::Rough) => {
                (self.bound.entering(state, pose % 16, &mut self.pits), Stage::Bounded)
            }
            (false, _) => (self.entering(state, pose), Stage::Exact),
        };
        Attempt { value, stage, ..plan }
    }

    fn entering(&mut self, state: State, pose: usize) -> f64 {
        let gold = state.gold_chance();
        state.entry(pose % 16, &mut self.pits).value(|next| {
            gold * (self.carrying(next, pose) - 1.0)
                + if gold < 1.0 { (1.0 - gold) * self.seeking(next, pose) } else { 0.0 }
        })
    }

    fn shooting(
        &mut self,
        state: State,
        pose: usize,
        worth: impl Fn(&mut Self, State, usize) -> f64,
    ) -> f64 {
        let (hit, dead, missed) = state.shot(line(pose));
        let missed = if hit < 1.0 { worth(self, missed, pose) } else { 0.0 };
        hit * worth(self, dead, pose) + (1.0 - hit) * missed - SHOT_COST
    }

    /// A miss is worth no more than a hit, nor than its own bound.
    fn shot_bound(&mut self, state: State, pose: usize) -> f64 {
        let (hit, dead, missed) = state.shot(line(pose));
        let dead = self.seeking(dead, pose);
        let missed = if hit < 1.0 { self.bound.of(missed, &mut self.pits).min(dead) } else { 0.0 };
        hit * dead + (1.0 - hit) * missed - SHOT_COST
    }

    /// The value with the gold in hand. No risk is worth a few steps, so the only question is
    /// whether a safe room, or a shot, opens a shorter way home.
    fn carrying(&mut self, state: State, from: usize) -> f64 {
        let mut best =
            PRIZE - self.walks.from(from, state.visited | state.safe()).leaving(state.start);
        let at_most = |solver: &mut Self, pose: usize| {
            PRIZE - solver.walks.from(pose, u16::MAX).leaving(state.start)
        };
        let gap = at_most(self, from) - best;
        if gap == 0.0 {
            return best;
        }
        let walks = self.walks.from(from, state.visited);
        let rooms = state.safe() | if gap > SHOT_COST && state.armed { state.visited } else { 0 };
        for pose in each_pose(rooms) {
            let (bound, is_shot) =
                (at_most(self, pose) - walks.to(pose), state.visited >> (pose % 16) & 1 == 1);
            if is_shot && bound - SHOT_COST > best && line(pose) & state.lairs != 0 {
                best = best.max(self.shooting(state, pose, Self::carrying) - walks.to(pose));
            } else if !is_shot && bound > best {
                best = best.max(
                    state.entry(pose % 16, &mut self.pits).value(|next| self.carrying(next, pose))
                        - walks.to(pose),
                );
            }
        }
        best
    }

    /// The value when the gold was seen and left lying: back to it over known ground, then home.
    fn fetching(&mut self, state: State, from: usize, gold: usize) -> f64 {
        let walks = self.walks.from(from, state.visited);
        each_pose(1 << gold)
            .map(|pose| self.carrying(state, pose) - 1.0 - walks.to(pose))
            .fold(f64::MIN, f64::max)
    }
}
