//! Counts the ways to place pits so that every breeze is explained, without listing them.
//!
//! The rooms next to breezes are decided one at a time. All that the rest need know of the
//! decided ones is which breezes still lack a pit and how many pits were used, so layouts that
//! agree on that are counted together. Only sums and products occur: a count is zero exactly
//! when it should be.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::order;
use crate::world::{Dice, Room, RoomSet};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Prior {
    Exactly(usize),
    /// Each room is a pit by itself, with this chance.
    Chance(f64),
}

/// The weight of the layouts in which a room is clear, and of those in which it is a pit.
pub type Split = [f64; 2];

/// Deciding one room.
struct Layer {
    room: Room,
    states: Vec<State>,
    /// For each state and each number of pits in its window: the weight of the ways to finish.
    onward: Vec<f64>,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// Its successor if the room is clear, and if it is a pit.
    next: [Option<u32>; 2],
    /// The numbers of pits used so far that can both reach it and be finished: `fewest..beyond`.
    fewest: u16,
    beyond: u16,
    /// Where its window begins in `onward`.
    at: u32,
}

/// One way on from a state, with the two states' windows lined up.
struct Branch {
    pit: usize,
    factor: f64,
    from: Range<usize>,
    to: Range<usize>,
}

pub struct Census {
    prior: Prior,
    /// The last layer decides no room. Its one state has the ways to fill the free rooms.
    layers: Vec<Layer>,
    /// The suspects next to no breeze, which are all alike.
    free: RoomSet,
}

fn binomial(from: usize, chosen: Option<usize>) -> f64 {
    let ways = |chosen: usize| {
        (0..chosen).fold(1.0, |ways, at| ways * (from - at) as f64 / (at + 1) as f64)
    };
    chosen.filter(|&chosen| chosen <= from).map_or(0.0, ways)
}

impl Prior {
    pub fn pit_count(self) -> Option<usize> {
        if let Self::Exactly(pits) = self { Some(pits) } else { None }
    }

    /// The weight of a room being clear or a pit, and how many pits that uses up.
    fn terms(self, pit: usize) -> (f64, u16) {
        match self {
            Self::Exactly(_) => (1.0, pit as u16),
            Self::Chance(chance) => ([1.0 - chance, chance][pit], 0),
        }
    }

    /// Chances multiply towards underflow, and only their ratios matter.
    fn rescale(self, weights: &mut [f64]) {
        if matches!(self, Self::Chance(_)) {
            let most = weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            weights.iter_mut().for_each(|weight| *weight /= most);
        }
    }
}

impl State {
    fn branches(self, prior: Prior, after: &Layer) -> impl Iterator<Item = Branch> {
        self.next.into_iter().enumerate().filter_map(move |(pit, next)| {
            let (next, (factor, used)) = (after.states[next? as usize], prior.terms(pit));
            let own_length = self.beyond.checked_sub(self.fewest)?;
            let length = usize::from(next.beyond.checked_sub(self.fewest + used)?.min(own_length));
            let from = self.at as usize;
            let to = next.at as usize + usize::from(self.fewest + used - next.fewest);
            Some(Branch { pit, factor, from: from..from + length, to: to..to + length })
        })
    }
}

impl Census {
    /// Pits lie only among `suspects`, and each of `breezes` holds at least one.
    pub fn take(suspects: RoomSet, breezes: &[RoomSet], prior: Prior) -> Option<Self> {
        let breezes = essential(suspects, breezes)?;
        let tied = breezes.iter().fold(RoomSet::EMPTY, |all, &rooms| all | rooms);
        let (free, mut layers) = (suspects - tied, layers(tied, &breezes, prior));
        let last = layers.last_mut()?;
        last.onward = match prior {
            Prior::Exactly(pits) => (last.states[0].fewest.into()..=pits.min(tied.len()))
                .map(|used| binomial(free.len(), Some(pits - used)))
                .collect(),
            Prior::Chance(_) => vec![1.0],
        };
        last.states[0].beyond = last.states[0].fewest + last.onward.len() as u16;
        last.onward.first()?;
        // From the last room back, each layer's weights are summed from those of the layer after it.
        for at in (1..layers.len()).rev() {
            let ([.., layer], [after, ..]) = layers.split_at_mut(at) else { continue };
            for state in &mut layer.states {
                let beyond = |pit: usize| {
                    after.states[state.next[pit]? as usize].beyond.checked_sub(prior.terms(pit).1)
                };
                state.beyond = beyond(0).max(beyond(1)).unwrap_or(0).min(at as u16);
                state.at = layer.onward.len() as u32;
                let window = usize::from(state.beyond.saturating_sub(state.fewest));
                layer.onward.resize(layer.onward.len() + window, 0.0);
                for Branch { factor, from, to, .. } in state.branches(prior, after) {
                    let pairs = layer.onward[from].iter_mut().zip(&after.onward[to]);
                    pairs.for_each(|(weight, after)| *weight += factor * after);
                }
            }
            prior.rescale(&mut layer.onward);
        }
        Some(Self { prior, layers, free }).filter(|census| census.total() > 0.0)
    }

