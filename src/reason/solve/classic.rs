//! The classic cave, solved by a search over what the player can know.
//!
//! Walking is free, so the only decisions are to enter a room, shoot or leave, and a safe room can
//! always be entered first. The gold is as likely in any room without a hazard, so it is counted
//! and not searched. The search minimises *shortfall*: over all the caves that fit, 1 for each
//! that is left without the gold and 2 for each death.

use rustc_hash::FxHashMap;

use super::position::{bit_of, bits_of, each_bit, room_of};
use super::{Choice, Plan, Position};
use crate::world::{Direction, GOLD_PRIZE, Grid, Pose, Rules};

const ROOMS: usize = 25;

pub struct Classic {
    grid: Grid,
    neighbours: [u32; ROOMS],
    lines: [[u32; 4]; ROOMS],
    /// Shortfalls where no room is safe, each exact or else only a lower bound.
    known: FxHashMap<State, (u32, bool)>,
}

/// The pairs of pits that fit go with it, as a slice of two-bit masks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    visited: u32,
    frontier: u32,
    breezy: u32,
    lairs: u32,
    armed: bool,
    dead: bool,
}

impl State {
    fn hiding_places(self) -> u32 {
        let body_found = self.lairs & self.visited != 0;
        (ROOMS as u32 - 2 - u32::from(!body_found)) - self.visited.count_ones()
    }
}

/// The number of ways to place the pits and the wumpus.
fn layouts(pairs: &[u32], lairs: u32) -> u32 {
    let taken = |pair: &u32| {
        let shared = pair & lairs;
        u32::from(shared != 0) + u32::from(shared & shared.wrapping_sub(1) != 0)
    };
    lairs.count_ones() * pairs.len() as u32 - pairs.iter().map(taken).sum::<u32>()
}

/// Reorders `pairs` into those that avoid `rooms` and those that do not.
fn split(pairs: &mut [u32], rooms: u32) -> (&mut [u32], &mut [u32]) {
    let mut avoiding = 0;
    for at in 0..pairs.len() {
        if pairs[at] & rooms == 0 {
            pairs.swap(avoiding, at);
            avoiding += 1;
        }
    }
    pairs.split_at_mut(avoiding)
}

impl Default for Classic {
    fn default() -> Self {
        let grid = Rules::CLASSIC.grid().expect("the classic cave is a grid");
        let neighbours =
            std::array::from_fn(|bit| bits_of(grid, grid.neighbours(room_of(grid, bit))));
        let lines = std::array::from_fn(|bit| {
            Direction::ALL.map(|aim| bits_of(grid, grid.arrow_line(room_of(grid, bit), aim)))
        });
        Self { grid, neighbours, lines, known: FxHashMap::default() }
    }
}

impl Classic {
    pub fn choices(&mut self, position: Position) -> Vec<Choice> {
        let Position { visited, breezy, lairs, armed, screamed: dead, .. } = position;
        let (grid, prize) = (self.grid, f64::from(GOLD_PRIZE));
        let certain = |plan: Plan, value: f64| Choice { plan, value, risk: 0.0 };
        let mut choices = vec![certain(Plan::Leave, if position.carrying { prize } else { 0.0 })];
        choices.extend(position.gold.into_iter().flat_map(|room| {
            Direction::ALL.map(|facing| certain(Plan::Take(Pose { room, facing }), prize))
        }));
        let found = position.carrying || position.gold.is_some();

        let frontier = each_bit(visited).fold(0, |all, bit| all | self.neighbours[bit]) & !visited;
        let state = State { visited, frontier, breezy, lairs, armed, dead };
        let fits = |pair: &u32| {
            pair & visited == 0
                && each_bit(visited)
                    .all(|bit| (pair & self.neighbours[bit] != 0) == (breezy >> bit & 1 == 1))
        };
        let mut pairs: Vec<u32> = (0..ROOMS)
            .flat_map(|one| (0..one).map(move |other| 1 << one | 1 << other))
            .filter(fits)
            .collect();
        let all = layouts(&pairs, lairs);
        let value = |shortfall: u32| {
            prize * (1.0 - f64::from(shortfall) / f64::from(all * state.hiding_places()))
        };
        // Every safe room can be entered first, so one search values them all.
        // At the opening the cave looks the same every way, so one step and one shot stand for all.
        let is_opening = visited.count_ones() == 1 && armed;
        let (mut shared_entry, mut shared_shot) = (None, None);
        for bit in each_bit(frontier) {
            let risk = f64::from(Self::deaths(state, &mut pairs, bit, all)) / f64::from(all);
            let mut search = || self.enter(state, &mut pairs, bit, u32::MAX);
            let value = match risk {
                _ if found => prize * (1.0 - 2.0 * risk),
                _ if risk == 0.0 || is_opening => value(*shared_entry.get_or_insert_with(search)),
                _ => value(search()),
            };
            let room = room_of(grid, bit);
            let approaches = Direction::ALL.into_iter().filter(|facing| {
                grid.step(room, facing.opposite())
                    .is_some_and(|from| visited >> bit_of(grid, from) & 1 == 1)
            });
            choices.extend(approaches.map(|facing| Choice {
                plan: Plan::Enter(Pose { room, facing }),
                value,
                risk,
            }));
        }
        for bit in each_bit(visited).filter(|_| armed && !found) {
            for (facing, line) in
                Direction::ALL.into_iter().zip(self.lines[bit]).filter(|aim| aim.1 & lairs != 0)
            {
                let mut search = || self.shoot(state, &mut pairs, line, u32::MAX);
                let shortfall =
                    if is_opening { *shared_shot.get_or_insert_with(search) } else { search() };
                choices.push(certain(
                    Plan::Shoot(Pose { room: room_of(grid, bit), facing }),
                    value(shortfall),
                ));
            }
        }
        choices
    }

