//! Grids saved from a spreadsheet, in which an empty cell is a room too.

use super::WorldError;
use super::line::{Line, is_separator};

/// A row of one-letter cells, with `blank` written into the empty ones.
fn row_of(line: &Line, blank: char) -> Option<String> {
    let text = &line.text;
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let cell = |field: &str| match field.trim_matches(is_separator).as_bytes() {
        [] => Some(blank),
        &[letter] => Some(char::from(letter)).filter(|letter| !letter.is_ascii_digit()),
        _ => None,
    };
    text.split(delimiter).map(cell).collect()
}

/// Writes the first of `blanks`, the ways to spell an empty room, into the cells that stand for one.
pub fn fill(lines: &mut [Line], blanks: &[char]) -> Result<(), WorldError> {
    let blank = blanks[0];
    let is_drawn = |line: &Line| line.says_something() && row_of(line, blank).is_some();
    let Some(first) = lines.iter().position(is_drawn) else { return Ok(()) };
    let last = lines.iter().rposition(is_drawn).unwrap_or(first);
    let drawn = || lines.iter().filter(|line| is_drawn(line));
    let width = drawn().filter_map(|line| row_of(line, blank)).map(|row| row.len()).max();
    // Stray tabs on an empty line are no row, unless there are just enough of them.
    let is_bare = |line: &Line| {
        let is_as_wide = row_of(line, blank).map(|row| row.len()) == width;
        !line.says_something() && is_as_wide
    };
    let is_gap =
        |line: &Line| is_bare(line) || !line.says_something() && line.text.contains([',', ';']);

    if drawn().any(|line| line.text.contains(blanks)) {
        // It spells its empty rooms out, so the blank cells around it are padding.
        let rooms = lines[first].cells().len();
        for line in lines[first..last].iter_mut().filter(|line| is_gap(line)) {
            line.fill(blank.to_string().repeat(rooms));
        }
        return Ok(());
    }
    let heading = lines[..first].iter().rposition(Line::says_something);
    let is_sized = lines[..first].iter().any(|line| line.size().is_some());
    let mut rows: Vec<&Line> = Vec::new();
    for (at, line) in lines.iter_mut().enumerate().skip(heading.map_or(0, |at| at + 1)) {
        if is_drawn(line) {
            line.fill(row_of(line, blank).unwrap_or_default());
        } else if is_bare(line) || (first..last).contains(&at) && is_gap(line) {
            line.fill(blank.to_string().repeat(width.unwrap_or(0)));
        } else {
            continue;
        }
        rows.push(line);
    }
    // A spreadsheet leaves out an empty last row or column, so one that is there may be padding.
    let last = rows[rows.len() - 1];
    let ends_blank = last.text.chars().all(|cell| cell == blank)
        || rows.iter().all(|row| row.text.ends_with(blank));
    if ends_blank && !is_sized {
        return Err(last.wrong(format!(
            "the last row or column is blank, and may or may not be rooms; delete it, or write “{blank}” in every empty room"
        )));
    }
    Ok(())
}
