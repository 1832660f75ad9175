//! Walls drawn with `#`, which is also what begins a comment.

use super::WorldError;
use super::line::Line;

const WALL: char = '#';

/// `text` without the walls around its grid, whose rooms are spelled with `letters`. Its lines keep
/// their numbers.
pub fn removed(text: &str, letters: &str) -> Result<String, WorldError> {
    let mut lines = Line::split(text);
    let rows = rows_of_grid(&lines, letters);
    let cells: Vec<Vec<char>> = rows.iter().map(|&row| lines[row].cells()).collect();
    let is_wall = |row: &&Vec<char>| row.iter().all(|&cell| cell == WALL);
    let top = cells.iter().take_while(is_wall).count();
    let bottom = cells.len() - cells[top..].iter().rev().take_while(is_wall).count();
    let inside = &cells[top..bottom];
    if !inside.iter().any(|row| row.contains(&WALL)) {
        return Ok(text.into());
    }
    let left = usize::from(inside.iter().all(|row| row.first() == Some(&WALL)));
    let right = usize::from(inside.iter().all(|row| row.len() > 1 && row.last() == Some(&WALL)));
    for (&row, cells) in rows[top..bottom].iter().zip(inside) {
        let rooms = &cells[left..cells.len() - right];
        if rooms.contains(&WALL) {
            return Err(
                lines[row].wrong("“#” is an inner wall, but a cave here has walls only around it")
            );
        }
        lines[row].text = rooms.iter().collect();
    }
    Ok(lines.into_iter().map(|line| line.text + "\n").collect())
}

/// Which lines are rows. Beside rows with no wall, one that has another shape is a comment.
fn rows_of_grid(lines: &[Line], letters: &str) -> Vec<usize> {
    let is_drawn = |line: &Line| {
        let is_known = |cell: &char| *cell == WALL || letters.contains(*cell);
        line.says_something() && line.cells().iter().all(is_known)
    };
    let shape = |line: &Line| (line.cells().len(), line.fields().count());
    let uncommented = |line: &Line| Line { text: line.without_comment().into(), ..*line };
    let is_plain = |line: &&Line| is_drawn(line) && !line.text.contains(WALL);
    // A row whose comment is plainly words shows the shape too.
    let annotated = || lines.iter().filter(|line| !is_drawn(line)).map(uncommented).find(is_drawn);
    let plain = lines.iter().rfind(is_plain).map(shape).or_else(|| annotated().as_ref().map(shape));
    let is_row = |line: &Line| match plain {
        Some(plain) => is_drawn(line) && shape(line) == plain,
        None => is_drawn(line),
    };
    (0..lines.len()).filter(|&at| is_row(&lines[at])).collect()
}
