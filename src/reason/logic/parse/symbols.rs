//! What a word in a formula names.

use crate::reason::logic::limits::NAME_BYTES;
use crate::reason::logic::{Board, Kind, Name, Symbol};

const KINDS: [(Kind, &[&str]); 5] = [
    (Kind::Pit, &["p", "pit"]),
    (Kind::Wumpus, &["w", "wumpus"]),
    (Kind::Breeze, &["b", "breeze", "breezy"]),
    (Kind::Stench, &["s", "stench", "smelly"]),
    (Kind::Ok, &["ok", "safe"]),
];

pub fn kind_named(word: &str) -> Option<Kind> {
    let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    Some(KINDS.into_iter().find(|(_, names)| is_named(names))?.0)
}

/// Each error goes on from the word that was typed.
pub fn of_room(kind: Kind, xy: Option<(usize, usize)>, board: &Board) -> Result<Symbol, String> {
    let Some((x, y)) = xy else {
        return Err(format!("needs a room as x,y, such as {}1,2", kind.letters()));
    };
    let grid = board.grid();
    let Some(room) = grid.at_xy(x, y) else {
        return Err(format!("is not on this {}×{} board", grid.width(), grid.height()));
    };
    if kind.hazard() == Some(Kind::Wumpus) && !board.has_wumpus {
        return Err("is about the wumpus, which is left out of this board".into());
    }
    Ok(kind.at(grid, room))
}

pub fn own(name: &str) -> Result<Symbol, String> {
    let too_long = || format!("is too long for a symbol, which has at most {NAME_BYTES} letters");
    Name::new(name).map(Symbol::Own).ok_or_else(too_long)
}
