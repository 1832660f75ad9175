//! A class's results: a table for the teacher, a sheet of marks, and a page for each student.

mod page;

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Serialize;

use super::caves::CaveList;
use super::course::CourseFlags;
use super::report::inert;
use super::standing::{Grading, Standing, none_ran};
use crate::cli::{files, say};
use crate::words::prose::count;

const MARKS: &str = "marks.csv";
const MARKS_VERSION: u32 = 1;

/// Best first, and then those that could not be run.
pub fn table(gradings: &[Grading], handout: Option<&Handout>) -> Result<()> {
    let mut out = io::stdout().lock();
    let standings = gradings.iter().filter_map(Grading::standing);
    let ranking = standings.sorted_by(|one, other| other.mean.total_cmp(&one.mean));
    let width =
        gradings.iter().map(|grading| grading.player.name.chars().count()).fold(7, usize::max);
    writeln!(
        out,
        "{:width$}      mean   wins  deaths  stopped  forfeits  costliest habit",
        "student"
    )?;
    for standing @ Standing { agent, mean, wins, deaths, stopped, .. } in ranking {
        let forfeits = standing.forfeited;
        let habit = costliest_habit(standing).unwrap_or("none found");
        writeln!(
            out,
            "{agent:width$} {mean:>9.2} {wins:>6} {deaths:>7} {stopped:>8} {forfeits:>9}  {habit}"
        )?;
    }
    for Grading { player, result } in gradings {
        if let Err(cause) = result {
            writeln!(out, "{:width$}   not run  {cause}", player.name)?;
        }
    }
    writeln!(out)?;
    for Grading { player, .. } in gradings {
        if let Some(submission) = player.submission()
            && let Some(note) = &submission.note
        {
            writeln!(out, "{}, {}: {note}.", player.name, submission.file)?;
        }
    }
    match handout {
        Some(Handout(folder)) => {
            writeln!(out, "{MARKS} and a page for each student are in {}", folder.display())?
        }
        None if none_ran(gradings) => {}
        None => {
            writeln!(out, "Add --out DIR for {MARKS} and a page of feedback for each student.")?
        }
    }
    Ok(())
}

fn costliest_habit(standing: &Standing) -> Option<&str> {
    let habits = standing.mistakes.iter().chain(&standing.forfeits);
    Some(&habits.max_by(|one, other| one.cost.total_cmp(&other.cost))?.kind)
}

/// The folder that marks and feedback are written into.
pub struct Handout(PathBuf);

/// One row of the marks. A student whose agent could not be run has no figures.
#[derive(Serialize)]
struct MarksRow<'a> {
    student: String,
    mean: Option<String>,
    deviation: Option<String>,
    games: Option<usize>,
    wins: Option<usize>,
    deaths: Option<usize>,
    stopped: Option<usize>,
    forfeits: Option<usize>,
    costliest_habit: Option<&'a str>,
    file: Option<String>,
    note: Option<&'a str>,
    problem: Option<String>,
    v: u32,
}

impl Handout {
    pub fn open(folder: &Path, class: Option<&Path>) -> Result<Self> {
        if let Some(class) = class {
            ensure!(
                path::absolute(folder)?.parent() != Some(&path::absolute(class)?),
                "{} would be taken for a student next time; put --out beside the submissions",
                folder.display()
            );
        }
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        files::check_writable(&folder.join(MARKS))?;
        Ok(Self(folder.into()))
    }

    pub fn write(
        &self,
        gradings: &[Grading],
        caves: &CaveList,
        course: &CourseFlags,
    ) -> Result<()> {
        let students = || gradings.iter().filter(|grading| grading.player.is_student());
        let mut marks = csv::Writer::from_writer(Vec::new());
        students().try_for_each(|grading| marks.serialize(MarksRow::of(grading)))?;
        let marks = String::from_utf8(marks.into_inner()?)?;
        // Without a byte order mark, Excel garbles the names that are not ASCII.
        let heading = if marks.is_ascii() { "" } else { "\u{feff}" };
        files::write(&self.0.join(MARKS), format!("{heading}{marks}"))?;
        for grading in students() {
            let path = self.0.join(format!("{}.html", grading.player.name));
            files::write(&path, page::feedback(grading, caves, course))?;
        }
        let is_page =
            |entry: &fs::DirEntry| entry.path().extension().is_some_and(|end| end == "html");
        let others =
            self.0.read_dir()?.flatten().filter(is_page).count().saturating_sub(students().count());
        if others > 0 {
            say(format!(
                "{} also holds {} from before this run.",
                self.0.display(),
                count(others, "page")
            ));
        }
        Ok(())
    }
}

impl<'a> MarksRow<'a> {
    fn of(grading: &'a Grading) -> Self {
        let (standing, submission) = (grading.standing(), grading.player.submission());
        Self {
            student: inert(&grading.player.name),
            mean: standing.map(|standing| format!("{:.3}", standing.mean)),
            deviation: standing.map(|standing| format!("{:.3}", standing.deviation)),
            games: standing.map(|standing| standing.games),
            wins: standing.map(|standing| standing.wins),
            deaths: standing.map(|standing| standing.deaths),
            stopped: standing.map(|standing| standing.stopped),
            forfeits: standing.map(|standing| standing.forfeited),
            costliest_habit: standing.and_then(costliest_habit),
            file: submission.map(|submission| inert(&submission.file)),
            note: submission.and_then(|submission| submission.note.as_deref()),
            problem: grading.result.as_ref().err().map(|cause| inert(cause)),
            v: MARKS_VERSION,
        }
    }
}
