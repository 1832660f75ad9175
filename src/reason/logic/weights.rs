//! The exact weight, under a prior, of the layouts of pits that a diagram stands for.

use num_bigint::BigInt;
use num_rational::{BigRational, Rational64};
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::Limit;
use super::diagram::{Diagrams, Node};
use super::limits::Budget;
use crate::reason::infer::Prior;

/// Enough for a 16×16 game with its pits counted, and a few tenths of a second at most.
const MOST_SUMS: usize = 400_000;

pub fn ways_to_choose(from: usize, chosen: usize) -> BigInt {
    if chosen > from {
        return BigInt::zero();
    }
    num_integer::binomial(from.into(), chosen.into())
}

/// The simple fraction that was meant by `chance`, such as 1/5 for 0.2.
pub fn exactly(chance: f64) -> BigRational {
    match Rational64::approximate_float(chance).map(Rational64::into_raw) {
        Some((part @ 1.., whole)) => BigRational::new(part.into(), whole.into()),
        // It is 0, or too small for such a fraction.
        _ => BigRational::from_float(chance).unwrap_or_default(),
    }
}

/// Weights are whole numbers, of which only the ratios mean anything.
pub struct Scales {
    /// What a clear room and a pit each weigh.
    factors: [BigInt; 2],
    pit_count: Option<usize>,
    /// How many rooms the diagrams decide, and how many others may be pits.
    levels: usize,
    other_rooms: usize,
    known: FxHashMap<Cursor, BigInt>,
    budget: Budget,
}

/// A point on the way down a diagram.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cursor {
    node: Node,
    level: usize,
    /// Those that are still to be placed, if they are counted.
    pits_left: Option<usize>,
}

impl Scales {
    pub fn new(prior: Prior, levels: usize, other_rooms: usize) -> Self {
        let factors = match prior {
            Prior::Exactly(_) => [BigInt::one(), BigInt::one()],
            Prior::Chance(chance) => {
                let (pit, whole) = exactly(chance).into_raw();
                [whole - &pit, pit]
            }
        };
        let (known, budget) = (FxHashMap::default(), Budget::new(MOST_SUMS, Limit::Counting));
        Self { factors, pit_count: prior.pit_count(), levels, other_rooms, known, budget }
    }

    pub fn weigh(&mut self, diagrams: &Diagrams, node: Node) -> Result<BigInt, Limit> {
        self.onward(diagrams, Cursor { node, level: 0, pits_left: self.pit_count })
    }

    /// The levels that are pits in one layout of `node`, which must have weight, and what is left
    /// of it below the rooms. Rooms are left clear where they can be.
    pub fn example(
        &mut self,
        diagrams: &Diagrams,
        node: Node,
    ) -> Result<(Vec<usize>, Node), Limit> {
        let (mut place, mut pits) =
            (Cursor { node, level: 0, pits_left: self.pit_count }, Vec::new());
        for level in 0..self.levels {
            let if_clear = place.after(diagrams, false).expect("a room can always be tried clear");
            place = if self.onward(diagrams, if_clear)?.is_zero() {
                pits.push(level);
                place.after(diagrams, true).expect("one of the two ways has weight")
            } else {
                if_clear
            };
        }
        Ok((pits, place.node))
    }

    fn onward(&mut self, diagrams: &Diagrams, place: Cursor) -> Result<BigInt, Limit> {
        if place.node == Node::FALSE {
            return Ok(BigInt::zero());
        } else if let Some(weight) = self.known.get(&place) {
            return Ok(weight.clone());
        }
        self.budget.spend(1)?;
        let mut weight = BigInt::zero();
        if place.level == self.levels {
            weight = ways_to_choose(self.other_rooms, place.pits_left.unwrap_or(0));
        } else {
            for is_pit in [false, true] {
                if let Some(next) = place.after(diagrams, is_pit) {
                    weight += self.onward(diagrams, next)? * &self.factors[usize::from(is_pit)];
                }
            }
        }
        self.known.insert(place, weight.clone());
        Ok(weight)
    }
}

impl Cursor {
    /// `None` if that would be one pit too many.
    fn after(self, diagrams: &Diagrams, is_pit: bool) -> Option<Self> {
        let pits_left = match self.pits_left {
            Some(left) => Some(left.checked_sub(is_pit.into())?),
            None => None,
        };
        Some(Self {
            node: diagrams.given(self.node, self.level, is_pit),
            level: self.level + 1,
            pits_left,
        })
    }
}
