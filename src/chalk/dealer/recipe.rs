//! What makes one cave harder than another. A seed's cave depends on every figure here.

use std::ops::RangeInclusive;

use crate::chalk::ideas::Limit;
use crate::chalk::{Kind, Law, Laws};

pub const LEVELS: RangeInclusive<u8> = 1..=7;

/// The laws that play well together. With `apart` or `pairs`, a second law leaves nothing to think about.
const PAIRINGS: [[Law; 2]; 5] = [
    [Law::Mirror, Law::Gale],
    [Law::Chasm, Law::Lines],
    [Law::Chasm, Law::Gale],
    [Law::Lines, Law::Mirror],
    [Law::Chasm, Law::Mirror],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub laws: Laws,
    pub side: u8,
    pub pits: i32,
    pub explorers: usize,
    /// A liar is to be unmasked after about so many moves.
    pub middle: usize,
    /// At most so many moves come before the shot.
    pub most_moves: usize,
    /// A longer run of moves that take only a glance is mopping up.
    pub most_glances_running: usize,
    /// At least so many moves take more than a glance.
    pub insights: usize,
    /// At least so many of those come from a law.
    pub lawful_insights: usize,
    pub cruxes: usize,
    /// At most so many rounds more than there are cruxes may be routine.
    pub spare_routine: usize,
    /// At least so many thoughts need a clue that was read long before.
    pub recalls: usize,
    /// Whether it has to open with a law, use each, and never have one idea three times running.
    pub is_fussy: bool,
    /// Whether a player may be able to skip the last deduction by walking up to the stench.
    pub allows_way_round: bool,
    pub limit: Limit,
    /// Clues of this kind and of those before it may appear.
    pub last_kind: Kind,
}

impl Recipe {
    /// `level` is one of `LEVELS`, and `laws` have passed their check.
    pub fn new(level: u8, laws: Laws) -> Self {
        let (most_moves, insights, cruxes, recalls, facts, inferences, last_kind) = match level {
            1 => (9, 2, 1, 0, 2, 2, Kind::Area),
            2 => (13, 3, 3, 0, 3, 2, Kind::Area),
            3 => (16, 4, 3, 2, 3, 2, Kind::Bound),
            4 => (17, 4, 4, 2, 3, 3, Kind::Bound),
            5 => (17, 5, 4, 2, 4, 3, Kind::Comparison),
            6 => (19, 5, 5, 2, 4, 3, Kind::Parity),
            _ => (19, 6, 6, 2, 4, 3, Kind::Parity),
        };
        let has_liar = laws.has(Law::Liar);
        let side = if level == 1 && laws == Laws::NONE { 5 } else { 6 };
        Self {
            laws,
            side,
            pits: if side == 5 { 6 } else { pits_under(laws) },
            explorers: if has_liar && level > 5 { 4 } else { 3 },
            middle: most_moves / 3,
            most_moves,
            most_glances_running: 5,
            insights,
            lawful_insights: if laws == Laws::NONE { 0 } else { insights.min(2) },
            cruxes,
            spare_routine: if laws == Laws::NONE || has_liar { 2 } else { 0 },
            is_fussy: true,
            allows_way_round: false,
            recalls,
            limit: Limit {
                facts: facts.max(2 + laws.iter().count()).min(Limit::SHORT.facts),
                inferences,
            },
            // Only a bound has an opposite that is worth reading.
            last_kind: if has_liar { last_kind.max(Kind::Bound) } else { last_kind },
        }
    }

    /// Each day has its own laws, and so opens unlike the last. But a chasm has to be found first.
    pub fn opens_with_law(self) -> bool {
        self.is_fussy && self.laws.iter().any(|law| law != Law::Chasm)
    }

    /// What to settle for when caves are slow to come. Some pairs of laws leave little to think about.
    pub fn eased(self) -> Self {
        let mut eased = Self {
            most_moves: self.most_moves + 1,
            most_glances_running: self.most_glances_running + 2,
            spare_routine: self.spare_routine + 1,
            ..self
        };
        if self.insights > 2 {
            eased.insights -= 1;
        } else if self.is_fussy {
            (eased.insights, eased.lawful_insights, eased.recalls, eased.is_fussy) =
                (0, 0, 0, false);
        } else if !self.allows_way_round {
            eased.allows_way_round = true;
        } else {
            eased.cruxes = self.cruxes.saturating_sub(1);
        }
        eased
    }

    /// The seeds of one weekday are seven apart, so its laws take turns from week to week.
    pub fn level(level: u8, seed: u64) -> Self {
        let in_turn = |laws: [Law; 2]| Laws::of(laws[(seed % 2) as usize]);
        let laws = match level {
            1 => Laws::NONE,
            2 => in_turn([Law::Apart, Law::Mirror]),
            3 => Laws::of(Law::Gale),
            4 => in_turn([Law::Pairs, Law::Lines]),
            5 => Laws::of(Law::Chasm),
            6 => pairing(seed),
            _ => Laws::of(Law::Liar),
        };
        Self::new(level, laws)
    }

    /// One floor of a run of the Descent, from 1. It brings the laws one at a time, and then in twos.
    pub fn floor(floor: usize, run: u64) -> Self {
        const ONE_AT_A_TIME: [(u8, Law); 7] = [
            (2, Law::Apart),
            (2, Law::Gale),
            (3, Law::Mirror),
            (4, Law::Pairs),
            (4, Law::Lines),
            (5, Law::Chasm),
            (5, Law::Liar),
        ];
        if floor == 1 {
            return Self::new(1, Laws::NONE);
        }
        match ONE_AT_A_TIME.get(floor - 2) {
            Some(&(level, law)) => Self::new(level, Laws::of(law)),
            None if floor.is_multiple_of(3) && floor > 9 => {
                let beside_liar =
                    [Law::Chasm, Law::Gale, Law::Pairs][((run + floor as u64 / 3) % 3) as usize];
                Self::new(5, Laws::of(Law::Liar).and(beside_liar))
            }
            None => Self::new(6, pairing(run + floor as u64)),
        }
    }
}

fn pairing(turn: u64) -> Laws {
    PAIRINGS[(turn % PAIRINGS.len() as u64) as usize].into_iter().collect()
}

/// In a 6×6 cave.
fn pits_under(laws: Laws) -> i32 {
    match Vec::from(laws)[..] {
        [Law::Apart, Law::Lines | Law::Mirror] => 6,
        [Law::Apart, ..] => 8,
        [] | [Law::Pairs] | [Law::Gale] => 10,
        [Law::Mirror, Law::Chasm | Law::Gale] => 14,
        _ => 12,
    }
}
