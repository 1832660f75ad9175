//! The flags that give a board, which `odds` and `logic` share.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use itertools::Itertools;

use super::files;
use crate::reason::infer::{Odds, Prior};
use crate::reason::logic::{Board, Exercise, PRESETS};
use crate::words::analysis::proof;
use crate::world::formats::chance;

#[derive(Args)]
pub struct BoardFlags {
    /// Rows of ? (unvisited), E or O (nothing sensed), B, S and * (both) [default: standard input]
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
}

pub fn parse_chance(text: &str) -> Result<f64, &'static str> {
    chance::read(text).ok_or("a chance is a number from 0 to 1, such as 0.2, 20% or 1/5")
}

impl BoardFlags {
    pub fn read(&self) -> Result<Exercise> {
        let file = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let mut exercise = match (&self.board, file) {
            (Some(name), _) => named(name)?,
            (None, Some(path)) => {
                Exercise::on(files::with_file(path, |text| Ok(Board::read(text)?))?)
            }
            (None, None) => Exercise::on(Board::read(&files::read_text(io::stdin())?)?),
        };
        let counted = self.pits.map(|pits| Prior::Exactly(pits.into()));
        if let Some(prior) = counted.or(self.pit_chance.map(Prior::Chance)) {
            exercise.board.prior = prior;
        }
        exercise.board.has_wumpus &= !self.no_wumpus;
        Ok(exercise)
    }
}

fn named(name: &str) -> Result<Exercise> {
    if name.contains('=') {
        return Exercise::from_link(name).context("that link cannot be opened");
    }
    let preset = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
    let names = PRESETS.iter().map(|preset| preset.name).join(", ");
    Ok(preset.ok_or_else(|| anyhow!("--board takes a link, or one of {names}"))?.exercise())
}

pub fn odds_of(board: &Board) -> Result<Odds> {
    board.odds().map_err(|conflict| anyhow!(proof::conflict(board.survey.rules, conflict)))
}
