//! What is said of a question, and the pieces that it is made of.

use crate::reason::logic::{Board, Literal, Symbol};
use crate::words::logic::Drawing;
use crate::words::prose;

/// Some lines, and the caves that they speak of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub lines: Vec<String>,
    pub exhibits: Vec<Exhibit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    /// It is made of rooms and letters alone: nothing that was typed is in it.
    pub svg: String,
    pub caption: String,
}

impl Exhibit {
    /// Of a model whose symbols are all pits.
    pub fn of_pits(board: &Board, model: &[Literal]) -> Self {
        Self { svg: Drawing::of_literals(board, model).svg(), caption: pits(model) }
    }
}

impl From<String> for Account {
    fn from(line: String) -> Self {
        Self { lines: vec![line], exhibits: Vec::new() }
    }
}

/// “no pits”, “pits in 1,3 and 2,2”.
pub fn pits(model: &[Literal]) -> String {
    let places = model.iter().filter(|one| one.positive).filter_map(|one| Symbol::xy(one.symbol));
    let rooms: Vec<String> = places.map(|(x, y)| format!("{x},{y}")).collect();
    match rooms.len() {
        0 => "no pits".into(),
        1 => format!("a pit in {}", rooms[0]),
        _ => format!("pits in {}", prose::list(&rooms, "and")),
    }
}

/// A symbol's own comma is lowered, so commas can part them.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    prose::list(&items, "and").replace("; ", ", ")
}
