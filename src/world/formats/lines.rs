//! A file's lines, however it was typed or saved.

use super::line::{Line, is_separator};
use super::{WorldError, sheet};

pub const MAX_FILE_BYTES: usize = 64 * 1024;

/// The lines of a file without its blank ones and `#` comments. There is at least one.
///
/// `blanks` are the ways to spell an empty room.
pub fn read(text: &str, blanks: &[char]) -> Result<Vec<Line>, WorldError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(WorldError::too_large());
    }
    let mut lines = Vec::new();
    for (text, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        let text = text.to_ascii_uppercase();
        let opening = text.trim_start_matches(is_separator);
        // Excel's `sep=` line names the delimiter, which the rows show too.
        if !opening.starts_with('#') && !opening.starts_with("SEP=") {
            let text = text.split('#').next().unwrap_or("").into();
            lines.push(Line { number, text, is_filled: false });
        }
    }
    sheet::fill(&mut lines, blanks)?;
    lines.retain(Line::says_something);
    if lines.is_empty() { Err(WorldError::because("the file is empty")) } else { Ok(lines) }
}
