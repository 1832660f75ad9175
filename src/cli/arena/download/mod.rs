//! A class as a teacher downloads it, sorted into each student's files.

mod naming;
mod unpacking;
mod wrapper;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use naming::Student;
use naming::{GRADESCOPE_INDEX, GradescopeIndex, Naming};
pub use unpacking::Allowance;
use unpacking::is_zip;
pub use wrapper::may_be_class;
use wrapper::{contents, may_be_work, wraps_class};

use super::submission::unnumbered;
use crate::cli::program::printable;
use crate::cli::say;

/// All that one student handed in.
pub struct HandIn {
    pub student: Student,
    uploads: Vec<Upload>,
}

struct Upload {
    path: PathBuf,
    /// Its name among the student's files. Empty for a folder that holds them.
    name: String,
}

/// `others` are the teacher's own files and folders, which may lie among the students'.
pub fn hand_ins(download: &Path, others: &[PathBuf], scratch: &Path) -> Result<Vec<HandIn>> {
    let read = || {
        let folder = class_folder(download, others, scratch)?;
        let hand_ins = sort_by_student(&folder, others)?;
        ensure!(
            hand_ins.iter().any(|hand_in| !hand_in.is_loose()),
            "it holds no submissions; give each student a folder or a zip of their own"
        );
        Ok(hand_ins)
    };
    read().with_context(|| download.display().to_string())
}

fn parts_of(folder: &Path, others: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let others: Vec<PathBuf> = others.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut parts = contents(folder)?;
    parts.retain(|part| !part.canonicalize().is_ok_and(|part| others.contains(&part)));
    Ok(parts)
}

/// The folder that the students lie in, within any zips and wrappers.
fn class_folder(download: &Path, others: &[PathBuf], scratch: &Path) -> Result<PathBuf> {
    let mut allowance = Allowance::DOWNLOAD;
    let mut unzipped = |zip: &Path| {
        let folder =
            tempfile::tempdir_in(scratch)?.keep().join(zip.file_stem().unwrap_or_default());
        allowance.unzip(zip, &folder).map(|()| folder)
    };
    let was_zipped = download.metadata()?.is_file();
    let mut folder = if was_zipped {
        unzipped(download).context("it is neither a folder nor a zip that can be unpacked")?
    } else {
        download.into()
    };
    loop {
        let mut parts = parts_of(&folder, others)?;
        parts.retain(|part| may_be_work(part));
        let [only] = &parts[..] else { return Ok(folder) };
        if Naming::of(only).is_some() || folder.join(GRADESCOPE_INDEX).exists() {
            return Ok(folder);
        }
        // A zip that cannot be unpacked is reported as a student's.
        let inside = if is_zip(only) { unzipped(only).ok() } else { Some(only.clone()) };
        match inside.filter(|inside| inside.is_dir() && wraps_class(inside, was_zipped)) {
            Some(inside) => folder = inside,
            None => return Ok(folder),
        }
    }
}

fn sort_by_student(folder: &Path, others: &[PathBuf]) -> Result<Vec<HandIn>> {
    let index = GradescopeIndex::of(folder)?;
    let mut uploads: BTreeMap<Student, Vec<Upload>> = BTreeMap::new();
    for path in parts_of(folder, others)? {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (student, name) = match Naming::of(&path) {
            Some(Naming::Upload { student, original }) => (student, original),
            Some(Naming::Remark) => continue,
            None if path.is_dir() => {
                let listed = index.as_ref().and_then(|index| index.student(&file_name));
                (listed.unwrap_or_else(|| Student::new(&file_name, "")), String::new())
            }
            None if is_zip(&path) => {
                (Student::new(&file_name[..file_name.len() - ".zip".len()], ""), file_name)
            }
            None if may_be_work(&path) => (Student::new(&file_name, ""), file_name),
            None => {
                if file_name != GRADESCOPE_INDEX {
                    say(format!(
                        "Skipping {}: a submission is a folder or a zip.",
                        printable(&file_name)
                    ));
                }
                continue;
            }
        };
        uploads.entry(student).or_default().push(Upload { path, name });
    }
    Ok(uploads.into_iter().map(|(student, uploads)| HandIn { student, uploads }).collect())
}

impl HandIn {
    /// Whether it is a file that lies among the students' folders, with nothing to say whose it is.
    fn is_loose(&self) -> bool {
        self.student.id.is_empty()
            && self.uploads.iter().all(|upload| upload.name == self.student.name)
    }

    /// Puts it all into `folder`, unpacked, and tells which zips could not be opened.
    pub fn gather(&self, folder: &Path) -> Result<Vec<String>> {
        ensure!(!self.is_loose(), "it needs to be in a folder or a zip of its own");
        fs::create_dir_all(folder)?;
        let mut allowance = Allowance::STUDENT;
        for (number, Upload { path, name }) in self.uploads.iter().enumerate() {
            // A helper must have its own name back to be imported, unless another upload has that name too.
            let restored = unnumbered(name);
            let rivals =
                self.uploads.iter().filter(|other| unnumbered(&other.name) == restored).count();
            let place = match rivals {
                1 => folder.join(restored),
                _ if folder.join(name).is_file() => {
                    folder.join(format!("upload {}", number + 1)).join(name)
                }
                _ => folder.join(name),
            };
            fs::create_dir_all(place.parent().unwrap_or(folder))?;
            allowance.copy(path, &place)?;
        }
        allowance.unzip_all_in(folder, 0)
    }
}
