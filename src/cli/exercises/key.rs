//! `key.csv`.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::handout::Handout;
use crate::cli::spreadsheet::{self, inert};
use crate::words::exercises::short_answer;

const VERSION: &str = "1";

pub fn table(handouts: &[Handout], seed: u64) -> Result<String> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "student",
        "id",
        "page",
        "question",
        "topic",
        "difficulty",
        "answer",
        "link",
        "seed",
        "v",
    ])?;
    for Handout { student, set, worksheet, .. } in handouts {
        for (number, (id, question)) in (1..).zip(&worksheet.questions) {
            table.write_record([
                &inert(&student.name),
                &inert(&student.id),
                &student.file_name(),
                &format!("{number}"),
                id.topic.name(),
                id.difficulty.name(),
                &short_answer(question),
                &format!("#{}&question={number}", set.to_link()),
                &seed.to_string(),
                VERSION,
            ])?;
        }
    }
    spreadsheet::text(table)
}

/// The seed that the key in this file was made from.
pub fn seed(path: &Path) -> Result<u64> {
    #[derive(Deserialize)]
    struct Row {
        seed: u64,
    }
    let first: Row =
        csv::Reader::from_path(path)?.deserialize().next().context("it has no rows")??;
    Ok(first.seed)
}
