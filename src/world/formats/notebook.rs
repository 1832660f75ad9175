//! A notebook of a walled cave: rows of `?`, `E` or `O`, `B`, `S`, `*`, `P` and `W`.

use super::{WorldError, lines};
use crate::world::{Room, RoomSet, Rules, Senses, Survey};

const LETTERS: &str = "?EOBS*PW";

pub struct Notebook {
    pub survey: Survey,
    /// The rooms that are marked as known to hold a pit, and the wumpus.
    pub pits: RoomSet,
    pub lairs: RoomSet,
}

pub fn read(text: &str) -> Result<Notebook, WorldError> {
    let lines = lines::read_grid(text, LETTERS, &['?'])?;
    let (width, height) = (lines[0].cells().len(), lines.len());
    for line in &lines {
        let cells = line.cells();
        if let Some(stray) = cells.iter().find(|cell| !LETTERS.contains(**cell)) {
            return Err(line.wrong(format!(
                "“{stray}” is not a room; use ? (unvisited), E or O (nothing), B, S, * (both), or P or W (known)"
            )));
        } else if cells.len() != width {
            return Err(line
                .wrong(format!("this row has {} rooms, but the first has {width}", cells.len())));
        }
    }
    let rules = Rules::textbook(width, height).map_err(WorldError::because)?;
    let mut notebook =
        Notebook { survey: Survey::blank(rules), pits: RoomSet::EMPTY, lairs: RoomSet::EMPTY };
    for (line, row) in lines.iter().zip(0..) {
        for (cell, column) in line.cells().into_iter().zip(0..) {
            let room = Room::at(row, column);
            let (breezes, stench) = ("B*".contains(cell).into(), "S*".contains(cell));
            match cell {
                '?' => {}
                'P' => notebook.pits.insert(room),
                'W' => notebook.lairs.insert(room),
                _ => notebook.survey.record(room, Senses { breezes, stench, ..Senses::default() }),
            }
        }
    }
    Ok(notebook)
}
