//! Counts the ways to place pits so that every breeze is explained, without listing them.
//!
//! The rooms next to breezes are decided one at a time. All that the rest need know of the
//! decided ones is which breezes still lack a pit and how many pits were used, so layouts that
//! agree on that are counted together. Only sums and products occur: a count is zero exactly
//! when it should be.

use rustc_hash::FxHashMap;

use crate::cave::{Room, RoomSet};
use crate::rules::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prior {
    Exactly(usize),
    /// Each room is a pit by itself, with this chance.
    Chance(f64),
}

/// The weight of the layouts in which a room is clear, and of those in which it is a pit.
pub type Split = [f64; 2];

/// Deciding one room. `next` gives each state's successor if the room is clear, and if it is a pit.
struct Step {
    room: Room,
    next: Vec<[Option<u32>; 2]>,
    /// For each state, then each number of pits used so far: the weight of the ways to finish.
    onward: Vec<f64>,
}

pub struct Census {
    prior: Prior,
    steps: Vec<Step>,
    /// The suspects next to no breeze, which are all alike.
    free: RoomSet,
    /// For each number of pits used by the steps: the weight of the ways to fill the free rooms.
    rest: Vec<f64>,
}

fn binomial(from: usize, chosen: Option<usize>) -> f64 {
    let ways = |chosen: usize| {
        (0..chosen).fold(1.0, |ways, at| ways * (from - at) as f64 / (at + 1) as f64)
    };
    chosen.filter(|&chosen| chosen <= from).map_or(0.0, ways)
}

impl Census {
    /// Pits lie only among `suspects`, and each of `breezes` holds at least one.
    pub fn take(suspects: RoomSet, breezes: &[RoomSet], prior: Prior) -> Option<Self> {
        let breezes = essential(suspects, breezes)?;
        let tied = breezes.iter().fold(RoomSet::EMPTY, |all, &rooms| all | rooms);
        let free = suspects - tied;
        let rest = match prior {
            Prior::Exactly(pits) => (0..=pits.min(tied.len()))
                .map(|used| binomial(free.len(), Some(pits - used)))
                .collect(),
            Prior::Chance(_) => vec![1.0],
        };
        let mut census = Self { prior, steps: steps(tied, &breezes), free, rest };
        for at in (0..census.steps.len()).rev() {
            let (width, states) = (census.rest.len(), census.steps[at].next.len());
            let mut onward = vec![0.0; states * width];
            for (state, weights) in onward.chunks_mut(width).enumerate() {
                for (_, factor, _, after) in census.branches(at, state) {
                    weights
                        .iter_mut()
                        .zip(after)
                        .for_each(|(weight, after)| *weight += factor * after);
                }
            }
            census.steps[at].onward = census.rescaled(onward);
        }
        (census.total() > 0.0).then_some(census)
    }

    /// With `Prior::Exactly`, the number of layouts.
    pub fn total(&self) -> f64 {
        self.steps.first().map_or(self.rest[0], |step| step.onward[0])
    }

    /// The ways on from a state: whether the room is a pit, that choice's weight, the next state,
    /// and the onward weights, lined up with the pits used before this choice.
    fn branches(
        &self,
        at: usize,
        state: usize,
    ) -> impl Iterator<Item = (usize, f64, usize, &[f64])> {
        let width = self.rest.len();
        let after = self.steps.get(at + 1).map_or(&self.rest, |step| &step.onward);
        self.steps[at].next[state].into_iter().enumerate().filter_map(move |(pit, next)| {
            let next = next? as usize;
            let (factor, used) = match self.prior {
                Prior::Exactly(_) => (1.0, pit),
                Prior::Chance(chance) => ([1.0 - chance, chance][pit], 0),
            };
            Some((pit, factor, next, &after[next * width + used..(next + 1) * width]))
        })
    }

    /// Chances multiply towards underflow, and only their ratios matter.
    fn rescaled(&self, mut weights: Vec<f64>) -> Vec<f64> {
        if matches!(self.prior, Prior::Chance(_)) {
            let most = weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            weights.iter_mut().for_each(|weight| *weight /= most);
        }
        weights
    }

