//! World files, as courses hand them out.

mod entries;
mod letters;
mod reading;
mod rows;
mod start_watch;
mod uci;

pub(crate) use reading::ReadingChoice;
use start_watch::StartWatch;

use super::line::{Line, is_separator};
use super::world_error::WorldFormat;
use super::{Draft, WorldError, lines};
use crate::world::{Family, Layout};

/// A cave read from a file: a letter grid, UCI's format, Holder's or the keyword form.
///
/// ```
/// use wumpus::{Family, World};
/// let world = World::read("H..S\n..W.\n....\nY...").unwrap();
/// assert_eq!(world.layout(Family::Textbook).unwrap().pits().len(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) draft: Draft,
    pits_outside: usize,
    format: WorldFormat,
    first_line: usize,
    start: StartWatch,
    pub(crate) readings: Vec<ReadingChoice>,
}

/// How a world was written down makes no difference to it.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        (self.draft, self.pits_outside) == (other.draft, other.pits_outside)
    }
}

impl World {
    /// Reads any of the formats, up to 16×16 and 64 KB. Of several worlds, it gives the first.
    pub fn read(text: &str) -> Result<Self, WorldError> {
        let mut worlds = Self::read_each(text)?;
        let mut first = worlds.swap_remove(0)?;
        first.readings.extend((!worlds.is_empty()).then_some(ReadingChoice::FirstOfSeveral));
        Ok(first)
    }

    /// Every world in a file, or what is wrong with it. There is at least one.
    pub(crate) fn read_each(text: &str) -> Result<Vec<Result<Self, WorldError>>, WorldError> {
        lines::check_size(text)?;
        if let Some(form) = unread_form(text) {
            return Err(WorldError::because(format!(
                "this is {form}, which is not read; write it as a letter grid, or in lines such as \
                 “size 4”, “wumpus 2 3”, “gold 3 3” and “pit 4 1”"
            )));
        }
        // Only a grid is refused at a line this early.
        let of_sheet = |error: WorldError| match error.line {
            Some(_) => error.read_as(WorldFormat::Letters),
            None => error,
        };
        let uncommented = lines::read(text, rows::EMPTY).map(|lines| (format_of(&lines), lines));
        let (format, lines) = match uncommented {
            Ok((format, lines)) if format != WorldFormat::Letters => (format, lines),
            // Only in a grid may a `#` be a wall.
            _ => (
                WorldFormat::Letters,
                lines::read_grid(text, rows::LETTERS, rows::EMPTY).map_err(of_sheet)?,
            ),
        };
        let read = |lines| Self::from_lines(lines, format).map_err(|error| error.read_as(format));
        Ok(match format {
            WorldFormat::Keywords => entries::each_world(&lines).map(read).collect(),
            _ => vec![read(&lines)],
        })
    }

    fn from_lines(lines: &[Line], format: WorldFormat) -> Result<Self, WorldError> {
        let (mut readings, mut pits_outside) = (Vec::new(), 0);
        let mut start = StartWatch::default();
        let draft;
        match format {
            WorldFormat::Letters => (draft, readings) = letters::read(lines, &mut start)?,
            WorldFormat::Uci => (draft, pits_outside) = uci::read(lines, &mut start)?,
            WorldFormat::Holder => draft = entries::read(lines, &entries::HOLDER, &mut start)?,
            WorldFormat::Keywords => {
                draft = entries::read(lines, &entries::SHORT, &mut start)?;
                readings.push(ReadingChoice::CountedFromOne);
            }
        }
        Ok(Self { draft, pits_outside, format, first_line: lines[0].number, start, readings })
    }

    /// Whether pasted text is a world or a broken try at one, and not some lines of commands.
    pub(crate) fn is_attempted_in(text: &str) -> bool {
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let count = |is_like: fn(&str) -> bool| lines.iter().filter(|line| is_like(line)).count();
        let grid_rows = count(|line| line.contains("..") && !line.contains(char::is_lowercase));
        let coordinates = count(|line| {
            line.split_whitespace().filter(|word| word.parse::<u8>().is_ok()).count() == 2
                && !line.contains("shoot")
        });
        lines.len() > 1 && (Self::read(text).is_ok() || grid_rows >= 2 || coordinates >= 3)
    }

    /// The cave under these rules, if it fits them.
    pub fn layout(&self, family: Family) -> Result<Layout, WorldError> {
        self.start.check().map_err(|error| error.read_as(self.format))?;
        self.draft.layout(family).map_err(|error| error.on(self.first_line).read_as(self.format))
    }

    /// How many pits the file lists outside its cave. They are left out, as UCI's own engine does.
    pub fn pits_outside(&self) -> usize {
        self.pits_outside
    }

    /// How the file was read, where there was any choice, and what was left out.
    pub(crate) fn note(&self) -> Option<String> {
        let pits = match self.pits_outside {
            0 if self.readings.is_empty() => return None,
            0 => {
                let (width, height) = (self.draft.grid.width, self.draft.grid.height);
                let readings: Vec<&str> = self.readings.iter().map(|one| one.words()).collect();
                let readings = readings.join("; ");
                return Some(format!("Read as {}, {width}×{height}: {readings}.", self.format));
            }
            1 => "1 pit lies outside the cave and is".to_owned(),
            pits => format!("{pits} pits lie outside the cave and are"),
        };
        Some(format!("{pits} left out, as the course’s own engine does."))
    }
}

fn format_of(lines: &[Line]) -> WorldFormat {
    if lines.iter().any(entries::opens_world) {
        WorldFormat::Keywords
    } else if entries::is_holders(lines) {
        WorldFormat::Holder
    } else if lines.len() > 1 && lines[..2].iter().all(|line| line.numbers().is_some()) {
        WorldFormat::Uci
    } else {
        WorldFormat::Letters
    }
}

/// The name of a form that courses use, and in which each counts its rooms in its own way.
fn unread_form(text: &str) -> Option<&'static str> {
    let text = text.trim_matches(is_separator);
    let is_token = |word: &&str| {
        let digits = word.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or_default();
        digits.len() > 1 && digits.chars().all(|c| c.is_ascii_digit())
    };
    let uncommented = text.lines().filter_map(|line| line.split('#').next());
    let words: Vec<&str> = uncommented
        .flat_map(|line| line.split(is_separator))
        .filter(|word| !word.is_empty())
        .collect();
    if text.starts_with(['{', '[']) && text.ends_with(['}', ']']) {
        Some("JSON")
    } else if words.iter().filter(|word| is_token(word)).count() > (words.len() / 2).max(1) {
        Some("a list of tokens such as W24")
    } else {
        None
    }
}

impl Draft {
    /// This cave as a file: the letter grid, or Holder's format where two things share a room.
    pub fn to_file(self) -> String {
        letters::write(&self).unwrap_or_else(|| self.to_holders_file())
    }

    pub fn to_holders_file(self) -> String {
        entries::write_holders(&self)
    }

    pub fn to_uci_file(self) -> String {
        uci::write(&self)
    }
}
