//! Holder's simulator: `size N`, `wumpus X Y`, `gold X Y` and `pit X Y`, counted from 1.
//!
//! `size W H` and `start X Y` are ours, so that any edited cave can be written down.

use super::{Draft, Line, WorldError};
use crate::cave::Room;

pub fn is_entry(line: &Line) -> bool {
    matches!(line.fields().next(), Some("SIZE" | "WUMPUS" | "GOLD" | "PIT"))
}

fn entry(line: &Line) -> (String, Vec<usize>) {
    let mut fields = line.fields();
    let keyword = fields.next().unwrap_or("").to_ascii_lowercase();
    let numbers: Option<Vec<usize>> = fields.map(|field| field.parse().ok()).collect();
    (keyword, numbers.unwrap_or_default())
}

pub fn read(lines: &[Line]) -> Result<Draft, WorldError> {
    let (sizes, things): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| entry(line).0 == "size");
    let size = match sizes[..] {
        [size] => size,
        [] => return Err(lines[0].wrong("the file needs a “size” line")),
        [_, second, ..] => return Err(second.wrong("a second size, but a file holds one cave")),
    };
    let draft = match entry(size).1[..] {
        [side] => Draft::empty(side, side),
        [width, height] => Draft::empty(width, height),
        _ => Err(WorldError::because("“size” needs a whole number")),
    };
    let mut draft = draft.map_err(|error| error.on(size))?;
    let (grid, mut start) = (draft.grid, None);
    for line in things {
        let (keyword, numbers) = entry(line);
        let room = || match numbers[..] {
            [x, y] => {
                grid.at_xy(x, y).ok_or_else(|| line.wrong(format!("{x},{y} is outside the cave")))
            }
            _ => Err(line.wrong(format!("“{keyword}” needs two whole numbers, X and Y"))),
        };
        let place = match keyword.as_str() {
            "wumpus" => &mut draft.wumpus,
            "gold" => &mut draft.gold,
            "start" => &mut start,
            "pit" => {
                draft.pits.insert(room()?);
                continue;
            }
            _ => return Err(line.wrong(format!("“{keyword}” is not size, wumpus, gold or pit"))),
        };
        if place.replace(room()?).is_some() {
            return Err(line.wrong(format!("a second {keyword}, but a cave has only one")));
        }
    }
    draft.start = start.or(draft.start);
    Ok(draft)
}

pub fn write(draft: &Draft) -> String {
    let (width, height) = (draft.grid.width, draft.grid.height);
    let size = if width == height {
        format!("size {width}\n")
    } else {
        format!("size {width} {height}\n")
    };
    let start = draft.start.filter(|&room| Some(room) != draft.grid.at_xy(1, 1));
    let things = [("start", start), ("wumpus", draft.wumpus), ("gold", draft.gold)];
    let line = |(keyword, room): (&str, Option<Room>)| {
        room.map(|room| format!("{keyword} {} {}\n", room.column() + 1, height - room.row()))
    };
    let pits = draft.pits.iter().map(|room| ("pit", Some(room)));
    std::iter::once(size).chain(things.into_iter().chain(pits).filter_map(line)).collect()
}
