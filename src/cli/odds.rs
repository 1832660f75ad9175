//! `wumpus odds`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use serde_json::json;

use super::files;
use super::json::table;
use crate::cave::Room;
use crate::coach::board::Board;
use crate::coach::why::Explanation;
use crate::infer::Odds;
use crate::rules::PIT_CHANCE;
use crate::story::proof;
use crate::text::prose::percent;

#[derive(Args)]
pub struct OddsFlags {
    /// Rows of ? (unvisited), E or O (nothing sensed), B, S and * (both) [default: standard input]
    file: Option<PathBuf>,
    /// The chance of a pit in each room
    #[arg(long, value_name = "P", default_value_t = PIT_CHANCE, value_parser = parse_chance, allow_negative_numbers = true)]
    pit_chance: f64,
    /// Print the odds as JSON
    #[arg(long)]
    json: bool,
}

fn parse_chance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("a chance is a number from 0 to 1, such as 0.2")
}

impl OddsFlags {
    pub fn run(&self) -> Result<()> {
        let board = match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => files::with_file(path, |text| Ok(Board::read(text)?))?,
            None => Board::read(&files::read_text(io::stdin())?)?,
        };
        let odds = Board { pit_chance: self.pit_chance, ..board }
            .odds()
            .map_err(|conflict| anyhow!(proof::conflict(board.survey.rules, conflict)))?;
        let (survey, mut out) = (&board.survey, io::stdout().lock());
        if self.json {
            let [pit, wumpus] =
                [Odds::pit, Odds::wumpus].map(|chance| table(survey.rules, &odds, chance));
            return Ok(writeln!(out, "{}", json!({ "pit": pit, "wumpus": wumpus }))?);
        }
        for (title, chance) in
            [("Pit", Odds::pit as fn(&Odds, Room) -> f64), ("Wumpus", Odds::wumpus)]
        {
            let rows = survey.grid().table(|room| format!("{:>5}", percent(chance(&odds, room))));
            writeln!(
                out,
                "{title}\n{}\n",
                rows.iter().map(|row| row.concat()).collect::<Vec<_>>().join("\n")
            )?;
        }
        for room in survey.frontier().iter() {
            let explanation = Explanation::of(survey, &odds, room);
            writeln!(out, "{}", proof::explanation(survey.rules, &explanation))?;
        }
        Ok(())
    }
}
