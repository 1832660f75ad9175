//! Walls drawn with `#`, which is also what begins a comment. A line that could be either is refused.

use super::WorldError;
use super::line::Line;

const WALL: char = '#';
const INNER_WALL: &str = "“#” is an inner wall, but a cave here has walls only around it; a comment needs a word after its “#”";

/// `text` without the walls around its grid, whose rooms are spelled with `letters`. Its lines keep
/// their numbers.
pub fn removed(text: &str, letters: &str) -> Result<String, WorldError> {
    let mut lines = Line::split(text);
    let drawings: Vec<Line> = lines.iter().map(|line| without_words(line, letters)).collect();
    let is_plain_row = |line: &&Line| {
        line.says_something() && line.cells().iter().all(|&cell| letters.contains(cell))
    };
    let plain: Vec<&Line> = drawings.iter().filter(is_plain_row).collect();
    if !plain.is_empty() {
        return match drawings.iter().find(|line| is_row_with_wall(line, &plain)) {
            Some(line) => Err(line.wrong(INNER_WALL)),
            None => Ok(text.into()),
        };
    }
    for (number, rooms) in within_border(&drawings)? {
        lines[number - 1].text = rooms;
    }
    Ok(lines.into_iter().map(|line| line.text + "\n").collect())
}

/// The line up to any comment in words, but with the wall that may close its row.
fn without_words(line: &Line, letters: &str) -> Line {
    let is_word = |word: &&str| word.chars().count() > 2 && word.contains(|c| !letters.contains(c));
    let word = line.text.split(|c: char| !c.is_alphabetic()).find(is_word);
    let mut text = word.and_then(|word| line.text.split(word).next()).unwrap_or(&line.text);
    if word.is_some() {
        let (before, _) = text.rsplit_once(WALL).unwrap_or_default();
        let closes_row = before.trim_start().starts_with(WALL) && !before.ends_with([WALL, ' ']);
        text = &text[..before.len() + usize::from(closes_row)];
    }
    Line { text: text.into(), ..*line }
}

fn is_all_wall(line: &Line) -> bool {
    line.cells().iter().all(|&cell| cell == WALL)
}

/// Whether a line belongs among the `plain` rows, and is neither one of them with a comment nor one put out of use.
fn is_row_with_wall(line: &Line, plain: &[&Line]) -> bool {
    let Some((before, after)) = line.text.split_once(WALL) else { return false };
    let (first, last) = (plain[0], plain[plain.len() - 1]);
    let part = |text: &str| Line { text: text.into(), ..*line };
    let is_as_wide = |other: &Line| other.cells().len() == last.cells().len();
    if is_all_wall(line) {
        return (first.number..last.number).contains(&line.number) && is_as_wide(line);
    } else if part(before).says_something() {
        let is_row = before
            .contains(|c: char| last.text.contains(c) && c != ' ' && !c.is_ascii_digit())
            && part(before).size().is_none();
        return is_row && !is_as_wide(&part(before)) && !before.contains([',', ';', '\t']);
    }
    let has_rooms = line
        .cells()
        .iter()
        .any(|&cell| plain.iter().any(|row| row.text.contains(cell)) || cell.is_alphabetic());
    if after.starts_with(' ') {
        has_rooms && is_as_wide(line) && line.fields().count() == last.fields().count()
    } else {
        has_rooms && (after.starts_with([',', ';', '\t']) || !is_as_wide(&part(after)))
    }
}

/// The number and the rooms of each row, where every row has a wall.
fn within_border(drawings: &[Line]) -> Result<Vec<(usize, String)>, WorldError> {
    let walled: Vec<&Line> = drawings.iter().filter(|line| line.text.contains(WALL)).collect();
    let is_closed = |line: &Line| line.cells().last() == Some(&WALL);
    let has_right_wall = walled.iter().any(|line| !is_all_wall(line) && is_closed(line));
    // `#    #` is a row, whose empty rooms are not written.
    let has_gap = |line: &Line| line.cells().len() == 2 && line.text.contains("  ");
    let is_row = |line: &&Line| {
        (!is_all_wall(line) || has_gap(line))
            && (is_closed(line) || !has_right_wall || line.text.contains(char::is_alphabetic))
    };
    let Some((first, last)) = walled.iter().position(is_row).zip(walled.iter().rposition(is_row))
    else {
        return Ok(Vec::new());
    };
    let rows = &walled[first..=last];
    let left = usize::from(rows.iter().all(|row| row.cells()[0] == WALL));
    let top = walled[..first].last().filter(|top| {
        is_all_wall(top) && top.number + 1 == rows[0].number && top.cells().len() > 2
    });
    let rooms_of = |row: &&Line| {
        let cells = row.cells();
        let rooms = cells
            .get(left..cells.len() - usize::from(has_right_wall && is_closed(row)))
            .unwrap_or_default();
        if rooms.contains(&WALL) {
            Err(row.wrong(INNER_WALL))
        } else if rooms.is_empty() || top.is_some_and(|top| top.cells().len() != cells.len()) {
            Err(row
                .wrong("this row is not as long as the wall above; write “.” in every empty room"))
        } else {
            Ok((row.number, rooms.iter().collect()))
        }
    };
    rows.iter().map(rooms_of).collect()
}
