//! A file's lines and fields, however it was typed or saved.

use std::fmt;

use super::WorldError;

pub const MAX_FILE_BYTES: usize = 64 * 1024;

/// A line that says something, in capitals, with its place in the file.
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn wrong(&self, cause: impl fmt::Display) -> WorldError {
        WorldError::because(cause).on(self)
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_separator).filter(|field| !field.is_empty())
    }

    fn says_something(&self) -> bool {
        self.fields().next().is_some()
    }

    /// The line as one character for each room.
    pub fn cells(&self) -> Vec<char> {
        // Word processors turn three dots into an ellipsis.
        self.text.replace('…', "...").chars().filter(|&c| !is_separator(c)).collect()
    }

    /// The line's fields, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.fields().map(|field| field.parse().ok()).collect()
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A spreadsheet's row of one-letter cells, with `blank` written into the empty ones.
fn sheet_row(text: &str, blank: char) -> Option<String> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let cell = |field: &str| match field.trim_matches(is_separator).as_bytes() {
        [] => Some(blank),
        &[letter] => Some(char::from(letter)).filter(|letter| !letter.is_ascii_digit()),
        _ => None,
    };
    text.split(delimiter).map(cell).collect()
}

/// The lines of a file without its blank ones and `#` comments. There is at least one.
pub fn read(text: &str, blank: char) -> Result<Vec<Line>, WorldError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(WorldError::too_large());
    }
    let line = |(text, number): (&str, usize)| Line {
        number,
        text: text.split('#').next().unwrap_or("").to_ascii_uppercase(),
    };
    let mut lines: Vec<Line> = text
        .replace("\r\n", "\n")
        .split(['\n', '\r'])
        .zip(1..)
        .filter(|line| !line.0.trim_start_matches(is_separator).starts_with('#'))
        .map(line)
        .collect();
    fill_sheet(&mut lines, blank)?;
    lines.retain(Line::says_something);
    if lines.is_empty() { Err(WorldError::because("the file is empty")) } else { Ok(lines) }
}

/// In a grid that never spells out `blank`, a spreadsheet's empty cells stand for it.
fn fill_sheet(lines: &mut [Line], blank: char) -> Result<(), WorldError> {
    let width = |line: &Line| Some(sheet_row(&line.text, blank)?.len());
    let width = lines.iter().filter(|line| line.says_something()).filter_map(width).max();
    if width.is_none() || lines.iter().any(|line| line.text.contains(blank)) {
        return Ok(());
    }
    let is_sized = lines.iter().any(|line| line.says_something() && line.numbers().is_some());
    let mut rows: Vec<&Line> = Vec::new();
    for line in lines {
        if let Some(row) = sheet_row(&line.text, blank)
            .filter(|row| line.says_something() || Some(row.len()) == width)
        {
            line.text = row;
            rows.push(line);
        }
    }
    // A spreadsheet leaves out an empty last row or column, so one that is there may be padding.
    let last = rows[rows.len() - 1];
    if !is_sized
        && (last.text.chars().all(|cell| cell == blank)
            || rows.iter().all(|row| row.text.ends_with(blank)))
    {
        return Err(last.wrong(format!(
            "the last row or column is blank, and may or may not be rooms; delete it, or write “{blank}” in every empty room"
        )));
    }
    Ok(())
}
