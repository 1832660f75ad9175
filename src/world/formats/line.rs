//! One line of a file, and its fields.

use std::fmt;

use super::WorldError;

/// A line in capitals, with its place in the file.
pub struct Line {
    pub number: usize,
    pub text: String,
    /// Whether it is a spreadsheet's row, whose empty cells have been spelled out.
    pub is_filled: bool,
}

impl Line {
    /// Every line of a file, whatever ends them.
    pub fn split(text: &str) -> Vec<Self> {
        let line = |(text, number): (&str, usize)| Self {
            number,
            text: text.to_ascii_uppercase(),
            is_filled: false,
        };
        text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..).map(line).collect()
    }

    pub fn without_comment(&self) -> &str {
        self.text.split('#').next().unwrap_or("")
    }

    pub fn wrong(&self, cause: impl fmt::Display) -> WorldError {
        WorldError::because(cause).on(self.number)
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        fields_of(&self.text)
    }

    pub fn says_something(&self) -> bool {
        self.fields().next().is_some()
    }

    pub fn fill(&mut self, row: String) {
        (self.text, self.is_filled) = (row, true);
    }

    /// The line as one character for each room.
    pub fn cells(&self) -> Vec<char> {
        // Word processors turn three dots into an ellipsis, and a hyphen into a dash.
        self.text
            .replace('…', "...")
            .replace('–', "-")
            .chars()
            .filter(|&c| !is_separator(c))
            .collect()
    }

    /// The line's fields, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        numbers_of(&self.text)
    }

    /// As `numbers`, but they may be written `4x4`, and there is at least one.
    pub fn size(&self) -> Option<Vec<usize>> {
        numbers_of(&self.text.replace(['X', '×'], " ")).filter(|size| !size.is_empty())
    }
}

fn fields_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

fn numbers_of(text: &str) -> Option<Vec<usize>> {
    fields_of(text).map(|field| field.parse().ok()).collect()
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"+()\u{feff}\u{200b}\u{1a}".contains(c)
}
