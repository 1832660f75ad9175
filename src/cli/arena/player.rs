//! Who is to be graded.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::submission::{Submission, is_loose_work};
use crate::cli::program::printable;
use crate::cli::{files, say};
use crate::coach::agents::AgentName;

pub struct Player {
    pub name: String,
    pub entrant: Entrant,
}

pub enum Entrant {
    Builtin(AgentName),
    Command(String),
    /// What was found in a student's folder, or why nothing was.
    Student(Result<Submission, String>),
}

impl Player {
    /// A player for each folder in `class`.
    pub fn class_in(class: &Path) -> Result<Vec<Self>> {
        let list = || class.read_dir()?.map_ok(|entry| entry.path()).collect::<Result<Vec<_>, _>>();
        let mut students = Vec::new();
        for path in list().with_context(|| class.display().to_string())?.into_iter().sorted() {
            if files::is_clutter(&path) {
                continue;
            }
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            if path.is_dir() {
                let found = Submission::find(&path).map_err(|error| format!("{error:#}"));
                students.push(Self { name, entrant: Entrant::Student(found) });
            } else if is_loose_work(&path) {
                let cause = "it needs to be in a folder of its own, unpacked".into();
                students.push(Self { name, entrant: Entrant::Student(Err(cause)) });
            } else {
                say(format!("Skipping {name}: a submission is a folder."));
            }
        }
        ensure!(
            students.iter().any(|student| class.join(&student.name).is_dir()),
            "{} holds no folders; put each student’s files, unpacked, in a folder of their own",
            class.display()
        );
        Ok(students)
    }

    pub fn is_student(&self) -> bool {
        matches!(self.entrant, Entrant::Student(_))
    }

    pub fn submission(&self) -> Option<&Submission> {
        if let Entrant::Student(Ok(submission)) = &self.entrant { Some(submission) } else { None }
    }
}
