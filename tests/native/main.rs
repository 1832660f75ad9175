//! The library through its public API, and the terminal program as it is run.
#![cfg(not(target_arch = "wasm32"))]

mod agents;
mod architecture;
mod arena;
mod chalk;
mod dealing;
mod formats;
mod grid_rules;
mod logic;
mod odds;
mod terminal;
mod yob;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use proptest::test_runner::{Config, RngSeed};
use wumpus::{Family, Game, Layout, World};

fn world(rows: &str, family: Family) -> Layout {
    World::read(&rows.replace(' ', "\n")).unwrap().layout(family).unwrap()
}

fn classic(rows: &str) -> Game {
    Game::new(world(rows, Family::Classic))
}

fn textbook(rows: &str) -> Game {
    Game::new(world(rows, Family::Textbook))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1973), failure_persistence: None, ..Config::default() }
}

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_wumpus"));
    program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.spawn().unwrap();
    // A refusal may come before the input is read.
    child.stdin.take().unwrap().write_all(input).ok();
    child.wait_with_output().unwrap()
}

fn json_lines(arguments: &[&str], input: &str) -> Vec<serde_json::Value> {
    let output = run(arguments, input.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// What the program says when it fails, as it must.
fn complaint(arguments: &[&str], input: &str) -> String {
    let output = run(arguments, input.as_bytes());
    assert!(!output.status.success() && output.stdout.is_empty(), "{arguments:?} was accepted");
    String::from_utf8(output.stderr).unwrap()
}
