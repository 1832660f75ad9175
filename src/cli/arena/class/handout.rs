//! The folder that marks and feedback are written into.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::comparison::Comparison;
use super::page::{self, Assignment};
use super::sheet::Sheet;
use crate::cli::arena::standing::Grading;
use crate::cli::files;

pub const MARKS: &str = "marks.csv";

pub struct Handout<'a> {
    folder: PathBuf,
    assignment: Assignment<'a>,
    /// Two runs at once would each write a sheet without the other's marks.
    _lock: File,
}

impl<'a> Handout<'a> {
    /// With the marks that it holds already.
    pub fn open(
        folder: &Path,
        download: &Path,
        assignment: Assignment<'a>,
    ) -> Result<(Self, Sheet)> {
        ensure!(
            !path::absolute(folder)?.starts_with(path::absolute(download)?),
            "{} would be taken for a student next time; put --out beside the submissions",
            folder.display()
        );
        let lock =
            fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".marks.lock")));
        let lock = lock.with_context(|| folder.display().to_string())?;
        // A network drive may have no locks at all.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another run is writing to {}; wait for it to end", folder.display());
        }
        let marks = folder.join(MARKS);
        files::check_writable(&marks)?;
        let read = || {
            let sheet = match fs::read(&marks) {
                Err(error) if error.kind() == ErrorKind::NotFound => Sheet::default(),
                bytes => Sheet::read(&bytes?)?,
            };
            sheet.check(assignment.terms).map(|()| sheet)
        };
        let sheet = read().map_err(|cause| {
            anyhow!("{} is left as it is: {cause:#}. Grade as before to add to it, or give --out another folder", marks.display())
        })?;
        Ok((Self { folder: folder.into(), assignment, _lock: lock }, sheet))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn write_sheet(&self, sheet: &Sheet) -> Result<()> {
        files::replace(&self.folder.join(MARKS), sheet.to_csv()?)
    }

    pub fn write_page(
        &self,
        grading: &Grading,
        page: Option<&str>,
        comparison: &Comparison,
    ) -> Result<()> {
        let Some(name) = page else { return Ok(()) };
        files::replace(
            &self.folder.join(name),
            page::feedback(grading, self.assignment, comparison),
        )
    }
}
