//! The caves that fit a board, as far as some symbols can tell them apart.
//!
//! The wumpus and the pits are independent, so the pits are a diagram and the lairs are a list.
//! A told sentence may tie them together, so each group of lairs has a diagram of its own.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use super::diagram::{Diagrams, Node};
use super::limits::{Budget, OWN_SYMBOLS};
use super::weights::Scales;
use super::{Board, Formula, Kind, Limit, Literal, Symbol};
use crate::reason::infer::Prior;
use crate::world::{Room, RoomSet};

/// Far more than any real game needs, and about a tenth of a second.
const MOST_FORKS: usize = 300_000;

/// One whole cave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cave {
    pub pits: RoomSet,
    pub wumpus: Option<Room>,
    /// The values of any symbols of one's own.
    pub own: Vec<Literal>,
}

/// Rooms for the wumpus that the symbols cannot tell apart. There are none where it is absent.
#[derive(Clone, Copy)]
pub struct Lairs(pub RoomSet);

pub struct Fitting {
    board: Board,
    /// The rooms that the diagrams decide, by level.
    order: Vec<Room>,
    /// The other rooms that may be pits, which nothing bears on.
    pub others: RoomSet,
    /// They are decided after the rooms, in this order.
    own: Vec<Symbol>,
    pub lairs: Vec<Lairs>,
    diagrams: Diagrams,
    /// The layouts of pits that explain every breeze.
    explained: Node,
    /// They give weight to all that is possible, which a chance of 0 or 1 would not.
    possible: Scales,
    likely: Scales,
}

impl Cave {
    /// One that fits `board`, if any does.
    pub fn fitting(board: &Board) -> Result<Option<Self>, Limit> {
        let caves = &mut Fitting::of(board, &BTreeSet::new())?;
        for lairs in caves.lairs.clone() {
            let layouts = caves.fitting(lairs)?;
            if caves.is_possible(layouts)? {
                return caves.example(layouts, lairs).map(Some);
            }
        }
        Ok(None)
    }

    /// Whether `symbol` is true of this cave, which must fit `board`.
    pub fn makes_true(&self, board: &Board, symbol: Symbol) -> bool {
        if let Some(sensed) = board.percept(symbol) {
            return sensed;
        } else if let Some(meaning) = board.meaning(symbol) {
            return self.satisfies(board, &meaning);
        }
        match (symbol.kind(), symbol.room(board.grid())) {
            (Some(Kind::Pit), Some(room)) => self.pits.contains(room),
            (_, Some(room)) => self.wumpus == Some(room),
            (_, None) => self.own.contains(&symbol.being(true)),
        }
    }

    pub fn satisfies(&self, board: &Board, formula: &Formula) -> bool {
        formula.value(&|symbol| Some(self.makes_true(board, symbol))) == Some(true)
    }
}

impl Lairs {
    pub fn told_apart(board: &Board, symbols: &BTreeSet<Symbol>) -> Vec<Self> {
        let asked = board.doubts(Kind::Wumpus, symbols.iter().copied());
        let rest = board.lairs() - asked;
        let mut lairs: Vec<Self> = asked.iter().map(|room| Self(RoomSet::of(room))).collect();
        if !rest.is_empty() || lairs.is_empty() {
            lairs.push(Self(rest));
        }
        lairs
    }

    pub fn weight(self) -> usize {
        self.0.len().max(1)
    }
}

/// `from`, and then the rooms that breezes link to them, nearest first.
pub fn linked_rooms(from: RoomSet, breezes: &[RoomSet]) -> Vec<Room> {
    let (mut rooms, mut seen): (Vec<Room>, _) = (from.iter().collect(), from);
    let mut done = 0;
    while let Some(&room) = rooms.get(done) {
        for &rivals in breezes.iter().filter(|rivals| rivals.contains(room)) {
            rooms.extend((rivals - seen).iter());
            seen |= rivals;
        }
        done += 1;
    }
    rooms
}

/// Keeps the rooms of each breeze close together, which keeps the diagrams small.
fn deciding_order(asked: RoomSet, breezes: &[RoomSet]) -> Vec<Room> {
    let (mut order, mut seen) = (Vec::new(), RoomSet::EMPTY);
    for first in asked.iter().chain(breezes.iter().flat_map(|rivals| rivals.iter())) {
        if !seen.contains(first) {
            let linked = linked_rooms(RoomSet::of(first), breezes);
            seen |= linked.iter().copied().collect();
            order.extend(linked);
        }
    }
    order
}

