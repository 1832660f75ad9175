//! `wumpus odds`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;

use super::board::{BoardFlags, odds_of};
use super::json::table;
use crate::coach::why::Explanation;
use crate::reason::infer::Odds;
use crate::words::analysis::proof;
use crate::words::prose::percent;
use crate::world::Room;

#[derive(Args)]
pub struct OddsFlags {
    #[command(flatten)]
    board: BoardFlags,
    /// Print the odds as JSON
    #[arg(long)]
    json: bool,
}

impl OddsFlags {
    pub fn run(&self) -> Result<()> {
        let board = self.board.read()?.board;
        let odds = odds_of(&board)?.context(
            "there are no odds: the told sentences are too tangled, or tie the cave to symbols of your own",
        )?;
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
            let explanation = Explanation::on_board(&board, &odds, room);
            writeln!(out, "{}", proof::explanation(survey.rules, &explanation))?;
        }
        Ok(())
    }
}
