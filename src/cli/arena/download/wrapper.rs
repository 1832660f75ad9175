//! Telling a folder that holds the whole class from that of a class's only student.

use std::path::{Path, PathBuf};

use super::naming::{GRADESCOPE_INDEX, Naming};
use super::unpacking::is_zip;
use crate::cli::arena::submission::{holds_work, is_source};
use crate::cli::files;

/// One student may well hand in two versions, but seldom this many.
const SURELY_A_CLASS: usize = 3;

/// Without clutter, in the order of their names.
pub fn contents(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| !files::is_clutter(path));
    paths.sort();
    Ok(paths)
}

/// Whether it may be somebody's work, and not a note that lies beside it.
pub fn may_be_work(path: &Path) -> bool {
    path.is_dir() || is_source(path) || files::is_archive(path) || Naming::of(path).is_some()
}

/// `folder` is all that the download holds. In doubt it is a student's: one with two agents gets no
/// mark, where the parts of one submission taken for students would each get one.
pub fn wraps_class(folder: &Path, was_zipped: bool) -> bool {
    let mut parts = contents(folder).unwrap_or_default();
    parts.retain(|part| may_be_work(part));
    let is_clone = |folder: &Path| folder.join(".git").exists();
    if folder.join(GRADESCOPE_INDEX).exists() || parts.iter().any(|part| Naming::of(part).is_some())
    {
        return true;
    } else if Naming::of(folder).is_some() || is_clone(folder) || holds_agent_itself(&parts) {
        return false;
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if name == "class" || name.contains("submissions") || parts.iter().any(|part| is_clone(part)) {
        return true;
    } else if let [only] = &parts[..] {
        return only.is_dir() && wraps_class(only, was_zipped);
    }
    // GitHub Classroom names each clone after the assignment.
    let assignment = format!("{}-", name.split('-').next().unwrap_or_default());
    let is_named_alike = parts.iter().all(|part| {
        part.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
            .starts_with(&assignment)
    });
    let works =
        parts.iter().filter(|part| is_zip(part) || holds_work(part)).take(SURELY_A_CLASS).count();
    works == SURELY_A_CLASS || works > 1 && (was_zipped || is_named_alike)
}

pub fn may_be_class(folder: &Path) -> bool {
    let parts = contents(folder).unwrap_or_default();
    !holds_agent_itself(&parts) && parts.iter().filter(|part| holds_work(part)).count() > 1
}

fn holds_agent_itself(parts: &[PathBuf]) -> bool {
    parts.iter().any(|part| part.is_file() && holds_work(part))
}
