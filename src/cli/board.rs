//! The flags that give a board, which `odds` and `logic` share.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use itertools::Itertools;

use super::files;
use crate::reason::infer::{Odds, Prior};
use crate::reason::logic::parse::SyntaxError;
use crate::reason::logic::{Board, PRESETS, Problem};
use crate::words::logic as words;
use crate::world::formats::chance;
use crate::world::{Rules, Survey};

#[derive(Args)]
pub struct BoardFlags {
    /// Rows of ? (unvisited), E or O (nothing sensed), B, S, * (both), and P or W (known) [default: standard input]
    file: Option<PathBuf>,
    /// In place of FILE: a link from the logic lab, or a board of the book such as figure-7.5
    #[arg(long, value_name = "LINK|NAME", conflicts_with = "file")]
    board: Option<String>,
    /// The chance of a pit in each room [default: 0.2]
    #[arg(long, value_name = "P", value_parser = parse_chance, allow_negative_numbers = true)]
    pit_chance: Option<f64>,
    /// The exact number of pits, in place of a chance
    #[arg(long, value_name = "N", conflicts_with = "pit_chance", allow_negative_numbers = true)]
    pits: Option<u8>,
    /// Leave out the wumpus and its stench, as the book's examples do
    #[arg(long)]
    no_wumpus: bool,
    /// Add a sentence, such as "OK2,2" or "Rain => Wet". With no notebook, the board is a blank 4×4
    #[arg(long, value_name = "SENTENCE", allow_hyphen_values = true)]
    tell: Vec<String>,
}

pub fn parse_chance(text: &str) -> Result<f64, &'static str> {
    chance::read(text).ok_or("a chance is a number from 0 to 1, such as 0.2, 20% or 1/5")
}

impl BoardFlags {
    pub fn read(&self) -> Result<Problem> {
        let file = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let mut problem = match (&self.board, file) {
            (Some(name), _) => named(name)?,
            (None, Some(path)) => {
                Problem::on(files::with_file(path, |text| Ok(Board::read(text)?))?)
            }
            (None, None) => Problem::on(self.standard_input()?),
        };
        let counted = self.pits.map(|pits| Prior::Exactly(pits.into()));
        if let Some(prior) = counted.or(self.pit_chance.map(Prior::Chance)) {
            problem.board.prior = prior;
        }
        problem.board.has_wumpus &= !self.no_wumpus;
        problem.board.check_told().map_err(|fault| anyhow!(fault))?;
        for sentence in &self.tell {
            problem.board.tell(sentence).map_err(|fault| pointed(sentence, &fault))?;
        }
        Ok(problem)
    }

    fn standard_input(&self) -> Result<Board> {
        let is_optional = !self.tell.is_empty() && self.file.is_none();
        let is_unused = is_optional && io::stdin().is_terminal();
        let text = if is_unused { String::new() } else { files::read_text(io::stdin())? };
        if is_optional && text.trim().is_empty() {
            return Ok(Board::of(Survey::blank(Rules::TEXTBOOK)));
        }
        Ok(Board::read(&text)?)
    }
}

fn named(name: &str) -> Result<Problem> {
    if name.contains('=') {
        return Problem::from_link(name).context("that link cannot be opened");
    }
    let preset = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
    let names = PRESETS.iter().map(|preset| preset.name).join(", ");
    Ok(preset.ok_or_else(|| anyhow!("--board takes a link, or one of {names}"))?.problem())
}

pub fn odds_of(board: &Board) -> Result<Option<Odds>> {
    board.odds().map_err(|conflict| anyhow!(words::conflict(board, &conflict)))
}

/// The message, and under it the text with its fault marked.
pub fn pointed(text: &str, fault: &SyntaxError) -> anyhow::Error {
    let [before, wrong, after] = fault.excerpt(text);
    let marks = " ".repeat(before.chars().count()) + &"^".repeat(wrong.chars().count());
    anyhow!("at character {}, {fault}\n  {before}{wrong}{after}\n  {marks}", fault.at.start + 1)
}
