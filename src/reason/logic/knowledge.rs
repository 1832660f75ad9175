//! A board's knowledge base, in the order in which the book lists it.

use std::collections::BTreeSet;
use std::fmt;

use itertools::Itertools;

use super::limits::EXPORT_CLAUSES;
use super::weights::ways_to_choose;
use super::{Board, Clause, Formula, Kind, Limit, Literal, Symbol, cnf};
use crate::reason::infer::Prior;
use crate::world::{Room, RoomSet};

pub struct KnowledgeBase {
    board: Board,
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub statement: Statement,
    pub basis: Basis,
}

/// Counts are kept whole, since as clauses they can run to millions.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Formula(Formula),
    AtLeast(usize, Vec<Symbol>),
    AtMost(usize, Vec<Symbol>),
}

/// How a sentence is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Survived,
    Rule,
    Percept,
    Miss,
    Scream,
    Body,
    SomeWumpus,
    OneWumpus,
    PitCount,
    /// By its place among those told.
    Told(usize),
}

/// That no more than `most` of some literals are true.
pub struct Quota {
    pub most: usize,
    pub literals: Vec<Literal>,
}

impl KnowledgeBase {
    /// An OK, or a percept in an unvisited room, gains its rule, last of all, if it is told of or `asked` about.
    pub fn of(board: &Board, asked: &BTreeSet<Symbol>) -> Self {
        let mut base = Self { board: board.clone(), sentences: Vec::new() };
        let rooms = board.survey.visited.iter();
        let visited: Vec<Room> = rooms.sorted_by_key(|&room| reading_order(room)).collect();
        base.add_survival(&visited);
        base.add_senses(&visited);
        base.add_arrow();
        base.add_counts();
        for (place, told) in board.told.iter().enumerate() {
            base.add(told.formula.clone(), Basis::Told(place));
        }
        for &symbol in board.told_symbols().iter().chain(asked).unique() {
            if board.percept(symbol).is_none() {
                base.add_rule(symbol);
            }
        }
        base
    }

    /// The place among the sentences of the one that has this place among those told.
    pub fn told_at(&self, place: usize) -> usize {
        self.sentences.iter().take_while(|known| known.basis != Basis::Told(place)).count()
    }

    fn add(&mut self, formula: impl Into<Formula>, basis: Basis) {
        self.sentences.push(Sentence { statement: Statement::Formula(formula.into()), basis });
    }

    fn add_survival(&mut self, visited: &[Room]) {
        let (grid, clues) = (self.board.grid(), self.board.clues());
        let mut cleared = RoomSet::EMPTY;
        for &room in visited {
            // The book's pit-only example does not state what an earlier room's calm gives.
            if self.board.has_wumpus || !cleared.contains(room) {
                self.add(Kind::Pit.at(grid, room).being(false), Basis::Survived);
            }
            if !clues.breezy.contains(room) {
                cleared |= grid.neighbours(room);
            }
        }
        if self.board.has_wumpus {
            for &room in visited {
                let has_body = clues.body == Some(room);
                let basis = if has_body { Basis::Body } else { Basis::Survived };
                self.add(Kind::Wumpus.at(grid, room).being(has_body), basis);
            }
        }
    }

    fn add_senses(&mut self, visited: &[Room]) {
        let board = &self.board.clone();
        let in_visited = |kind: Kind| visited.iter().map(move |&room| kind.at(board.grid(), room));
        let stenches = in_visited(Kind::Stench).filter(|_| board.has_wumpus);
        let senses: Vec<Symbol> = in_visited(Kind::Breeze).chain(stenches).collect();
        // A body stinks by itself, which the rule does not allow for.
        let over_body = board.survey.body.map(|room| Kind::Stench.at(board.grid(), room));
        for &sense in senses.iter().filter(|&&sense| Some(sense) != over_body) {
            self.add_rule(sense);
        }
        for sense in senses {
            self.add(sense.being(board.percept(sense) == Some(true)), Basis::Percept);
        }
    }

