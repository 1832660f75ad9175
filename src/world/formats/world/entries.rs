//! The two formats with a keyword and an `X Y` on each line, counted from 1 at the bottom left.

use super::start_watch::StartWatch;
use super::{Draft, Line, WorldError};
use crate::world::Room;
use crate::world::formats::world_error::{SECOND_GOLD, SECOND_START, SECOND_WUMPUS};

/// How a format spells each keyword.
pub struct Keywords {
    size: &'static str,
    wumpus: &'static str,
    gold: &'static str,
    pit: &'static str,
    start: &'static str,
}

/// `size W H` and `start X Y` are ours, so that any edited cave can be written down.
pub const HOLDER: Keywords =
    Keywords { size: "size", wumpus: "wumpus", gold: "gold", pit: "pit", start: "start" };
pub const SHORT: Keywords = Keywords { size: "NEW", wumpus: "W", gold: "G", pit: "P", start: "A" };

fn begins_with(line: &Line, keyword: &str) -> bool {
    line.fields().next().is_some_and(|first| first.eq_ignore_ascii_case(keyword))
}

/// What follows the keyword, or nothing if that is not all numbers.
fn numbers(line: &Line) -> Vec<usize> {
    let numbers: Option<_> = line.fields().skip(1).map(|field| field.parse().ok()).collect();
    numbers.unwrap_or_default()
}

pub fn is_holders(lines: &[Line]) -> bool {
    let Keywords { size, wumpus, gold, pit, .. } = HOLDER;
    let is_entry =
        |line: &&Line| [size, wumpus, gold, pit].iter().any(|word| begins_with(line, word));
    // One alone may be a grid's title, such as “Wumpus world”.
    lines.iter().filter(is_entry).count() >= lines.len().min(2)
}

pub fn opens_world(line: &Line) -> bool {
    begins_with(line, SHORT.size) && !numbers(line).is_empty()
}

/// The lines of each world from `NEW` to `END`, which may be left out.
pub fn each_world(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    let after_title = &lines[lines.iter().position(opens_world).unwrap_or(0)..];
    let worlds = after_title.chunk_by(|_, next| !begins_with(next, SHORT.size));
    worlds.map(|world| world.split(|line| begins_with(line, "END")).next().unwrap_or(world))
}

pub fn read(lines: &[Line], words: &Keywords, start: &mut StartWatch) -> Result<Draft, WorldError> {
    let (sizes, mut things): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| begins_with(line, words.size));
    let size = match sizes[..] {
        [size] => size,
        [] => return Err(lines[0].wrong(format!("the file needs a “{}” line", words.size))),
        [_, second, ..] => return Err(second.wrong("a second size, but a file holds one cave")),
    };
    let draft = match numbers(size)[..] {
        [side] => Draft::empty(side, side),
        [width, height] => Draft::empty(width, height),
        _ => Err(WorldError::because(format!("“{}” needs a whole number", words.size))),
    };
    let mut draft = draft.map_err(|error| error.on(size.number))?;
    if things.iter().any(|line| begins_with(line, words.start)) {
        draft.start = None;
    }
    // The start comes first, so that it is what lies on it whose line is named.
    things.sort_by_key(|line| !begins_with(line, words.start));
    for line in things {
        place(&mut draft, line, words)?;
        start.after(line, &draft);
    }
    Ok(draft)
}

fn place(draft: &mut Draft, line: &Line, words: &Keywords) -> Result<(), WorldError> {
    let Keywords { size, wumpus, gold, pit, start } = *words;
    let keyword = line.fields().next().unwrap_or("").to_ascii_lowercase();
    let grid = draft.grid;
    let room = || match numbers(line)[..] {
        [x, y] => {
            grid.at_xy(x, y).ok_or_else(|| line.wrong(format!("{x},{y} is outside the cave")))
        }
        _ => Err(line.wrong(format!("“{keyword}” needs two whole numbers, X and Y"))),
    };
    let (place, if_second) = if begins_with(line, wumpus) {
        (&mut draft.wumpus, SECOND_WUMPUS)
    } else if begins_with(line, gold) {
        (&mut draft.gold, SECOND_GOLD)
    } else if begins_with(line, start) {
        (&mut draft.start, SECOND_START)
    } else if begins_with(line, pit) {
        draft.pits.insert(room()?);
        return Ok(());
    } else {
        return Err(line.wrong(format!("“{keyword}” is not {size}, {wumpus}, {gold} or {pit}")));
    };
    if place.replace(room()?).is_some() { Err(line.wrong(if_second)) } else { Ok(()) }
}

pub fn write_holders(draft: &Draft) -> String {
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
