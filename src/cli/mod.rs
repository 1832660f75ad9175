//! The terminal program.
// These macros panic when their stream has been closed.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod arena;
mod board;
mod cave;
mod deal;
mod exercises;
mod files;
mod flags;
mod json;
mod logic;
mod odds;
mod play;
mod program;
mod quiz;
mod spreadsheet;
mod system;
mod watch;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use flags::{LOCAL_SITE, check_agent, named};
use system::{fresh_seed, now, say};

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
    /// Write a printable sheet of logic exercises for each student, and the key
    Exercises(exercises::ExerciseFlags),
    /// Grade a program's answers to questions of logic and probability
    Quiz(quiz::Quiz),
    /// Exact odds and proofs for a notebook of a walled cave
    Odds(odds::OddsFlags),
    /// The textbook's logic for a notebook: sentences, entailment, models and resolution
    Logic(logic::LogicFlags),
    #[command(hide = true)]
    Confine(program::Confine),
}

/// Runs the `wumpus` program.
pub fn main() -> ExitCode {
    let result = match Subcommand::parse() {
        Subcommand::Play(play) => play.run(),
        Subcommand::Watch(watch) => watch.run(),
        Subcommand::Arena(arena) => arena.run(),
        Subcommand::Deal(deal) => deal.run(),
        Subcommand::Exercises(exercises) => exercises.run(),
        Subcommand::Quiz(quiz) => quiz.run(),
        Subcommand::Odds(odds) => odds.run(),
        Subcommand::Logic(logic) => logic.run(),
        Subcommand::Confine(confine) => return confine.run(),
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
