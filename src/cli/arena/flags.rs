use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::course::CourseFlags;
use super::player::{Entrant, Player};
use super::schedule::{self, Schedule};
use super::submission::Choice;
use super::toolkit::USUAL_PYTHON;
use crate::cli::cave::CaveFlags;
use crate::cli::program::{Limits, Patience};
use crate::cli::{LOCAL_SITE, named};
use crate::coach::agents::AgentName;

const CLASS: &str = "Class";

#[derive(Args)]
#[command(group(ArgGroup::new("players").required(true).multiple(true)), group(ArgGroup::new("caves").required(true)))]
pub struct Arena {
    /// A built-in agent; repeat it to compare several on the same caves
    #[arg(long, value_name = "NAME", group = "players", ignore_case = true, value_delimiter = ',', value_parser = named(&AgentName::ALL))]
    pub(super) agent: Vec<AgentName>,
    /// A shell command that runs your agent; may be repeated too
    #[arg(long, value_name = "COMMAND", group = "players")]
    pub(super) agent_cmd: Vec<String>,
    /// A class, as Canvas, Moodle, Gradescope or GitHub Classroom gives it, or a folder for each student
    #[arg(long, value_name = "FOLDER-OR-ZIP", group = "players")]
    pub(super) submissions: Option<PathBuf>,
    /// Play all 127,512 classic caves
    #[arg(long, group = "caves", conflicts_with_all = ["world", "cave", "no_guess"])]
    pub(super) all: bool,
    /// Play N caves dealt from --seed, or one named cave N times. A class gets a fresh seed unless it is given one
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
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(super) patience: Patience,
    /// Where the game is served, for the links to reviews [default: where ./run serves it; no links in feedback]
    #[arg(long, value_name = "URL")]
    pub(super) site: Option<String>,
    /// Write a page of feedback for each student into DIR, and merge their marks into its marks.csv
    #[arg(long, value_name = "DIR", requires = "submissions", help_heading = CLASS)]
    pub(super) out: Option<PathBuf>,
    /// Which of a student's agents to mark; without STUDENT=, for all who have several. May be repeated
    #[arg(long, value_name = "STUDENT=FILE", requires = "submissions", help_heading = CLASS)]
    pub(super) choose: Vec<Choice>,
    /// The Python that runs submissions, 3.9 or later
    #[arg(long, value_name = "PROGRAM", default_value = USUAL_PYTHON, requires = "submissions", help_heading = CLASS)]
    pub(super) python: OsString,
    #[command(flatten, next_help_heading = CLASS)]
    pub(super) limits: Limits,
    #[command(flatten)]
    pub(super) course: CourseFlags,
    #[command(flatten)]
    pub(super) schedule: Schedule,
    #[command(flatten)]
    pub(super) cave: CaveFlags,
}

impl Arena {
    /// Programs come before students, and those before built-in agents.
    pub(super) fn players(&self, students: Vec<Player>) -> Vec<Player> {
        let command = |command: &String| Player {
            name: command.clone(),
            entrant: Entrant::Command(command.clone()),
        };
        let builtin =
            |&name: &AgentName| Player { name: name.to_string(), entrant: Entrant::Builtin(name) };
        self.agent_cmd
            .iter()
            .map(command)
            .chain(students)
            .chain(self.agent.iter().map(builtin))
            .collect()
    }

    pub fn site(&self) -> &str {
        self.site.as_deref().unwrap_or(LOCAL_SITE)
    }

    pub fn csv_is_output(&self) -> bool {
        self.csv.as_deref().is_some_and(|path| path.as_os_str() == "-")
    }

    /// Whether one process plays all of a program's games. The courses' engines are one process.
    pub fn plays_in_order(&self) -> bool {
        self.schedule.needs_order() || self.course.name().is_some() || self.submissions.is_some()
    }
}
