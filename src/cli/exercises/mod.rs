//! `wumpus exercises`.

mod roster;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use maud::html;
use roster::Student;

use super::files;
use super::spreadsheet::{self, inert};
use crate::classroom::worksheet::{self, Worksheet};
use crate::coach::exercises::{ExerciseSet, Topic};
use crate::words::exercises::short_answer;
use crate::words::prose::count;

const KEY_VERSION: &str = "1";
const KEY_FILES: [&str; 2] = ["key.html", "key.csv"];

#[derive(Args)]
pub struct ExerciseFlags {
    /// A gradebook's export as CSV, or a name on each line
    #[arg(long, value_name = "FILE")]
    roster: PathBuf,
    /// Some of safe, rule, models, cnf, resolution and probability, with commas between [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_topic)]
    topics: Vec<Topic>,
    /// Whoever knows it can make the key, so choose your own for work that is marked
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The folder for each student's page, key.html and key.csv
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

fn parse_topic(name: &str) -> Result<Topic, String> {
    Topic::named(name).ok_or(format!("the topics are {}", Topic::ALL.map(Topic::name).join(", ")))
}

/// One student's sheet.
struct Handout {
    student: Student,
    set: ExerciseSet,
    worksheet: Worksheet,
    page: String,
}

impl ExerciseFlags {
    pub fn run(&self) -> Result<()> {
        let students =
            roster::read(&self.roster).with_context(|| self.roster.display().to_string())?;
        let handouts = students.into_iter().map(|student| self.handout(student)).collect_vec();
        self.check_folder(&handouts)?;
        fs::create_dir_all(&self.out).with_context(|| self.out.display().to_string())?;
        for Handout { student, page, .. } in &handouts {
            files::replace(&self.out.join(student.file_name()), page)?;
        }
        let keys = html! { @for handout in &handouts { (handout.worksheet.key()) } };
        let texts =
            [worksheet::page("Wumpus exercises: the key", keys), self.key_table(&handouts)?];
        for (name, text) in KEY_FILES.iter().zip(texts) {
            files::replace(&self.out.join(name), text)?;
        }
        super::say(format!(
            "Wrote {} to {}, with seed {}. Keep key.html and key.csv to yourself.",
            count(handouts.len(), "sheet"),
            self.out.display(),
            self.seed
        ));
        Ok(())
    }

    fn handout(&self, student: Student) -> Handout {
        let set = ExerciseSet::new(student.seed(self.seed), &self.topics);
        let worksheet = Worksheet::deal(&set, Some(student.caption()));
        let page =
            worksheet::page(&format!("{}: Wumpus exercises", student.name), worksheet.sheet());
        Handout { student, set, worksheet, page }
    }

    /// Sheets that have been handed out must keep their key.
    fn check_folder(&self, handouts: &[Handout]) -> Result<()> {
        let is_same = |handout: &Handout| {
            let held = fs::read(self.out.join(handout.student.file_name())).ok()?;
            Some(held == handout.page.as_bytes())
        };
        let found = handouts.iter().filter_map(is_same).collect_vec();
        let has_key = KEY_FILES.iter().any(|name| Path::exists(&self.out.join(name)));
        let is_ours = if found.is_empty() { !has_key } else { !found.contains(&false) };
        ensure!(
            is_ours,
            "{} holds the sheets of another seed, other topics or another class; give another --out",
            self.out.display()
        );
        Ok(())
    }

    fn key_table(&self, handouts: &[Handout]) -> Result<String> {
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
                    &self.seed.to_string(),
                    KEY_VERSION,
                ])?;
            }
        }
        spreadsheet::text(table)
    }
}
