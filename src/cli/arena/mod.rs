//! `wumpus arena`: many games, and exactly how well they were played.

mod adapter;
mod caves;
mod class;
mod contestant;
mod course;
mod download;
mod excuse;
mod fingerprint;
mod flags;
mod lanes;
mod player;
mod protocol;
mod report;
mod schedule;
mod standing;
mod submission;
mod terms;
mod toolkit;
mod worker;
mod world_files;

use anyhow::{Result, ensure};
pub use flags::Arena;

use super::program;

impl Arena {
    pub fn run(mut self) -> Result<()> {
        ensure!(
            !(self.csv_is_output() && self.json),
            "--json and --csv cannot share standard output; give --csv a FILE"
        );
        if self.course.marking().is_some() {
            self.cave.default_to_textbook();
        }
        if self.submissions.is_some() && self.cave.seed.is_none() {
            self.cave.seed = class::default_seed(&self)?;
        }
        let caves = caves::gather(&self)?;
        // Whatever cannot be written should be found out before the games, not after them.
        let csv = self.csv.as_deref().map(report::Csv::open).transpose()?;
        program::stop_programs_on_interrupt()?;
        if let Some(download) = &self.submissions {
            return class::grade(&self, download, &caves, csv);
        }

        let players = self.players(Vec::new());
        let gradings = lanes::play_all(&self, &caves, &players, None, |_| {})?;
        csv.map(|csv| csv.write(&gradings, &caves)).transpose()?;
        if self.json {
            report::json(&gradings, &caves)?;
        } else if !self.csv_is_output() {
            report::text(&gradings, &caves)?;
        }
        report::check_failures(&gradings)
    }
}
