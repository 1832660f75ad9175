//! `key.csv`.

use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;

use super::handout::Handout;
use crate::cli::spreadsheet::{self, inert};
use crate::coach::exercises::Topic;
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

/// What a set of sheets is dealt from. No topics means all.
pub struct Recipe {
    pub seed: u64,
    pub topics: Vec<Topic>,
}

/// That of the key in this file.
pub fn recipe(path: &Path) -> Result<Recipe> {
    #[derive(Deserialize)]
    struct Row {
        seed: u64,
        topic: String,
    }
    let rows: Vec<Row> = csv::Reader::from_path(path)?.deserialize().try_collect()?;
    let seed = rows.first().context("it has no rows")?.seed;
    Ok(Recipe {
        seed,
        topics: rows.iter().filter_map(|row| Topic::named(&row.topic)).sorted().dedup().collect(),
    })
}
