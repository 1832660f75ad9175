//! The letter grid: an optional title and size, then a row of letters for each row of rooms.

use super::rows::{LETTERS, Row, Rows};
use super::start_watch::StartWatch;
use super::{Draft, Line, ReadingChoice, WorldError};
use crate::world::Room;
use crate::world::formats::Piece;
use crate::world::formats::world_error::{SECOND_GOLD, SECOND_START, SECOND_WUMPUS};

pub fn read(
    lines: &[Line],
    start: &mut StartWatch,
) -> Result<(Draft, Vec<ReadingChoice>), WorldError> {
    let found = Rows::find(lines)?;
    let letters = found.letters();
    let Rows { size, rows, mut readings } = found;
    let s_is_start =
        letters.contains('S') && letters.contains('G') && !letters.contains(['Y', 'A']);
    check_letters(&rows, s_is_start)?;

    let (width, height) = match size.as_ref().map(|size| &size.1[..]) {
        None => (rows[0].rooms.len(), rows.len()),
        Some(&[side]) => (side, side),
        // Courses differ on which of the two comes first.
        Some(&[height, width]) if height == rows.len() => (width, height),
        Some(&[width, height]) => (width, height),
        Some(_) => return Err(lines[0].wrong("a size is one number, or columns and rows")),
    };
    let top = size.map_or(rows[0].line, |size| size.0);
    let mut draft = Draft::empty(width, height).map_err(|error| error.on(top.number))?;
    let corner = draft.start.take();
    for (Row { line, rooms }, row) in rows.iter().zip(0..) {
        if usize::from(row) == height {
            return Err(line.wrong(format!("this row is one more than the size of {height}")));
        } else if rooms.len() != width {
            let found = rooms.len();
            return Err(
                line.wrong(format!("this row has {found} rooms, but the cave is {width} wide"))
            );
        }
        for (letters, column) in rooms.iter().zip(0..) {
            for letter in letters.chars() {
                if let Some(piece) = piece_of(letter, s_is_start) {
                    draft.toggle(piece, Room::at(row, column));
                }
            }
            start.after(line, &draft);
        }
    }
    if rows.len() < height {
        return Err(top.wrong(format!("the size says {height} rows, but {} follow", rows.len())));
    }
    readings.extend(letters.contains('-').then_some(ReadingChoice::Dash));
    readings.extend(letters.contains('*').then_some(ReadingChoice::Star));
    readings.extend(s_is_start.then_some(ReadingChoice::SIsStart));
    if draft.start.is_none() {
        draft.start = corner.filter(|&corner| !draft.holds_something(corner));
        readings.extend(draft.start.map(|_| ReadingChoice::NoStart));
    }
    Ok((draft, readings))
}

fn piece_of(letter: char, s_is_start: bool) -> Option<Piece> {
    match letter {
        'S' if s_is_start => Some(Piece::Start),
        'Y' | 'A' => Some(Piece::Start),
        'W' => Some(Piece::Wumpus),
        'S' | 'G' => Some(Piece::Gold),
        'H' | 'P' => Some(Piece::Pit),
        _ => None,
    }
}

/// This comes before the size is looked at, since a map for other rules has no sensible one.
fn check_letters(rows: &[Row], s_is_start: bool) -> Result<(), WorldError> {
    let mut seen = Vec::new();
    for Row { line, rooms } in rows {
        // With a room missing from a row of the dotted form, each dot would pass for a room.
        if [".-", "-.", ".*", "*."].iter().any(|mix| rooms.concat().contains(mix)) {
            return Err(line.wrong(
                "dots are mixed with dashes or stars; put one dot between each two rooms of every row, or write every empty room alike",
            ));
        }
        for letter in rooms.concat().chars() {
            if !LETTERS.contains(letter) {
                let may_be_title = line.number == rows[0].line.number;
                let advice = if may_be_title { ", or begin a title with #" } else { "" };
                return Err(line.wrong(format!(
                    "“{letter}” is not a room; use Y (you), W (wumpus), H (pit), S (gold) or a dot{advice}"
                )));
            }
            let piece = piece_of(letter, s_is_start);
            let if_second = match piece {
                Some(Piece::Start) => SECOND_START,
                Some(Piece::Wumpus) => SECOND_WUMPUS,
                Some(Piece::Gold) => SECOND_GOLD,
                Some(Piece::Pit) | None => continue,
            };
            if seen.contains(&piece) {
                return Err(line.wrong(if_second));
            }
            seen.push(piece);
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
