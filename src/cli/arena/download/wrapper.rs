//! Telling a folder that holds the whole class from that of a class's only student.

use std::io;
use std::path::{Path, PathBuf};

use super::naming::{GRADESCOPE_INDEX, Naming};
use super::unpacking::is_zip;
use crate::cli::arena::submission::{holds_work, is_source};
use crate::cli::files;

/// What students call the parts and versions of their work.
const PARTS: &str = "src source code bin build doc docs report data lib test tests worlds images python java cpp shell \
                     draft final old v version try attempt";

#[derive(PartialEq)]
pub enum LoneFolder {
    Class,
    Student,
    /// One of its folders has an agent, and the others may be students who have none.
    Unsure,
}

/// Without clutter, in the order of their names.
pub fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !files::is_clutter(path));
    paths.sort();
    Ok(paths)
}

/// Whether it may be somebody's work, and not a note that lies beside it.
pub fn may_be_work(path: &Path) -> bool {
    path.is_dir() || is_source(path) || files::is_archive(path)
}

/// `src`, `v2` or `Wumpus_World_Python_Shell`.
pub fn is_named_as_part(path: &Path) -> bool {
    let name = name_of(path);
    let last_word = name
        .trim_end_matches(".zip")
        .rsplit(|c: char| !c.is_alphabetic())
        .find(|word| !word.is_empty());
    PARTS.split_whitespace().any(|part| last_word == Some(part))
}

/// `class`, `late` or `section 2`.
pub fn is_named_as_batch(folder: &Path) -> bool {
    let name = name_of(folder);
    ["class", "late"].contains(&&name[..])
        || name.starts_with("section")
        || name.contains("submissions")
}

/// Whether it is a site's download, or is named as a batch of work is.
pub fn is_plainly_class(folder: &Path) -> bool {
    let parts = work_in(folder);
    let is_from_site = folder.join(GRADESCOPE_INDEX).exists()
        || parts.iter().any(|part| Naming::of(part).is_some());
    Naming::of(folder).is_none()
        && (is_from_site || is_named_as_batch(folder) && !is_plainly_student(folder, &parts))
}

fn is_plainly_student(folder: &Path, parts: &[PathBuf]) -> bool {
    let named_as_parts = parts.iter().filter(|part| is_named_as_part(part)).count();
    is_clone(folder)
        || 2 * named_as_parts >= parts.len()
        || parts.iter().any(|part| part.is_file() && holds_work(part))
}

fn is_clone(folder: &Path) -> bool {
    folder.join(".git").exists()
}

fn work_in(folder: &Path) -> Vec<PathBuf> {
    contents(folder).unwrap_or_default().into_iter().filter(|part| may_be_work(part)).collect()
}

impl LoneFolder {
    pub fn of(folder: &Path) -> Self {
        let parts = work_in(folder);
        let works = parts.iter().filter(|part| is_zip(part) || holds_work(part)).take(2).count();
        match &parts[..] {
            _ if is_plainly_class(folder) => Self::Class,
            _ if is_plainly_student(folder, &parts) => Self::Student,
            _ if parts.iter().any(|part| is_clone(part)) => Self::Class,
            [only] if only.is_dir() && Self::of(only) == Self::Class => Self::Class,
            [_] => Self::Student,
            _ if works == 2 => Self::Class,
            _ => Self::Unsure,
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
