//! Every model of a few symbols, as in the book's figure 7.5.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::caves::{Fitting, Lairs};
use super::diagram::Node;
use super::limits::MODEL_SYMBOLS;
use super::{Board, Formula, Kind, Limit, Literal, Symbol};

/// As many as make a table that can be taken in at a glance.
const SUGGESTED_SYMBOLS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Models {
    pub symbols: Vec<Symbol>,
    /// In the order of a truth table, from all false.
    pub rows: Vec<Model>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub values: Vec<bool>,
    /// Whether it can be completed to a model of the knowledge base.
    pub agrees: bool,
}

impl Models {
    /// `board` must have no conflict. With `one_wumpus`, a model with two is not even listed.
    pub fn of(board: &Board, symbols: &[Symbol], one_wumpus: bool) -> Result<Self, Limit> {
        if symbols.len() > MODEL_SYMBOLS {
            return Err(Limit::ModelSymbols(symbols.len()));
        }
        let row = |number: usize| {
            let values = (0..symbols.len()).rev().map(|bit| number >> bit & 1 == 1).collect();
            Model { values, agrees: false }
        };
        let mut rows: Vec<Model> = (0..1 << symbols.len()).map(row).collect();
        let mut caves = Fitting::of(board, &symbols.iter().copied().collect())?;
        for lairs in caves.lairs.clone() {
            let fitting = caves.fitting(lairs)?;
            mark_agreeing(&mut caves, lairs, fitting, symbols, &mut rows)?;
        }
        if one_wumpus {
            rows.retain(|model| {
                let held = symbols.iter().zip(&model.values).filter(|(_, value)| **value);
                held.filter(|(symbol, _)| symbol.kind() == Some(Kind::Wumpus)).count() <= 1
            });
        }
        Ok(Self { symbols: symbols.to_vec(), rows })
    }

    /// The question's symbols, made up with its hazard in the nearest rooms of the frontier.
    pub fn suggested_symbols(board: &Board, question: Option<&Formula>) -> Vec<Symbol> {
        let asked = question.map(Formula::symbols).unwrap_or_default();
        if asked.iter().any(|symbol| symbol.is_own()) {
            let mut own = board.told_symbols();
            own.retain(|symbol| symbol.is_own() && !asked.contains(symbol));
            let room_left = SUGGESTED_SYMBOLS.saturating_sub(asked.len());
            return asked.into_iter().chain(own.into_iter().take(room_left)).sorted().collect();
        }
        let hazard = asked.iter().find_map(|symbol| symbol.kind()?.hazard()).unwrap_or(Kind::Pit);
        let mut nearby = hazard.in_each(board.grid(), board.survey.frontier());
        nearby.retain(|symbol| !asked.contains(symbol));
        nearby.sort_by_key(|symbol| symbol.distance_from(&asked));
        nearby.truncate(SUGGESTED_SYMBOLS.saturating_sub(asked.len()));
        let mut symbols = [Vec::from_iter(asked), nearby].concat();
        symbols.sort();
        symbols
    }

    pub fn literals(&self, model: &Model) -> Vec<Literal> {
        self.symbols.iter().zip(&model.values).map(|(symbol, &value)| symbol.being(value)).collect()
    }

    pub fn agreeing(&self) -> usize {
        self.rows.iter().filter(|model| model.agrees).count()
    }

    /// `None` where the model's symbols do not settle `formula`.
    pub fn value(&self, model: &Model, formula: &Formula) -> Option<bool> {
        let place = |symbol| self.symbols.iter().position(|&listed| listed == symbol);
        formula.value(&|symbol| Some(model.values[place(symbol)?]))
    }
}

/// `rows` are the models of `symbols`, and `layouts` is what the symbols before those leave.
fn mark_agreeing(
    caves: &mut Fitting,
    lairs: Lairs,
    layouts: Node,
    symbols: &[Symbol],
    rows: &mut [Model],
) -> Result<(), Limit> {
    if layouts == Node::FALSE {
        return Ok(());
    }
    let Some((&symbol, rest)) = symbols.split_first() else {
        rows[0].agrees |= caves.is_possible(layouts)?;
        return Ok(());
    };
    let (when_false, when_true) = rows.split_at_mut(rows.len() / 2);
    for (value, rows) in [(false, when_false), (true, when_true)] {
        let layouts = caves.narrowed(layouts, &symbol.into(), value, lairs)?;
        mark_agreeing(caves, lairs, layouts, rest, rows)?;
    }
    Ok(())
}
