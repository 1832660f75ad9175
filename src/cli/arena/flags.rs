use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::course::CourseFlags;
use super::schedule::{self, Schedule};
use crate::cli::cave::CaveFlags;
use crate::cli::program::Patience;
use crate::cli::{LOCAL_SITE, named};
use crate::coach::agents::AgentName;

#[derive(Args)]
#[command(group(ArgGroup::new("players").required(true).multiple(true)), group(ArgGroup::new("caves").required(true)))]
pub struct Arena {
    /// A built-in agent; repeat it to compare several on the same caves
    #[arg(long, value_name = "NAME", group = "players", ignore_case = true, value_delimiter = ',', value_parser = named(&AgentName::ALL))]
    pub(super) agent: Vec<AgentName>,
    /// A shell command that runs your agent; may be repeated too
    #[arg(long, value_name = "COMMAND", group = "players")]
    pub(super) agent_cmd: Vec<String>,
    /// A class: each folder in DIR is one student's agent, as it was handed in
    #[arg(long, value_name = "DIR", group = "players")]
    pub(super) submissions: Option<PathBuf>,
    /// Play all 127,512 classic caves
    #[arg(long, group = "caves", conflicts_with_all = ["world", "cave", "no_guess"])]
    pub(super) all: bool,
    /// Play N caves dealt from --seed, or one named cave N times
    #[arg(long, value_name = "N", group = "caves", value_parser = clap::value_parser!(u32).range(1..=schedule::MOST_GAMES))]
    pub(super) games: Option<u32>,
    /// Play every world in a folder and below it, or in one file
    #[arg(long, value_name = "DIR", group = "caves", conflicts_with_all = ["world", "cave", "size", "pits", "no_guess"])]
    pub(super) worlds: Option<PathBuf>,
    /// Print the results as one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Write a row for each game to FILE, or with - to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub(super) csv: Option<PathBuf>,
    /// Write marks.csv, with a row for each student, and a page of feedback for each into DIR
    #[arg(long, value_name = "DIR", requires = "submissions")]
    pub(super) out: Option<PathBuf>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(super) patience: Patience,
    /// Where the game is served, for the links to reviews
    #[arg(long, value_name = "URL", default_value = LOCAL_SITE)]
    pub(super) site: String,
    #[command(flatten)]
    pub(super) course: CourseFlags,
    #[command(flatten)]
    pub(super) schedule: Schedule,
    #[command(flatten)]
    pub(super) cave: CaveFlags,
}

impl Arena {
    /// Whether one process plays all of a program's games. The courses' engines are one process.
    pub fn plays_in_order(&self) -> bool {
        self.schedule.needs_order() || self.course.is_named() || self.submissions.is_some()
    }
}
