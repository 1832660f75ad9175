//! `wumpus arena`: many games, and exactly how well they were played.

mod adapter;
mod caves;
mod class;
mod contestant;
mod course;
mod flags;
mod lanes;
mod player;
mod protocol;
mod report;
mod schedule;
mod standing;
mod submission;
mod world_files;

use anyhow::{Result, ensure};
pub use flags::Arena;
use player::{Entrant, Player};
use standing::{Grading, Standing, none_ran};

use super::program;
use crate::coach::agents::AgentName;

impl Arena {
    pub fn run(mut self) -> Result<()> {
        let csv_is_output = self.csv.as_deref().is_some_and(|path| path.as_os_str() == "-");
        ensure!(
            !(csv_is_output && self.json),
            "--json and --csv cannot share standard output; give --csv a FILE"
        );
        if self.course.marking().is_some() || self.submissions.is_some() {
            self.cave.default_to_textbook();
        }
        let players = self.players()?;
        let caves = caves::gather(&self)?;
        // Whatever cannot be written should be found out before the games, not after them.
        let csv = self.csv.as_deref().map(report::Csv::open).transpose()?;
        let handout = self
            .out
            .as_deref()
            .map(|out| class::Handout::open(out, self.submissions.as_deref()))
            .transpose()?;

        program::stop_programs_on_interrupt()?;
        let results = lanes::play_all(&self, &caves, &players)?;
        let mut gradings = Vec::new();
        for (player, cards) in players.iter().zip(results) {
            let standing =
                |cards: Vec<_>| (Standing::of(&player.name, &caves, &cards, &self.site), cards);
            gradings.push(Grading { player, result: cards.map(standing) });
        }

        csv.map(|csv| csv.write(&gradings, &caves)).transpose()?;
        // Good marks must not be replaced by a run in which nothing could start.
        let handout = handout.filter(|_| !none_ran(&gradings));
        handout
            .as_ref()
            .map(|handout| handout.write(&gradings, &caves, &self.course))
            .transpose()?;
        if self.json {
            report::json(&gradings, &caves)?;
        } else if self.submissions.is_some() && !csv_is_output {
            class::table(&gradings, handout.as_ref())?;
        } else if !csv_is_output {
            report::text(&gradings, &caves)?;
        }
        report::check_failures(&gradings)
    }

    fn players(&self) -> Result<Vec<Player>> {
        let command = |command: &String| Player {
            name: command.clone(),
            entrant: Entrant::Command(command.clone()),
        };
        let builtin =
            |&name: &AgentName| Player { name: name.to_string(), entrant: Entrant::Builtin(name) };
        let mut players: Vec<Player> = self.agent_cmd.iter().map(command).collect();
        if let Some(folder) = &self.submissions {
            players.extend(Player::class_in(folder)?);
        }
        players.extend(self.agent.iter().map(builtin));
        Ok(players)
    }
}
