//! `wumpus arena`: many games, and exactly how well they were played.

mod caves;
mod echo;
mod process;
mod protocol;
mod report;
mod rounds;
mod standing;
mod world_files;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use standing::Standing;

use super::cave::CaveFlags;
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
    /// Play all 127,512 classic caves
    #[arg(long, group = "caves", conflicts_with_all = ["world", "cave", "no_guess"])]
    all: bool,
    /// Play N caves dealt from --seed, or one named cave N times
    #[arg(long, value_name = "N", group = "caves", value_parser = clap::value_parser!(u32).range(1..=2_000_000))]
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
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<std::num::NonZeroUsize>,
    /// How long an agent's program may take over one action
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_seconds)]
    timeout: Duration,
    /// Where the game is served, for the links to reviews
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    site: String,
    #[command(flatten)]
    cave: CaveFlags,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a time is from 0.001 to 3600 seconds")
}

#[derive(Clone, Copy)]
enum Player<'a> {
    Builtin(AgentName),
    Program(&'a str),
}

impl Arena {
    pub fn run(&self) -> Result<()> {
        let csv_is_output = self.csv.as_deref().is_some_and(|path| path.as_os_str() == "-");
        ensure!(
            !(csv_is_output && self.json),
            "--json and --csv cannot share standard output; give --csv a FILE"
        );
        let caves = caves::gather(self)?;
        for &agent in &self.agent {
            caves
                .list
                .iter()
                .try_for_each(|cave| super::check_agent(agent, cave.layout.rules()))?;
        }
        let mut csv = self.csv.as_deref().map(report::Csv::create).transpose()?;
        let programs =
            self.agent_cmd.iter().map(|command| (command.clone(), Player::Program(command)));
        let builtins = self.agent.iter().map(|&name| (name.to_string(), Player::Builtin(name)));
        if !self.agent_cmd.is_empty() {
            process::stop_agents_on_interrupt()?;
        }
        let (mut standings, mut failures) = (Vec::new(), Vec::new());
        let players: Vec<(String, Player)> = programs.chain(builtins).collect();
        for (name, player) in players.clone() {
            let rounds = rounds::play_all(self, &caves, player, &name);
            process::check_interrupt()?;
            match rounds {
                Ok(rounds) => {
                    csv.as_mut().map(|csv| csv.add(&name, &caves, &rounds)).transpose()?;
                    standings.push(Standing::of(name, &caves, &rounds, &self.site));
                }
                // One program that cannot be run must not cost a class its results.
                Err(error) => failures.push(format!("{name}: {error:#}")),
            }
        }
        if !(csv_is_output || standings.is_empty()) {
            if self.json {
                report::json(&players[0].0, &standings, &caves)?
            } else {
                report::text(&standings, &caves)?
            }
        }
        ensure!(failures.is_empty(), failures.join("\n"));
        Ok(())
    }
}