    /// Of `all` the layouts, those in which entering `bit` kills.
    fn deaths(state: State, pairs: &mut [u32], bit: usize, all: u32) -> u32 {
        let harmless_lairs = if state.dead { state.lairs } else { state.lairs & !(1 << bit) };
        all - layouts(split(pairs, 1 << bit).0, harmless_lairs)
    }

    /// The least shortfall. Like `enter` and `shoot`, it may stop at any figure of `limit` or more.
    fn best(&mut self, state: State, pairs: &mut [u32], limit: u32) -> u32 {
        if pairs.is_empty() || state.lairs == 0 || state.hiding_places() == 0 {
            return 0;
        }
        let suspects = pairs.iter().fold(0, |all, pair| all | pair);
        let safe = state.frontier & !suspects & if state.dead { u32::MAX } else { !state.lairs };
        if safe != 0 {
            return self.survive(state, pairs, safe.trailing_zeros() as usize, limit);
        }
        match self.known.get(&state) {
            Some(&(shortfall, exact)) if exact || shortfall >= limit => shortfall,
            _ => {
                let shortfall = self.decide(state, pairs, limit);
                self.known.insert(state, (shortfall, shortfall < limit));
                shortfall
            }
        }
    }

    fn decide(&mut self, state: State, pairs: &mut [u32], limit: u32) -> u32 {
        let (all, places) = (layouts(pairs, state.lairs), state.hiding_places());
        let mut best = limit.min(all * places);
        let mut targets: Vec<u32> = Vec::new();
        for target in each_bit(state.visited)
            .filter(|_| state.armed)
            .flat_map(|bit| self.lines[bit])
            .map(|line| line & state.lairs)
        {
            // A sure shot loses nothing.
            if target == state.lairs {
                return self.shoot(state, pairs, target, limit);
            } else if target != 0 && !targets.contains(&target) {
                targets.push(target);
            }
        }
        let mut gambles: Vec<(u32, usize)> = each_bit(state.frontier)
            .map(|bit| (2 * places * Self::deaths(state, pairs, bit, all), bit))
            .collect();
        gambles.sort_unstable();
        for (at_once, bit) in gambles {
            if at_once < best {
                best = best.min(at_once + self.survive(state, pairs, bit, best - at_once));
            }
        }
        for target in targets {
            best = best.min(self.shoot(state, pairs, target, best));
        }
        best
    }

    fn enter(&mut self, state: State, pairs: &mut [u32], bit: usize, limit: u32) -> u32 {
        let deaths = Self::deaths(state, pairs, bit, layouts(pairs, state.lairs));
        2 * state.hiding_places() * deaths + self.survive(state, pairs, bit, limit)
    }

    /// The shortfall over the caves in which `bit` holds neither death nor the gold.
    fn survive(&mut self, state: State, pairs: &mut [u32], bit: usize, limit: u32) -> u32 {
        let (room, around) = (1 << bit, self.neighbours[bit]);
        let visited = state.visited | room;
        let body = if state.dead { state.lairs & room } else { 0 };
        let (calm, breezy) = split(split(pairs, room).0, around);
        let mut shortfall = 0;
        for (pairs, breezy) in [(breezy, state.breezy | room), (calm, state.breezy)] {
            for lairs in [state.lairs & around, state.lairs & !around & !room, body] {
                if shortfall < limit {
                    let next = State {
                        visited,
                        frontier: (state.frontier | around) & !visited,
                        breezy,
                        lairs,
                        ..state
                    };
                    shortfall += self.best(next, pairs, limit - shortfall);
                }
            }
        }
        shortfall
    }

    fn shoot(&mut self, state: State, pairs: &mut [u32], line: u32, limit: u32) -> u32 {
        let missed =
            self.best(State { armed: false, lairs: state.lairs & !line, ..state }, pairs, limit);
        let hit = State { armed: false, dead: true, lairs: state.lairs & line, ..state };
        if missed < limit { missed + self.best(hit, pairs, limit - missed) } else { missed }
    }
}
