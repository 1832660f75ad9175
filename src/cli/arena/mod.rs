//! `wumpus arena`: many games, and exactly how well they were played.

mod adapter;
mod caves;
mod class;
mod contestant;
mod course;
mod lanes;
mod player;
mod protocol;
mod report;
mod schedule;
mod standing;
mod submission;
mod world_files;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use course::CourseFlags;
use player::{Entrant, Player};
use schedule::Schedule;
use standing::{Grading, Standing, none_ran};

use super::cave::CaveFlags;
use super::program::{self, Patience};
use crate::agents::AgentName;

#[derive(Args)]
#[command(group(ArgGroup::new("players").required(true).multiple(true)), group(ArgGroup::new("caves").required(true)))]
pub struct Arena {
    /// A built-in agent; repeat it to compare several on the same caves
    #[arg(long, value_name = "NAME", group = "players", ignore_case = true, value_delimiter = ',', value_parser = super::named(&AgentName::ALL))]
    agent: Vec<AgentName>,
    /// A shell command that runs your agent; may be repeated too
    #[arg(long, value_name = "COMMAND", group = "players")]
    agent_cmd: Vec<String>,
    /// A class: each folder in DIR is one student's agent, as it was handed in
    #[arg(long, value_name = "DIR", group = "players")]
    submissions: Option<PathBuf>,
    /// Play all 127,512 classic caves
    #[arg(long, group = "caves", conflicts_with_all = ["world", "cave", "no_guess"])]
    all: bool,
    /// Play N caves dealt from --seed, or one named cave N times
    #[arg(long, value_name = "N", group = "caves", value_parser = clap::value_parser!(u32).range(1..=schedule::MOST_GAMES))]
    games: Option<u32>,
    /// Play every world in a folder and below it, or in one file
    #[arg(long, value_name = "DIR", group = "caves", conflicts_with_all = ["world", "cave", "size", "pits", "no_guess"])]
    worlds: Option<PathBuf>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    /// Write a row for each game to FILE, or with - to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
    /// Write marks.csv, with a row for each student, and a page of feedback for each into DIR
    #[arg(long, value_name = "DIR", requires = "submissions")]
    out: Option<PathBuf>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    patience: Patience,
    /// Where the game is served, for the links to reviews
    #[arg(long, value_name = "URL", default_value = super::LOCAL_SITE)]
    site: String,
    #[command(flatten)]
    course: CourseFlags,
    #[command(flatten)]
    schedule: Schedule,
    #[command(flatten)]
    cave: CaveFlags,
}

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
        for (player, rounds) in players.iter().zip(results) {
            let standing =
                |rounds: Vec<_>| (Standing::of(&player.name, &caves, &rounds, &self.site), rounds);
            gradings.push(Grading { player, result: rounds.map(standing) });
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

    /// Whether one process plays all of a program's games. The courses' engines are one process.
    fn plays_in_order(&self) -> bool {
        self.schedule.needs_order() || self.course.is_named() || self.submissions.is_some()
    }
}