    fn add_rule(&mut self, symbol: Symbol) {
        if let Some(meaning) = self.board.meaning(symbol) {
            self.add(Formula::from(symbol).iff(meaning), Basis::Rule);
        }
    }

    fn add_arrow(&mut self) {
        let clues = self.board.clues();
        let in_line = Kind::Wumpus.in_each(clues.grid(), clues.shot).into_iter().map(Formula::from);
        if clues.screamed {
            self.add(Formula::any(in_line), Basis::Scream);
        } else if !clues.shot.is_empty() {
            self.add(Formula::all(in_line.map(|wumpus| !wumpus)), Basis::Miss);
        }
    }

    fn add_counts(&mut self) {
        let (board, grid) = (&self.board, self.board.grid());
        let everywhere = |kind: Kind| kind.in_each(grid, grid.rooms());
        let mut add = |statement, basis| self.sentences.push(Sentence { statement, basis });
        // A board with no sign of a wumpus and no room for one is read as having none.
        if board.clues().tells_of_wumpus() || !board.lairs().is_empty() {
            add(Statement::AtLeast(1, everywhere(Kind::Wumpus)), Basis::SomeWumpus);
        }
        if board.has_wumpus {
            add(Statement::AtMost(1, everywhere(Kind::Wumpus)), Basis::OneWumpus);
        }
        if let Prior::Exactly(pits) = board.prior {
            add(Statement::AtLeast(pits, everywhere(Kind::Pit)), Basis::PitCount);
            add(Statement::AtMost(pits, everywhere(Kind::Pit)), Basis::PitCount);
        }
    }
}

/// Along the bottom row first, as the book's agent explores.
fn reading_order(room: Room) -> (std::cmp::Reverse<u8>, u8) {
    (std::cmp::Reverse(room.row()), room.column())
}

impl Statement {
    pub fn symbols(&self) -> BTreeSet<Symbol> {
        match self {
            Self::Formula(formula) => formula.symbols(),
            Self::AtLeast(_, symbols) | Self::AtMost(_, symbols) => {
                symbols.iter().copied().collect()
            }
        }
    }

    pub(super) fn quota(&self) -> Option<Quota> {
        let (most, symbols, sign) = match self {
            Self::Formula(_) => return None,
            Self::AtLeast(least, symbols) => (symbols.len().saturating_sub(*least), symbols, false),
            Self::AtMost(most, symbols) => (*most, symbols, true),
        };
        Some(Quota { most, literals: symbols.iter().map(|symbol| symbol.being(sign)).collect() })
    }

    pub fn clauses(&self) -> Result<Vec<Clause>, Limit> {
        match self {
            Self::Formula(formula) => return cnf::clauses(formula),
            Self::AtLeast(least, symbols) if *least > symbols.len() => {
                return Ok(vec![Clause::from_iter([])]);
            }
            _ => {}
        }
        let Quota { most, literals } = self.quota().expect("what is no formula is a count");
        if ways_to_choose(literals.len(), most + 1) > EXPORT_CLAUSES.into() {
            return Err(Limit::ExportClauses);
        }
        let denials = literals.into_iter().map(|literal| !literal);
        Ok(denials.combinations(most + 1).map(Clause::from_iter).collect())
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ends = |all: &[Symbol]| [all[0], all[1], all[all.len() - 1]];
        match self {
            Self::Formula(formula) => formula.fmt(out),
            Self::AtLeast(1, symbols) if symbols.len() <= 4 => {
                symbols.iter().format(" ∨ ").fmt(out)
            }
            Self::AtLeast(count, symbols) => match ends(symbols) {
                [first, second, last] if *count == 1 => {
                    write!(out, "{first} ∨ {second} ∨ … ∨ {last}")
                }
                [first, _, last] => write!(out, "at least {count} of {first} … {last}"),
            },
            Self::AtMost(count, symbols) => match ends(symbols) {
                [first, second, _] if *count == 1 => {
                    write!(out, "¬{first} ∨ ¬{second}, and so for each pair")
                }
                [first, _, last] => write!(out, "at most {count} of {first} … {last}"),
            },
        }
    }
}