impl Fitting {
    pub fn of(board: &Board, symbols: &BTreeSet<Symbol>) -> Result<Self, Limit> {
        let symbols = &(symbols | &board.told_symbols());
        let own: Vec<Symbol> = symbols.iter().copied().filter(|symbol| symbol.is_own()).collect();
        if own.len() > OWN_SYMBOLS {
            return Err(Limit::OwnSymbols);
        }
        let breezes = board.breezes();
        let order = deciding_order(board.doubts(Kind::Pit, symbols.iter().copied()), &breezes);
        let others = board.survey.pit_suspects() - order.iter().copied().collect();
        let scales = |prior| Scales::new(prior, order.len(), others.len());
        let mut caves = Self {
            board: board.clone(),
            possible: scales(board.prior.pit_count().map_or(Prior::Chance(0.5), Prior::Exactly)),
            likely: scales(board.prior),
            order,
            others,
            own,
            lairs: Lairs::told_apart(board, symbols),
            diagrams: Diagrams::new(Budget::new(MOST_FORKS, Limit::Counting)),
            explained: Node::TRUE,
        };
        // From the last rooms up, each breeze changes only the top of the diagram.
        let mut breezes = breezes;
        breezes.sort_by_cached_key(|rivals| {
            caves.order.iter().position(|&room| rivals.contains(room))
        });
        for &rivals in breezes.iter().rev() {
            let has_pit = caves.any_pit(rivals)?;
            caves.explained = caves.diagrams.and(has_pit, caves.explained)?;
        }
        Ok(caves)
    }

    /// The layouts that fit the clues and the told sentences, with the wumpus in `lairs`.
    pub fn fitting(&mut self, lairs: Lairs) -> Result<Node, Limit> {
        let told = Formula::all(self.board.told.iter().map(|told| told.formula.clone()));
        self.narrowed(self.explained, &told, true, lairs)
    }

    /// The layouts in `node` that give `formula` this `value`, with the wumpus in `lairs`.
    pub fn narrowed(
        &mut self,
        node: Node,
        formula: &Formula,
        value: bool,
        lairs: Lairs,
    ) -> Result<Node, Limit> {
        let holds = self.layouts(formula, lairs)?;
        let [then, otherwise] = if value { [node, Node::FALSE] } else { [Node::FALSE, node] };
        self.diagrams.choose(holds, then, otherwise)
    }

    pub fn is_possible(&mut self, node: Node) -> Result<bool, Limit> {
        if self.board.prior.pit_count().is_none() {
            return Ok(node != Node::FALSE);
        }
        Ok(!self.possible.weigh(&self.diagrams, node)?.is_zero())
    }

    pub fn weight(&mut self, node: Node, lairs: Lairs) -> Result<BigInt, Limit> {
        let is_counted = self.board.prior.pit_count().is_some();
        let scales = if is_counted { &mut self.possible } else { &mut self.likely };
        Ok(scales.weigh(&self.diagrams, node)? * lairs.weight())
    }

    /// A cave from `node`, which must be possible.
    pub fn example(&mut self, node: Node, lairs: Lairs) -> Result<Cave, Limit> {
        let (levels, rest) = self.possible.example(&self.diagrams, node)?;
        let own = self.diagrams.first_model(rest, self.order.len(), &self.own);
        let to_place = self.board.prior.pit_count().map_or(0, |count| count - levels.len());
        let placed = levels.into_iter().map(|level| self.order[level]);
        let pits: RoomSet = placed.chain(self.others.iter().take(to_place)).collect();
        Ok(Cave { pits, wumpus: (lairs.0 - pits).first().or(lairs.0.first()), own })
    }

    fn any_pit(&mut self, rooms: RoomSet) -> Result<Node, Limit> {
        let mut any = Node::FALSE;
        for level in (0..self.order.len()).rev().filter(|&level| rooms.contains(self.order[level]))
        {
            let pit = self.diagrams.true_at(level);
            any = self.diagrams.or(pit, any)?;
        }
        Ok(any)
    }

    fn layouts(&mut self, formula: &Formula, lairs: Lairs) -> Result<Node, Limit> {
        let Self { board, order, own, diagrams, .. } = self;
        let of_plain = |diagrams: &mut Diagrams, symbol: Symbol| {
            let level = match (symbol.kind(), symbol.room(board.grid())) {
                (Some(Kind::Pit), room) => order.iter().position(|&listed| Some(listed) == room),
                (_, Some(room)) => return Ok(Node::constant(lairs.0.contains(room))),
                (_, None) => Some(order.len() + own.partition_point(|&listed| listed < symbol)),
            };
            // A room that has no level is known to be clear.
            Ok(level.map_or(Node::FALSE, |level| diagrams.true_at(level)))
        };
        diagrams.of(formula, &|diagrams, symbol| match (
            board.percept(symbol),
            board.meaning(symbol),
        ) {
            (Some(sensed), _) => Ok(Node::constant(sensed)),
            (None, Some(meaning)) => diagrams.of(&meaning, &of_plain),
            (None, None) => of_plain(diagrams, symbol),
        })
    }
}
