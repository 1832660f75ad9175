//! `wumpus exercises`.

mod handout;
mod key;
mod roster;
mod student;

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use handout::Handout;
use itertools::Itertools;
use key::Recipe;
use maud::html;
use student::Student;
use unicode_normalization::UnicodeNormalization;

use super::{files, fresh_seed};
use crate::classroom::worksheet;
use crate::coach::exercises::Topic;
use crate::words::prose::count;

const KEY_TABLE: &str = "key.csv";
/// Each of these covers the whole class.
const TEACHERS_FILES: [&str; 3] = ["print-all.html", "key.html", KEY_TABLE];

#[derive(Args)]
pub struct ExerciseFlags {
    /// A gradebook's export as CSV, or a name on each line
    #[arg(long, value_name = "FILE")]
    roster: PathBuf,
    /// Some of safe, rule, models, cnf, resolution and probability, with commas between [default: those of the key in --out, or else all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_topic)]
    topics: Vec<Topic>,
    /// Whoever knows it can make the key [default: that of the key in --out, or else a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder for each student's page, print-all.html, key.html and key.csv
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

fn parse_topic(name: &str) -> Result<Topic, String> {
    Topic::named(name).ok_or(format!("the topics are {}", Topic::ALL.map(Topic::name).join(", ")))
}

impl ExerciseFlags {
    pub fn run(&self) -> Result<()> {
        let students =
            roster::read(&self.roster).with_context(|| self.roster.display().to_string())?;
        let Recipe { seed, topics } = self.recipe()?;
        let handouts =
            students.into_iter().map(|student| Handout::deal(student, seed, &topics)).collect_vec();
        self.check_folder(&handouts)?;
        fs::create_dir_all(&self.out).with_context(|| self.out.display().to_string())?;
        for Handout { student, page, .. } in &handouts {
            files::replace(&self.out.join(student.file_name()), page)?;
        }
        let sheets = html! { @for handout in &handouts { (handout.worksheet.sheet()) } };
        let keys = html! { @for handout in &handouts { (handout.worksheet.key()) } };
        let texts = [
            worksheet::page("Wumpus exercises", sheets),
            worksheet::page("Wumpus exercises: the key", keys),
            key::table(&handouts, seed)?,
        ];
        for (name, text) in TEACHERS_FILES.iter().zip(texts) {
            files::replace(&self.out.join(name), text)?;
        }
        super::say(format!(
            "Wrote {} to {}, from --seed {seed}. print-all.html holds them all. Keep key.html and key.csv to yourself.",
            count(handouts.len(), "sheet"),
            self.out.display()
        ));
        Ok(())
    }

    /// What is not given is as it was for the key in `--out`.
    fn recipe(&self) -> Result<Recipe> {
        let key = self.out.join(KEY_TABLE);
        let earlier = match key::recipe(&key) {
            Ok(recipe) => recipe,
            Err(error) if key.exists() && self.seed.is_none() => {
                bail!("{} no longer tells its seed; give that as --seed: {error:#}", key.display())
            }
            // A fixed seed would let any student make the key, and a spreadsheet would round a longer one.
            Err(_) => Recipe { seed: fresh_seed()? % 10_000_000_000, topics: Vec::new() },
        };
        let topics = if self.topics.is_empty() { earlier.topics } else { self.topics.clone() };
        Ok(Recipe { seed: self.seed.unwrap_or(earlier.seed), topics })
    }

    /// Sheets that have been handed out must keep their key.
    fn check_folder(&self, handouts: &[Handout]) -> Result<()> {
        let pages: HashMap<String, &str> = handouts
            .iter()
            .map(|handout| (handout.student.file_name(), &handout.page[..]))
            .collect();
        let held = fs::read_dir(&self.out).into_iter().flatten().flatten();
        let held = held
            .map(|entry| entry.file_name().to_string_lossy().nfc().collect::<String>())
            .collect_vec();
        let (folder, mut has_ours) = (self.out.display(), false);
        for name in held.iter().filter(|name| Student::is_file_name(name)) {
            let Some(page) = pages.get(name) else {
                bail!(
                    "{folder} holds {name}, whose student is not in this roster, and would lose its key; remove it, or give another --out"
                );
            };
            ensure!(
                fs::read(self.out.join(name))? == page.as_bytes(),
                "{folder} holds {name}, which has another seed or other topics; leave out --seed and --topics, or give another --out"
            );
            has_ours = true;
        }
        let has_key = held.iter().any(|name| TEACHERS_FILES.contains(&name.as_str()));
        ensure!(has_ours || !has_key, "{folder} holds the key to other sheets; give another --out");
        Ok(())
    }
}
