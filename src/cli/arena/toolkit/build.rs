//! Running a compiler, which is confined as an agent is: an `#include` can read any file.

use std::path::Path;

use anyhow::{Result, bail};

use super::desk::Desk;
use crate::cli::program::{Confinement, Launch, printable, run_once};

pub struct Build<'a> {
    pub compiler: &'a Path,
    pub adapters: &'a Path,
    pub desk: &'a Desk,
    pub confinement: Confinement,
}

impl Build<'_> {
    pub fn run(&self, compiler: Launch, folder: &Path) -> Result<()> {
        let finished = run_once(&compiler.confined(folder, self.confinement.clone()))?;
        if finished.status.success() {
            return Ok(());
        }
        let said = finished.errors + &finished.output;
        let is_error = |line: &&str| line.contains("error") || line.contains("undefined reference");
        let first = said.lines().find(is_error).or(said.lines().next()).unwrap_or_default();
        // Where the copy lies means nothing to the student.
        let (place, what) = first.split_at(first.find(": ").unwrap_or(0));
        let file = place.rsplit(['/', '\\']).next().unwrap_or(place);
        bail!("it does not compile: {}", printable(&format!("{file}{what}")))
    }
}
