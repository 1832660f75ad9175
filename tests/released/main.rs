//! What the releases at commits 342666f and e9d3b17 do, which later versions must go on doing.
//!
//! The answers in those folders of `tests/data` are the released programs'. Never record them afresh.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod terminal;

use std::io::{Seek, Write};
use std::process::Command;

/// What the terminal program prints when it succeeds, as it must.
fn run(arguments: &[&str], input: &str) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_wumpus"));
    let output = program.args(arguments).stdin(file).output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The named columns of each row of a CSV, which may have gained others.
fn columns(csv: &str, names: &[&str]) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers().unwrap().clone();
    let place = |name: &str| header.iter().position(|column| column == name).expect(name);
    let pick = |row: csv::StringRecord| names.iter().map(|name| row[place(name)].into()).collect();
    reader.records().map(|row| pick(row.unwrap())).collect()
}
