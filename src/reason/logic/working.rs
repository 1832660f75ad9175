//! A probability worked as in the book's section 12.7: by summing over models of the frontier.

use itertools::Itertools;
use num_rational::BigRational;
use num_traits::{One, Pow, Zero};
use serde::{Deserialize, Serialize};

use super::caves::{Lairs, linked_rooms};
use super::limits::{WORKING_MODELS, WORKING_ROOMS};
use super::weights::{exactly, ways_to_choose};
use super::{Board, Cave, Formula, Fraction, Kind, Limit};
use crate::reason::infer::Prior;
use crate::world::RoomSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub rooms: Partition,
    pub cases: Vec<Case>,
    /// The weight of the cases in which the formula is true, and of the rest.
    pub when_true: Fraction,
    pub when_false: Fraction,
    pub chance: Fraction,
}

/// The rooms, by what is known of their pits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Partition {
    /// They are certainly clear.
    pub known: RoomSet,
    /// The formula turns on these.
    pub asked: RoomSet,
    pub frontier: RoomSet,
    /// They do not bear on the answer, except by their number where the pits are counted.
    pub other: RoomSet,
}

/// One way for the rooms that are asked about to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub pits: RoomSet,
    /// Where the wumpus is, if that matters.
    pub lairs: Option<RoomSet>,
    /// The formula's value.
    pub holds: bool,
    pub prior: Fraction,
    pub models: Vec<FrontierModel>,
    /// The prior times the sum of the models' weights.
    pub weight: Fraction,
}

/// Pits on the frontier that explain every breeze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FrontierModel {
    pub pits: RoomSet,
    /// Its prior or, where pits are counted, the ways to put the rest in the other rooms.
    pub weight: Fraction,
}

impl Working {
    /// `board` must have no conflict.
    pub fn of(board: &Board, formula: &Formula) -> Result<Self, Limit> {
        if !board.can_be_weighed() || formula.symbols().iter().any(|symbol| symbol.is_own()) {
            return Err(Limit::NoPrior);
        }
        let asked = board.doubts(Kind::Pit, formula.symbols());
        let told_of = board.doubts(Kind::Pit, board.told_symbols());
        let over = |frontier: RoomSet| Sum::new(board, asked, frontier - asked)?.working(formula);
        if (asked | told_of).is_empty() {
            return over(RoomSet::EMPTY);
        }
        let whole = over(board.survey.frontier() & board.survey.pit_suspects() | told_of);
        if whole.is_ok() || board.prior.pit_count().is_some() {
            return whole;
        }
        // The rest of the frontier is independent of the question, so it cancels.
        over(linked_rooms(asked | told_of, &board.breezes()).into_iter().collect())
    }
}

impl Partition {
    pub fn summed(self) -> RoomSet {
        self.asked | self.frontier
    }
}

struct Sum<'a> {
    board: &'a Board,
    rooms: Partition,
    /// The breezes that the rooms summed over have to explain.
    breezes: Vec<RoomSet>,
    /// What has been told of the cave.
    told: Formula,
}

fn subsets(rooms: RoomSet) -> impl Iterator<Item = RoomSet> {
    let subsets: Vec<RoomSet> = rooms.iter().powerset().map(RoomSet::from_iter).collect();
    subsets.into_iter().rev()
}

fn cave(pits: RoomSet, lairs: Lairs) -> Cave {
    Cave { pits, wumpus: lairs.0.first(), own: Vec::new() }
}

impl<'a> Sum<'a> {
    fn new(board: &'a Board, asked: RoomSet, frontier: RoomSet) -> Result<Self, Limit> {
        let (summed, suspects) = (asked | frontier, board.survey.pit_suspects());
        if summed.len() > WORKING_ROOMS {
            return Err(Limit::Working);
        }
        let known = board.grid().rooms() - suspects;
        let mut breezes = board.breezes();
        breezes.retain(|rivals| rivals.meets(summed));
        let rooms = Partition { known, asked, frontier, other: suspects - summed };
        let told = board.told.iter().map(|told| told.formula.clone());
        let told = Formula::all(told.filter(|told| !told.symbols().iter().any(|one| one.is_own())));
        Ok(Self { board, rooms, breezes, told })
    }

    fn working(&self, formula: &Formula) -> Result<Working, Limit> {
        let all_lairs = Lairs::told_apart(self.board, &(&formula.symbols() | &self.told.symbols()));
        let lair_count: usize = all_lairs.iter().map(|lairs| lairs.weight()).sum();
        let (mut cases, mut listed) = (Vec::new(), 0);
        let (mut when_true, mut when_false) = (BigRational::zero(), BigRational::zero());
        for (pits, &lairs) in subsets(self.rooms.asked)
            .flat_map(|pits| all_lairs.iter().map(move |lairs| (pits, lairs)))
        {
            let (models, sum) = self.models(pits, lairs);
            if models.is_empty() {
                continue;
            }
            listed += models.len();
            if listed > WORKING_MODELS {
                return Err(Limit::Working);
            }
            let holds = cave(pits, lairs).satisfies(self.board, formula);
            let lair_share = BigRational::new(lairs.weight().into(), lair_count.into());
            let prior = self.prior(pits, self.rooms.asked) * lair_share;
            let weight = &prior * sum;
            if holds {
                when_true += &weight;
            } else {
                when_false += &weight;
            }
            let lairs = (all_lairs.len() > 1).then_some(lairs.0);
            cases.push(Case {
                pits,
                lairs,
                holds,
                prior: (&prior).into(),
                models,
                weight: (&weight).into(),
            });
        }
        cases.sort_by_key(|case| !case.holds);
        let chance = Fraction::share(&when_true, &when_false);
        let [when_true, when_false] = [&when_true, &when_false].map(Fraction::from);
        Ok(Working { rooms: self.rooms, cases, when_true, when_false, chance })
    }

    /// The models that fit, given which of the rooms asked about are pits, and their whole weight.
    fn models(&self, asked_pits: RoomSet, lairs: Lairs) -> (Vec<FrontierModel>, BigRational) {
        let (mut models, mut sum) = (Vec::new(), BigRational::zero());
        for pits in subsets(self.rooms.frontier) {
            let all_pits = pits | asked_pits;
            if !self.breezes.iter().all(|rivals| rivals.meets(all_pits))
                || !cave(all_pits, lairs).satisfies(self.board, &self.told)
            {
                continue;
            }
            let weight = self.prior(pits, self.rooms.frontier) * self.ways_to_finish(all_pits);
            if !weight.is_zero() {
                models.push(FrontierModel { pits, weight: (&weight).into() });
                sum += weight;
            }
            if models.len() > WORKING_MODELS {
                break;
            }
        }
        (models, sum)
    }

    /// That just these `pits` are in `rooms`.
    fn prior(&self, pits: RoomSet, rooms: RoomSet) -> BigRational {
        let Prior::Chance(chance) = self.board.prior else { return BigRational::one() };
        let (pit, clear) = (exactly(chance), BigRational::one() - exactly(chance));
        Pow::pow(pit, pits.len()) * Pow::pow(clear, (rooms - pits).len())
    }

    fn ways_to_finish(&self, pits: RoomSet) -> BigRational {
        match self.board.prior.pit_count().filter(|_| !self.rooms.summed().is_empty()) {
            Some(count) if count < pits.len() => BigRational::zero(),
            Some(count) => ways_to_choose(self.rooms.other.len(), count - pits.len()).into(),
            None => BigRational::one(),
        }
    }
}
