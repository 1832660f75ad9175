//! Finding the agent among a student's files. Where it could be either of two, nothing is guessed.

mod candidate;
mod choice;
mod starters;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use candidate::Candidate;
pub use candidate::{AgentKind, CPP, DEEPEST, holds_work, is_source, read_source, unnumbered};
pub use choice::Choice;
use itertools::Itertools;
use walkdir::WalkDir;

use super::course::Course;
use crate::cli::files;
use crate::cli::program::printable;
use crate::words::prose::list;

const KNOWN_AGENTS: &str = "it has no MyAI.py, MyAI.java, MyAI.cpp, Agent.py, PyAgent.py, Agent.cc, Prolog file \
                            with run_agent, script for our protocol or command.txt";

pub struct Submission {
    pub kind: AgentKind,
    /// All of the student's files, unpacked. Nothing is run there.
    pub root: PathBuf,
    /// The agent's file, from `root`.
    pub path: PathBuf,
    pub is_starter: bool,
    /// Whether its chances may depend on the second in which it is run.
    pub reads_clock: bool,
    /// What a teacher should know of how that file was chosen.
    pub note: Option<String>,
}

/// What tells one student's agents apart.
#[derive(Default)]
pub struct Search<'a> {
    /// What `--choose` would call the student.
    pub student: &'a str,
    pub course: Option<Course>,
    pub choices: Vec<&'a Choice>,
    /// Why an agent that is found may not be the one to mark, as that a zip could not be opened.
    pub doubts: Vec<String>,
}

impl Search<'_> {
    pub fn find(mut self, root: &Path) -> Result<Submission> {
        let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
        let file_of = |one: &Candidate| file_name(&relative(&one.path));
        let packed = files::walk(WalkDir::new(root)).flatten().map(|entry| relative(entry.path()));
        let packed =
            packed.filter(|path| files::is_archive(path) && !files::has_extension(path, &["zip"]));
        self.doubts.extend(packed.map(|path| format!("{} needs unpacking", file_name(&path))));

        let all: Vec<Candidate> = Candidate::all_in(root).collect();
        let all: Vec<&Candidate> = all.iter().collect();
        let chosen_by_teacher = self.chosen(&all, file_of)?;
        let is_sure = chosen_by_teacher.is_some() || self.doubts.is_empty();
        let rivals = self.likeliest(chosen_by_teacher.unwrap_or(all.clone()));
        let how_to_choose = format!("--choose \"{}=FILE\"", self.student);
        let files = list(&rivals.iter().map(|one| file_of(one)).collect_vec(), "and");
        let doubts = self.doubts.join("; ");
        let chosen = match rivals[..] {
            [] if is_sure => bail!("no agent was found: {KNOWN_AGENTS}"),
            [] => bail!("no agent was found: {doubts}"),
            _ if !is_sure => bail!("{doubts}. To mark {files} all the same, add {how_to_choose}"),
            // It reads its moves from the keyboard.
            [only] if only.is_starter && only.kind.course() == Some(Course::Holder) => {
                bail!("it has only the course’s starter, unchanged")
            }
            [only] => only,
            _ => bail!(
                "it has {} agents, {files}; say which to mark with {how_to_choose}",
                rivals.len()
            ),
        };
        let is_passed_over = |other: &&&Candidate| {
            !other.is_starter
                && other.path != chosen.path
                && other.fingerprint() != chosen.fingerprint()
        };
        let passed_over = all.iter().filter(is_passed_over).map(|other| file_of(other)).join(", ");
        let notes = [
            chosen.is_starter.then(|| "it is the starter, unchanged".into()),
            (!passed_over.is_empty()).then(|| format!("this was run, and not {passed_over}")),
        ];
        let note = notes.into_iter().flatten().join("; ");
        Ok(Submission {
            kind: chosen.kind,
            root: root.into(),
            path: relative(&chosen.path),
            is_starter: chosen.is_starter,
            reads_clock: ["time(", "time (", "now("]
                .iter()
                .any(|call| chosen.source.contains(call)),
            note: Some(note).filter(|note| !note.is_empty()),
        })
    }

    /// What `--choose` names, if it names any of these. A choice for everybody is never of a starter.
    fn chosen<'a>(
        &self,
        all: &[&'a Candidate],
        file_of: impl Fn(&Candidate) -> String + Copy,
    ) -> Result<Option<Vec<&'a Candidate>>> {
        if let Some(choice) = self.choices.iter().rfind(|choice| choice.student.is_some()) {
            let (chosen, files) =
                (choice.among(all, file_of), all.iter().map(|one| file_of(one)).join(", "));
            ensure!(!chosen.is_empty(), "{choice} is none of its agents, which are: {files}");
            return Ok(Some(chosen));
        }
        let works = all.iter().copied().filter(|one| !one.is_starter).collect_vec();
        let mut chosen: Option<Vec<&Candidate>> = None;
        for choice in &self.choices {
            let named = choice.among(chosen.as_ref().unwrap_or(&works), file_of);
            chosen = Some(named).filter(|named| !named.is_empty()).or(chosen);
        }
        Ok(chosen)
    }

    /// The different agents that the student may have meant to be marked.
    fn likeliest<'a>(&self, mut rivals: Vec<&'a Candidate>) -> Vec<&'a Candidate> {
        if rivals.iter().all(|one| one.is_starter) {
            return rivals.into_iter().min_by_key(|one| one.kind).into_iter().collect();
        }
        rivals.retain(|one| !one.is_starter);
        narrow(&mut rivals, |one| one.kind == AgentKind::Command);
        narrow(&mut rivals, |one| self.course.is_some() && one.kind.course() == self.course);
        // Beside the file that the course's engine would run, one with another name is a spare.
        let is_spare = |one: &Candidate| {
            let is_proper = |other: &&Candidate| {
                other.kind == one.kind
                    && !other.is_renamed()
                    && other.path.parent() == one.path.parent()
            };
            one.is_renamed() && rivals.iter().any(is_proper)
        };
        rivals
            .iter()
            .copied()
            .filter(|one| !is_spare(one))
            .unique_by(|one| one.fingerprint())
            .collect()
    }
}

impl Submission {
    pub fn file(&self) -> String {
        file_name(&self.path)
    }
}

/// Whether the `PyAgent.py` in this folder is the way in to its `Agent.py`.
pub fn has_way_in(folder: &Path) -> bool {
    Candidate::at(&folder.join("PyAgent.py")).is_some_and(|functions| functions.leads_to_class())
}

/// Keeps those that are preferred, if there are any.
fn narrow(rivals: &mut Vec<&Candidate>, is_preferred: impl Fn(&Candidate) -> bool) {
    if rivals.iter().any(|one| is_preferred(one)) {
        rivals.retain(|one| is_preferred(one));
    }
}

fn file_name(path: &Path) -> String {
    printable(&path.iter().map(|part| part.to_string_lossy()).join("/"))
}