    /// Calls `report` once for each suspect.
    pub fn splits(&self, mut report: impl FnMut(Room, Split)) {
        let width = self.rest.len();
        let mut sofar = vec![0.0; width];
        sofar[0] = 1.0;
        for (at, step) in self.steps.iter().enumerate() {
            let mut split = [0.0; 2];
            let mut reached =
                vec![0.0; self.steps.get(at + 1).map_or(1, |next| next.next.len()) * width];
            for (state, weights) in sofar.chunks(width).enumerate() {
                for (pit, factor, next, after) in self.branches(at, state) {
                    let reached = &mut reached[(next + 1) * width - after.len()..];
                    for ((weight, after), reached) in weights.iter().zip(after).zip(reached) {
                        split[pit] += factor * weight * after;
                        *reached += factor * weight;
                    }
                }
            }
            report(step.room, split);
            sofar = self.rescaled(reached);
        }
        let others = self.free.len().saturating_sub(1);
        let split = match self.prior {
            Prior::Exactly(pits) => [0, 1].map(|pit: usize| {
                let ways = |(used, weight): (usize, &f64)| {
                    weight * binomial(others, (pits - used).checked_sub(pit))
                };
                sofar.iter().enumerate().map(ways).sum()
            }),
            Prior::Chance(chance) => [1.0 - chance, chance],
        };
        self.free.iter().for_each(|room| report(room, split));
    }

    /// One layout of pits, each as likely as it really is.
    pub fn sample(&self, dice: &mut Dice) -> RoomSet {
        let (mut pits, mut state, mut used) = (RoomSet::EMPTY, 0, 0);
        for (at, step) in self.steps.iter().enumerate() {
            let mut split = [0.0; 2];
            for (pit, factor, _, after) in self.branches(at, state) {
                split[pit] = factor * after.get(used).unwrap_or(&0.0);
            }
            let pit = dice.happens(split[1] / (split[0] + split[1]));
            state = step.next[state][usize::from(pit)].expect("only a possible branch has weight")
                as usize;
            if pit {
                pits.insert(step.room);
                used += usize::from(matches!(self.prior, Prior::Exactly(_)));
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

/// Orders the rooms so that few breezes are half decided at once, and links the states.
fn steps(mut undecided: RoomSet, breezes: &[RoomSet]) -> Vec<Step> {
    // There are fewer breezes than rooms, so a `RoomSet` serves as a set of their indices.
    let indices = |wanted: &dyn Fn(RoomSet) -> bool| -> RoomSet {
        (0..)
            .zip(breezes)
            .filter(|(_, rooms)| wanted(**rooms))
            .map(|(index, _)| Room(index))
            .collect()
    };
    let mut rooms: Vec<(Room, RoomSet)> =
        undecided.iter().map(|room| (room, indices(&|rooms| rooms.contains(room)))).collect();
    let mut begun = RoomSet::EMPTY;
    let mut states = vec![RoomSet::EMPTY];
    let mut steps = Vec::with_capacity(rooms.len());
    while !rooms.is_empty() {
        let last_chance = indices(&|rooms| (rooms & undecided).len() == 1);
        let growth = |&at: &usize| {
            let touched = rooms[at].1;
            (
                !touched.meets(begun),
                (touched - begun).len() as i32 - (touched & last_chance).len() as i32,
            )
        };
        let (room, touched) = rooms.remove((0..rooms.len()).min_by_key(growth).unwrap_or(0));
        let mut numbers: FxHashMap<RoomSet, u32> = FxHashMap::default();
        let mut reached = Vec::new();
        let mut number = |lacking: RoomSet| {
            *numbers.entry(lacking).or_insert_with(|| {
                reached.push(lacking);
                reached.len() as u32 - 1
            })
        };
        let link = |&lacking: &RoomSet| {
            let lacking = lacking | (touched - begun);
            [
                (!lacking.meets(touched & last_chance)).then(|| number(lacking)),
                Some(number(lacking - touched)),
            ]
        };
        steps.push(Step { room, next: states.iter().map(link).collect(), onward: Vec::new() });
        states = reached;
        begun |= touched;
        undecided.remove(room);
    }
    steps
}
