//! The terminal program.

mod cave;
mod files;
mod play;

use std::process::ExitCode;

use clap::Parser;

/// Hunt the Wumpus, solved: play it, watch agents play it, and grade your own.
#[derive(Parser)]
#[command(name = "wumpus", version)]
enum Program {
    /// Play in the terminal, in plain English
    Play(play::Play),
}

/// Runs the `wumpus` program.
pub fn main() -> ExitCode {
    let result = match Program::parse() {
        Program::Play(play) => play.run(),
    };
    let reader_left = |error: &anyhow::Error| {
        error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !reader_left(&error) => {
            eprintln!("wumpus: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
