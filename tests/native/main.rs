//! The library through its public API, and the terminal program as it is run.
#![cfg(not(target_arch = "wasm32"))]

mod actions;
mod agents;
mod architecture;
mod arena;
mod assignments;
mod chalk;
mod class;
mod dealing;
mod exercises;
mod formats;
mod grid_rules;
mod logic;
mod odds;
mod programs;
mod quiz;
mod terminal;
mod yob;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use proptest::test_runner::{Config, RngSeed};
use wumpus::{Family, Game, Layout, World};

/// The results of `wumpus arena`. No test may depend on how fast a program starts.
fn arena(arguments: &[&str]) -> serde_json::Value {
    let patience: &[&str] =
        if arguments.contains(&"--timeout") { &[] } else { &["--timeout", "60"] };
    json_lines(&[&["arena", "--json"], patience, arguments].concat(), "").remove(0)
}

/// A shell agent that runs `answer` at each turn.
fn answering(answer: &str) -> String {
    format!("while read -r line; do case \"$line\" in *'\"turn\"'*) {answer};; esac; done")
}

/// The command that runs one of the Python examples.
fn example(name: &str) -> String {
    format!("python3 '{}/examples/{name}.py'", env!("CARGO_MANIFEST_DIR"))
}

/// A temporary folder with these files in it.
fn folder_of(files: &[(&str, &str)]) -> Folder {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    Folder(folder)
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn at(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.at(name)).unwrap()
    }
}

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
