//! The letter grid: an optional size line, then a row of letters for each row of rooms.

use super::{Draft, Line, WorldError};
use crate::cave::Room;

pub fn read(lines: &[Line]) -> Result<Draft, WorldError> {
    let size = lines[0].text.replace(['X', '×'], " ");
    let size = Line { text: size, ..lines[0] }.numbers().filter(|size| !size.is_empty());
    let rows = &lines[usize::from(size.is_some())..];
    let first = rows.first().ok_or_else(|| lines[0].wrong("no rows follow the size"))?;
    let (width, height) = match size.as_deref() {
        None => (first.cells().len(), rows.len()),
        Some(&[side]) => (side, side),
        // Courses differ on which of the two comes first.
        Some(&[height, width]) if height == rows.len() => (width, height),
        Some(&[width, height]) => (width, height),
        Some(_) => return Err(lines[0].wrong("a size is one number, or columns and rows")),
    };
    let mut draft = Draft::empty(width, height).map_err(|error| error.on(&lines[0]))?;
    draft.start = None;
    for (line, row) in rows.iter().zip(0..) {
        if usize::from(row) == height {
            return Err(line.wrong(format!("this row is one more than the size of {height}")));
        }
        read_row(&mut draft, line, row)?;
    }
    if rows.len() < height {
        return Err(
            lines[0].wrong(format!("the size says {height} rows, but {} follow", rows.len()))
        );
    }
    Ok(draft)
}

fn read_row(draft: &mut Draft, line: &Line, row: u8) -> Result<(), WorldError> {
    let cells = line.cells();
    if let Some(stray) = cells.iter().find(|cell| !".YAWHPSG".contains(**cell)) {
        return Err(line.wrong(if line.text.contains(".-") || line.text.contains("-.") {
            "this is another course’s format, with dots between rooms, written-in warnings and \
             several chests; the rules here have one chest and one wumpus"
                .to_owned()
        } else {
            format!("“{stray}” is not a room; use Y (you), W (wumpus), H (pit), S (gold) or a dot")
        }));
    }
    if cells.len() != usize::from(draft.grid.width) {
        let (found, width) = (cells.len(), draft.grid.width);
        return Err(line.wrong(format!("this row has {found} rooms, but the cave is {width} wide")));
    }
    for (cell, column) in cells.into_iter().zip(0..) {
        let room = Room::at(row, column);
        let (place, what) = match cell {
            'Y' | 'A' => (&mut draft.start, "start"),
            'W' => (&mut draft.wumpus, "wumpus"),
            'S' | 'G' => (&mut draft.gold, "chest of gold"),
            'H' | 'P' => {
                draft.pits.insert(room);
                continue;
            }
            _ => continue,
        };
        if place.replace(room).is_some() {
            return Err(line.wrong(format!("a second {what}, but a cave has only one")));
        }
    }
    Ok(())
}

/// The grid, unless some room needs two letters.
pub fn write(draft: &Draft) -> Option<String> {
    let rows = draft.grid.table(|room| {
        let pit = Some(room).filter(|&room| draft.pits.contains(room));
        let things = [(draft.start, 'Y'), (draft.wumpus, 'W'), (draft.gold, 'S'), (pit, 'H')];
        let mut letters = things.into_iter().filter(|thing| thing.0 == Some(room));
        let letter = letters.next().map_or('.', |thing| thing.1);
        letters.next().is_none().then_some(letter)
    });
    rows.into_iter().flat_map(|row| row.into_iter().chain([Some('\n')])).collect()
}
