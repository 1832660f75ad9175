//! UCI CS171: the size, the wumpus, the gold, a pit count and the pits, counted from 0.

use super::start_watch::StartWatch;
use super::{Draft, Line, WorldError};
use crate::world::formats::Piece;

/// The cave, and how many pits are listed outside it.
pub fn read(lines: &[Line], start: &mut StartWatch) -> Result<(Draft, usize), WorldError> {
    let pair = |line: &Line, what: &str| match line.numbers().as_deref() {
        Some(&[x, y]) => Ok((x, y)),
        _ => Err(line.wrong(format!("{what} should be two whole numbers"))),
    };
    let [size, wumpus, gold, count, pits @ ..] = lines else {
        let last = &lines[lines.len() - 1];
        return Err(
            last.wrong("the file ends early: it needs a size, a wumpus, gold and a pit count")
        );
    };
    let (width, height) = pair(size, "the size")?;
    let mut draft = Draft::empty(width, height).map_err(|error| error.on(size.number))?;
    let grid = draft.grid;
    let room = |line: &Line, what: &str| {
        pair(line, what).map(|(x, y)| grid.at_xy(x.saturating_add(1), y.saturating_add(1)))
    };
    for (piece, line, what) in
        [(Piece::Wumpus, wumpus, "the wumpus"), (Piece::Gold, gold, "the gold")]
    {
        let outside = || line.wrong(format!("{what} is outside the {width}×{height} cave"));
        draft.toggle(piece, room(line, what)?.ok_or_else(outside)?);
        start.after(line, &draft);
    }
    match count.numbers().as_deref() {
        Some(&[said]) if said == pits.len() => {}
        Some(&[said]) => {
            return Err(count.wrong(format!("the pit count is {said}, but {} follow", pits.len())));
        }
        _ => return Err(count.wrong("the pit count should be one whole number")),
    }
    let mut pits_outside = 0;
    for line in pits {
        match room(line, "a pit")? {
            Some(room) => draft.pits.insert(room),
            None => pits_outside += 1,
        }
        start.after(line, &draft);
    }
    Ok((draft, pits_outside))
}

/// The format has no place for a start, which is always at the bottom left.
pub fn write(draft: &Draft) -> String {
    let (width, height) = (draft.grid.width, draft.grid.height);
    let line =
        |room: crate::world::Room| format!("{}\t{}\n", room.column(), height - 1 - room.row());
    let things: String = draft.wumpus.into_iter().chain(draft.gold).map(line).collect();
    let pits: String = draft.pits.iter().map(line).collect();
    format!("{width}\t{height}\n{things}{}\n{pits}", draft.pits.len())
}
