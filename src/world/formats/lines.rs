//! A file's lines, however it was typed or saved.

use super::line::{Line, is_separator};
use super::{WorldError, sheet, walls};

pub const MAX_FILE_BYTES: usize = 64 * 1024;

/// The lines of a file without its blank ones and `#` comments. There is at least one.
///
/// `blanks` are the ways to spell an empty room.
pub fn read(text: &str, blanks: &[char]) -> Result<Vec<Line>, WorldError> {
    check_size(text)?;
    let mut lines = Line::split(text);
    lines.retain(|line| {
        let opening = line.text.trim_start_matches(is_separator);
        // Excel's `sep=` line names the delimiter, which the rows show too.
        !opening.starts_with('#') && !opening.starts_with("SEP=")
    });
    for line in &mut lines {
        line.text = line.without_comment().into();
    }
    sheet::fill(&mut lines, blanks)?;
    lines.retain(Line::says_something);
    if lines.is_empty() { Err(WorldError::because("the file is empty")) } else { Ok(lines) }
}

/// As `read`, for a grid of `letters` that may have walls drawn around it.
pub fn read_grid(text: &str, letters: &str, blanks: &[char]) -> Result<Vec<Line>, WorldError> {
    check_size(text)?;
    read(&walls::removed(text, letters)?, blanks)
}

pub fn check_size(text: &str) -> Result<(), WorldError> {
    if text.len() > MAX_FILE_BYTES { Err(WorldError::too_large()) } else { Ok(()) }
}
