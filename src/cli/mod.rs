//! The terminal program.
// These macros panic when their stream has been closed.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod analysis;
mod arena;
mod board;
mod cave;
mod chalk;
mod deal;
mod files;
mod json;
mod logic;
mod odds;
mod play;
mod program;
mod quiz;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::agents::AgentName;
use crate::play::Moment;
use crate::rules::Rules;

/// Where `./run` serves the page.
const LOCAL_SITE: &str = "http://127.0.0.1:8080/";

/// Hunt the Wumpus, solved: play it, watch agents play it, and grade your own.
#[derive(Parser)]
#[command(name = "wumpus", version)]
enum Subcommand {
    /// Play in the terminal, in plain English
    Play(play::Play),
    /// Watch an agent play, with its reason for each move
    Watch(watch::WatchFlags),
    /// Grade agents over many caves
    Arena(Box<arena::Arena>),
    /// Write an assignment's world files
    Deal(deal::DealFlags),
    /// Grade a program's answers to questions of logic and probability
    Quiz(quiz::Quiz),
    /// Exact odds and proofs for a notebook of a walled cave
    Odds(odds::OddsFlags),
    /// The textbook's logic for a notebook: sentences, entailment, models and resolution
    Logic(logic::LogicFlags),
}

/// Runs the `wumpus` program.
pub fn main() -> ExitCode {
    let result = match Subcommand::parse() {
        Subcommand::Play(play) => play.run(),
        Subcommand::Watch(watch) => watch.run(),
        Subcommand::Arena(arena) => arena.run(),
        Subcommand::Deal(deal) => deal.run(),
        Subcommand::Quiz(quiz) => quiz.run(),
        Subcommand::Odds(odds) => odds.run(),
        Subcommand::Logic(logic) => logic.run(),
    };
    let reader_left = |error: &anyhow::Error| {
        error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !reader_left(&error) => {
            say(format!("wumpus: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes a message to standard error, which nobody need be reading.
fn say(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "{message}").ok();
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a time is from 0.001 to 3600 seconds")
}

fn fresh_seed() -> Result<u64> {
    getrandom::u64().map_err(anyhow::Error::msg)
}

fn now() -> Moment {
    let now = jiff::Zoned::now();
    let local_seconds = now.timestamp().as_second() + i64::from(now.offset().seconds());
    Moment {
        millis: now.timestamp().as_millisecond(),
        day: local_seconds.div_euclid(86_400) as i32,
    }
}

fn check_agent(agent: AgentName, rules: Rules) -> Result<()> {
    ensure!(
        agent.plays(rules),
        "the {agent} agent cannot play this game ({rules}); expert plays every game"
    );
    Ok(())
}

/// Lets clap read a type by its `Display` names, without clap's trait in the public API.
fn named<T: std::fmt::Display + Copy + Send + Sync + 'static>(
    all: &'static [T],
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(all.iter().map(T::to_string));
    names.try_map(|name| {
        all.iter()
            .copied()
            .find(|value| value.to_string().eq_ignore_ascii_case(&name))
            .ok_or("unknown name")
    })
}