    /// With `Prior::Exactly`, the number of layouts.
    pub fn total(&self) -> f64 {
        self.layers[0].onward.first().copied().unwrap_or(0.0)
    }

    /// Calls `report` once for each suspect.
    pub fn splits(&self, mut report: impl FnMut(Room, Split)) {
        let mut sofar = vec![1.0];
        for (layer, after) in self.layers.iter().zip(&self.layers[1..]) {
            let (mut split, mut reached) = ([0.0; 2], vec![0.0; after.onward.len()]);
            for Branch { pit, factor, from, to } in
                layer.states.iter().flat_map(|state| state.branches(self.prior, after))
            {
                for ((weight, onward), reached) in
                    sofar[from].iter().zip(&after.onward[to.clone()]).zip(&mut reached[to])
                {
                    split[pit] += factor * weight * onward;
                    *reached += factor * weight;
                }
            }
            report(layer.room, split);
            self.prior.rescale(&mut reached);
            sofar = reached;
        }
        let fewest = usize::from(self.layers[self.layers.len() - 1].states[0].fewest);
        let others = self.free.len().saturating_sub(1);
        let split = match self.prior {
            Prior::Exactly(pits) => [0, 1].map(|pit: usize| {
                let ways = |(used, weight): (usize, &f64)| {
                    weight * binomial(others, (pits - used).checked_sub(pit))
                };
                (fewest..).zip(&sofar).map(ways).sum()
            }),
            Prior::Chance(chance) => [1.0 - chance, chance],
        };
        self.free.iter().for_each(|room| report(room, split));
    }

    /// One layout of pits, each as likely as it really is.
    pub fn sample(&self, dice: &mut Dice) -> RoomSet {
        let (mut pits, mut state, mut used) = (RoomSet::EMPTY, self.layers[0].states[0], 0);
        for (layer, after) in self.layers.iter().zip(&self.layers[1..]) {
            let mut split = [0.0; 2];
            for Branch { pit, factor, to, .. } in state.branches(self.prior, after) {
                split[pit] =
                    factor * after.onward[to].get(used - usize::from(state.fewest)).unwrap_or(&0.0);
            }
            let pit = dice.happens(split[1] / (split[0] + split[1]));
            state = after.states
                [state.next[usize::from(pit)].expect("only a possible branch has weight") as usize];
            if pit {
                pits.insert(layer.room);
                used += usize::from(self.prior.terms(1).1);
            }
        }
        let mut free = self.free;
        pits | match self.prior {
            Prior::Exactly(total) => (used..total).map(|_| dice.draw(&mut free)).collect(),
            Prior::Chance(chance) => free.filter(|_| dice.happens(chance)),
        }
    }
}

/// The breezes that others do not already explain, or `None` if one cannot be explained at all.
fn essential(suspects: RoomSet, breezes: &[RoomSet]) -> Option<Vec<RoomSet>> {
    let mut kept: Vec<RoomSet> = Vec::new();
    for &rooms in breezes {
        let rooms = rooms & suspects;
        rooms.first()?;
        if !kept.iter().any(|smaller| smaller.within(rooms)) {
            kept.retain(|&larger| !rooms.within(larger));
            kept.push(rooms);
        }
    }
    Some(kept)
}

/// Links the states of each layer to those of the next. A state is the breezes that lack a pit.
fn layers(tied: RoomSet, breezes: &[RoomSet], prior: Prior) -> Vec<Layer> {
    let mut layers = Vec::with_capacity(tied.len() + 1);
    let mut lacking = vec![(RoomSet::EMPTY, 0)];
    let mut numbers: FxHashMap<RoomSet, u32> = FxHashMap::default();
    for role in order::roles(tied, breezes) {
        let mut reached: Vec<(RoomSet, u16)> = Vec::new();
        numbers.clear();
        let mut number = |lacking: RoomSet, used: u16| {
            let number = *numbers.entry(lacking).or_insert_with(|| {
                reached.push((lacking, used));
                reached.len() as u32 - 1
            });
            let fewest = &mut reached[number as usize].1;
            *fewest = used.min(*fewest);
            number
        };
        let link = |&(lacking, fewest): &(RoomSet, u16)| {
            let lacking = lacking | role.opens;
            let clear = (!lacking.meets(role.closes)).then(|| number(lacking, fewest));
            let pit = Some(number(lacking - role.touches, fewest + prior.terms(1).1));
            State { next: [clear, pit], fewest, ..State::default() }
        };
        let states = lacking.iter().map(link).collect();
        layers.push(Layer { room: role.room, states, onward: Vec::new() });
        lacking = reached;
    }
    let states = vec![State { fewest: lacking[0].1, ..State::default() }];
    layers.push(Layer { room: Room(0), states, onward: Vec::new() });
    layers
}
