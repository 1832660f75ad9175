//! The class's results, for the teacher's terminal.

use std::io::{self, Write};

use itertools::Itertools;

use super::comparison::Comparison;
use super::handout::MARKS;
use super::sheet::Sheet;
use crate::cli::arena::Arena;
use crate::cli::arena::standing::{Grading, Standing, none_ran};
use crate::cli::arena::terms::Terms;
use crate::words::prose::{capitalised, count};

pub struct Results<'a> {
    pub gradings: &'a [Grading<'a>],
    pub sheet: &'a Sheet,
    /// As it was before this run.
    pub earlier: &'a Sheet,
    pub comparison: &'a Comparison,
    pub terms: &'a Terms,
}

impl Results<'_> {
    pub fn print(&self, arena: &Arena) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{}. {}.\n", self.terms.games, capitalised(&self.terms.rules))?;
        self.rows(&mut out)?;
        writeln!(out)?;
        self.remarks(&mut out)?;
        if arena.limits.unconfined {
            writeln!(
                out,
                "The submissions were not confined, so any of them may have read the worlds."
            )?;
        }
        match &arena.out {
            _ if none_ran(self.gradings) => Ok(()),
            Some(folder) => {
                let marks = count(self.comparison.class_size, "mark");
                writeln!(
                    out,
                    "{MARKS}, with {marks}, and a page for each student are in {}",
                    folder.display()
                )
            }
            None => {
                writeln!(out, "Add --out DIR for {MARKS} and a page of feedback for each student.")
            }
        }
    }

    /// Best first, and then those that have no mark.
    fn rows(&self, out: &mut impl Write) -> io::Result<()> {
        let width = self
            .gradings
            .iter()
            .map(|grading| self.label(grading).chars().count())
            .fold(7, usize::max);
        let marked = self
            .gradings
            .iter()
            .filter_map(|grading| Some((self.label(grading), grading.standing()?)));
        writeln!(
            out,
            "{:width$}      mean   wins  deaths  stopped  forfeits  costliest habit",
            "student"
        )?;
        for (label, standing) in marked.sorted_by(|one, other| other.1.mean.total_cmp(&one.1.mean))
        {
            let Standing { mean, wins, deaths, stopped, forfeited, .. } = standing;
            let habit = standing.costliest_habit().unwrap_or("none found".into());
            writeln!(
                out,
                "{label:width$} {mean:>9.2} {wins:>6} {deaths:>7} {stopped:>8} {forfeited:>9}  {habit}"
            )?;
        }
        for grading in self.gradings {
            if let Err(failure) = &grading.result {
                let kept = self.earlier_mean(grading).map_or("", |_| " (the sheet’s mark is kept)");
                writeln!(out, "{:width$}   not run  {}{kept}", self.label(grading), failure.cause)?;
            }
        }
        Ok(())
    }

    fn earlier_mean(&self, grading: &Grading) -> Option<f64> {
        self.earlier.mean_of(grading.player.student()?)
    }

    fn remarks(&self, out: &mut impl Write) -> io::Result<()> {
        let Comparison { yardsticks, quartiles, .. } = self.comparison;
        if !yardsticks.is_empty() && !none_ran(self.gradings) {
            let means = yardsticks.iter().map(|(name, mean)| format!("{name} scores {mean:.2}"));
            writeln!(out, "On the same terms, {}.", means.format(" and "))?;
        }
        if let Some([lower, median, upper]) = quartiles {
            writeln!(out, "The class’s quartiles are {lower:.2}, {median:.2} and {upper:.2}.")?;
        }
        for grading in self.gradings {
            if let Some((submission, note)) = grading.player.submission().zip(grading.note()) {
                writeln!(out, "{}, {}: {note}.", self.name(grading), submission.file())?;
            }
        }
        for grading in self.gradings {
            if let Some((standing, earlier)) = grading.standing().zip(self.earlier_mean(grading))
                && (standing.mean - earlier).abs() > 0.001
            {
                writeln!(
                    out,
                    "{}: this replaces the earlier mark of {earlier:.2}.",
                    self.name(grading)
                )?;
            }
        }
        let students = self.gradings.iter().filter_map(|grading| grading.player.student());
        let unmatched =
            students.filter(|student| student.id.is_empty() && self.earlier.is_newcomer(student));
        let unmatched = unmatched.map(|student| &student.name).join(", ");
        if !unmatched.is_empty() {
            writeln!(
                out,
                "New to the sheet: {unmatched}. If one is there already, delete the new row and name their folder as the sheet does."
            )?;
        }
        for names in self.sheet.identical_groups() {
            writeln!(out, "Identical moves in every game: {}.", names.join(", "))?;
        }
        Ok(())
    }

    fn name(&self, grading: &Grading) -> String {
        match grading.player.student() {
            Some(student) => self.sheet.name_of(student),
            None => grading.player.name.clone(),
        }
    }

    fn label(&self, grading: &Grading) -> String {
        let is_late = grading.player.student().is_some_and(|student| student.is_late == Some(true));
        format!("{}{}", self.name(grading), if is_late { " (late)" } else { "" })
    }
}
