//! A notebook of a walled cave: rows of `?`, `E` or `O`, `B`, `S` and `*`.

use super::{WorldError, lines};
use crate::world::{Room, Rules, Senses};

const LETTERS: &str = "?EOBS*";

/// The cave's size, and what was sensed in each visited room.
pub fn read(text: &str) -> Result<(Rules, Vec<(Room, Senses)>), WorldError> {
    let lines = lines::read_grid(text, LETTERS, &['?'])?;
    let (width, height) = (lines[0].cells().len(), lines.len());
    for line in &lines {
        let cells = line.cells();
        if let Some(stray) = cells.iter().find(|cell| !LETTERS.contains(**cell)) {
            return Err(line.wrong(format!(
                "“{stray}” is not a room; use ? (unvisited), E or O (nothing), B, S or * (both)"
            )));
        } else if cells.len() != width {
            return Err(line
                .wrong(format!("this row has {} rooms, but the first has {width}", cells.len())));
        }
    }
    let rules = Rules::textbook(width, height).map_err(WorldError::because)?;
    let mut clues = Vec::new();
    for (line, row) in lines.iter().zip(0..) {
        for (cell, column) in line.cells().into_iter().zip(0..).filter(|cell| cell.0 != '?') {
            let (breezes, stench) = ("B*".contains(cell).into(), "S*".contains(cell));
            clues.push((Room::at(row, column), Senses { breezes, stench, ..Senses::default() }));
        }
    }
    Ok((rules, clues))
}
