//! An upper bound on every value: the same game with free walking.
//!
//! It is small to solve, because there a safe room can always be entered first and a shot can wait.

use rustc_hash::FxHashMap;

use super::board::{Pits, each_pose, line};
use super::state::{PRIZE, SHOT_COST, State};
use crate::reason::solve::position::each_bit;

#[derive(Default)]
pub struct Bound(FxHashMap<u64, f64>);

impl Bound {
    pub fn of(&mut self, state: State, pits: &mut Pits) -> f64 {
        if let Some(&value) = self.0.get(&state.key()) {
            return value;
        }
        let safe = state.safe();
        let rooms = if safe == 0 { state.frontier() } else { safe & safe.wrapping_neg() };
        let mut best =
            each_bit(rooms.into()).map(|room| self.entering(state, room, pits)).fold(0.0, f64::max);
        let lines = each_pose(if state.armed && safe == 0 { state.visited } else { 0 }).map(line);
        for line in lines.filter(|line| line & state.lairs != 0) {
            let (hit, dead, missed) = state.shot(line);
            let missed = if hit < 1.0 { self.of(missed, pits) } else { 0.0 };
            best = best.max(hit * self.of(dead, pits) + (1.0 - hit) * missed - SHOT_COST);
        }
        self.0.insert(state.key(), best);
        best
    }

    /// No less than the value of entering `room`.
    pub fn entering(&mut self, state: State, room: usize, pits: &mut Pits) -> f64 {
        let (entry, gold) = (state.entry(room, pits), state.gold_chance());
        match entry.value(|_| PRIZE) {
            hopeless if hopeless <= 0.0 => hopeless,
            _ => entry.value(|next| gold * PRIZE + (1.0 - gold) * self.of(next, pits)),
        }
    }
}
