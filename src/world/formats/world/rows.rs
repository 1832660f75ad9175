//! Finding a letter grid's rooms among its title, its size and a spreadsheet's margin.

use super::{Line, ReadingChoice, WorldError};

pub const EMPTY: &[char] = &['.', '-', '*'];
pub const LETTERS: &str = ".-*YAWHPSG";

pub struct Row<'a> {
    pub line: &'a Line,
    /// The letters of each room.
    pub rooms: Vec<String>,
}

pub struct Rows<'a> {
    /// The size line, with its numbers.
    pub size: Option<(&'a Line, Vec<usize>)>,
    /// There is at least one.
    pub rows: Vec<Row<'a>>,
    pub readings: Vec<ReadingChoice>,
}

impl<'a> Rows<'a> {
    pub fn find(lines: &'a [Line]) -> Result<Self, WorldError> {
        let (mut size, mut readings, mut rest) = (None, Vec::new(), lines);
        let width = lines[lines.len() - 1].cells().len();
        while let [line, below @ ..] = rest {
            if size.is_none() && line.size().is_some() {
                size = line.size().map(|numbers| (line, numbers));
            } else if !below.is_empty() && is_title(line, width) {
                readings = vec![ReadingChoice::Title];
            } else if !readings.is_empty() && is_underline(line, below) {
                // It is part of the title.
            } else {
                break;
            }
            rest = below;
        }
        if rest.is_empty() {
            return Err(lines[0].wrong("no rows follow the size"));
        }
        let dotted = between_dots(rest).inspect(|_| readings.push(ReadingChoice::Dots));
        let rows = dotted.or_else(|| in_java(rest));
        let rows = rows.unwrap_or_else(|| rest.iter().map(Row::plain).collect());
        let mut found = Self { size, rows, readings };
        found.leave_margin();
        Ok(found)
    }

    pub fn letters(&self) -> String {
        self.rows.iter().map(|row| row.rooms.concat()).collect()
    }

    /// A grid drawn from cell B2 has a blank row above it and a blank column beside it.
    fn leave_margin(&mut self) {
        let indents: Vec<Option<usize>> = self.rows.iter().map(Row::indent).collect();
        let blank_rows = indents.iter().take_while(|indent| indent.is_none()).count();
        let blank_columns = indents.iter().flatten().copied().min().unwrap_or(0);
        let is_filled = |row: &Row| row.line.is_filled;
        if self.rows.iter().all(is_filled) && blank_rows + blank_columns > 0 {
            let bottom = &self.rows[self.rows.len() - 1].rooms;
            let corner = bottom.get(blank_columns).map_or("", String::as_str);
            let (rows, columns) = match self.size.as_ref().map(|size| &size.1[..]) {
                Some(&[side]) => {
                    (self.rows.len().saturating_sub(side), bottom.len().saturating_sub(side))
                }
                Some(&[one, other]) if one * other == self.rows.len() * bottom.len() => (0, 0),
                // A blank row sets a title off, where the cave is square without it.
                _ if self.readings.contains(&ReadingChoice::Title)
                    && self.rows.len() > bottom.len() =>
                {
                    (self.rows.len() - bottom.len() + blank_columns, blank_columns)
                }
                // The start stands in the first column, so all that is left of it is margin.
                _ if ["Y", "A"].contains(&corner) => (blank_columns, blank_columns),
                _ => (blank_rows.min(blank_columns), blank_rows.min(blank_columns)),
            };
            let (rows, columns) =
                (rows.min(blank_rows).min(self.rows.len() - 1), columns.min(blank_columns));
            self.rows.drain(..rows);
            for row in &mut self.rows {
                row.rooms.drain(..columns.min(row.rooms.len()));
            }
            if rows + columns > 0 {
                self.readings.push(ReadingChoice::Margin);
            }
        }
        if self.rows.iter().any(|row| is_filled(row) && row.indent().is_none()) {
            self.readings.push(ReadingChoice::BlankRow);
        }
    }
}

impl<'a> Row<'a> {
    fn plain(line: &'a Line) -> Self {
        Self { line, rooms: line.cells().into_iter().map(String::from).collect() }
    }

    /// How many empty rooms it begins with, unless all are empty.
    fn indent(&self) -> Option<usize> {
        self.rooms.iter().position(|room| room != ".")
    }
}

/// A row with one wrong letter must not pass for a title, or the cave would lose it.
fn is_title(line: &Line, width: usize) -> bool {
    let is_foreign = |c: char| !LETTERS.contains(c);
    let is_word = |word: &str| word.chars().count() >= 3 && word.contains(is_foreign);
    if line.fields().count() == width && line.fields().any(|field| field == ".") {
        return false;
    }
    let cells = line.cells();
    let foreign = cells.iter().filter(|&&cell| is_foreign(cell)).count();
    line.text.split(|c: char| !c.is_alphabetic()).any(is_word)
        && (foreign > 1 || cells.len() != width)
}

/// Dashes or stars alone are a row only in a grid that spells its empty rooms so.
fn is_underline(line: &Line, below: &[Line]) -> bool {
    let is_rule =
        |cell: &char| "-*=_".contains(*cell) && !below.iter().any(|row| row.text.contains(*cell));
    line.cells().iter().all(is_rule)
}

/// Rows such as `-.BS.W`, in which a dot parts two rooms. Their breezes and stenches follow from the
/// rest, so they are left out.
fn between_dots(lines: &[Line]) -> Option<Vec<Row<'_>>> {
    let rooms = |line: &Line| -> Vec<String> {
        let row: String = line.cells().into_iter().collect();
        row.split('.').map(String::from).collect()
    };
    let is_parted = |line: &Line| rooms(line).len() > 1 && !rooms(line).contains(&String::new());
    if !lines.iter().all(is_parted)
        || !lines.iter().any(|line| line.cells().iter().any(|cell| "-*".contains(*cell)))
    {
        return None;
    }
    let without_warnings = |room: String| room.replace(['B', 'S', '-', '*'], "");
    let row = |line| Row { line, rooms: rooms(line).into_iter().map(without_warnings).collect() };
    Some(lines.iter().map(row).collect())
}

/// The book's Java code quotes each row, with two characters for each room: `". WGP . "`.
fn in_java(lines: &[Line]) -> Option<Vec<Row<'_>>> {
    let mut rows = Vec::new();
    for line in lines {
        let [_, quoted, _] = line.text.split('"').collect::<Vec<_>>()[..] else { return None };
        if !quoted.is_ascii() || quoted.len() % 2 == 1 {
            return None;
        }
        let rooms = (0..quoted.len()).step_by(2).map(|at| quoted[at..at + 2].trim().into());
        rows.push(Row { line, rooms: rooms.collect() });
    }
    lines.iter().any(|line| line.text.contains(". ")).then_some(rows)
}
