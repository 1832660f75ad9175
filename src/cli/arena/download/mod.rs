//! A class as a teacher downloads it, sorted into each student's files.

mod naming;
mod unpacking;
mod wrapper;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
pub use naming::Student;
use naming::{GRADESCOPE_INDEX, GradescopeIndex, Naming};
pub use unpacking::Allowance;
use unpacking::is_zip;
use wrapper::{
    LoneFolder, contents, is_named_as_batch, is_named_as_part, is_plainly_class, may_be_work,
};

use super::submission::unnumbered;
use crate::cli::program::printable;
use crate::cli::say;

/// All that one student handed in.
pub struct HandIn {
    pub student: Student,
    uploads: Vec<Upload>,
    /// Whether it is all that the download holds, and might be a folder of students.
    may_be_class: bool,
}

struct Upload {
    path: PathBuf,
    /// Its name among the student's files. Empty for a folder that holds them.
    name: String,
}

/// `others` are the teacher's own files and folders, which may lie among the students'.
pub fn hand_ins(download: &Path, others: &[PathBuf], scratch: &Path) -> Result<Vec<HandIn>> {
    let read = || {
        let mut unpacker = Unpacker { scratch, allowance: Allowance::DOWNLOAD };
        let (parts, may_be_class) = match Naming::of(download) {
            Some(_) => (vec![download.into()], false),
            None => class_parts(download, others, &mut unpacker)?,
        };
        let mut hand_ins = sort_by_student(parts, &mut unpacker)?;
        // In a folder that is named as a class, `uci-python` is a student and not a part of one's work.
        let is_part = |hand_in: &HandIn| {
            !is_named_as_batch(download)
                && hand_in.uploads.iter().all(|upload| is_named_as_part(&upload.path))
        };
        ensure!(
            hand_ins.iter().any(|hand_in| !hand_in.student.id.is_empty()
                || !hand_in.is_loose() && !is_part(hand_in)),
            "it holds no students, and may be one student’s files; put each student’s folder or zip into one folder, and name that"
        );
        hand_ins.iter_mut().for_each(|hand_in| hand_in.may_be_class = may_be_class);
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

struct Unpacker<'a> {
    scratch: &'a Path,
    allowance: Allowance,
}

impl Unpacker<'_> {
    fn unzipped(&mut self, zip: &Path) -> Result<PathBuf> {
        let folder =
            tempfile::tempdir_in(self.scratch)?.keep().join(zip.file_stem().unwrap_or_default());
        self.allowance.unzip(zip, &folder).map(|()| folder)
    }

    /// A zip that cannot be unpacked is left to be reported as a student's.
    fn as_folder(&mut self, path: &Path) -> Option<PathBuf> {
        if is_zip(path) {
            self.unzipped(path).ok()
        } else {
            Some(path.to_owned()).filter(|path| path.is_dir())
        }
    }
}

/// What lies within any zips and wrappers, and whether that is a lone folder that may be another wrapper.
fn class_parts(
    download: &Path,
    others: &[PathBuf],
    unpacker: &mut Unpacker,
) -> Result<(Vec<PathBuf>, bool)> {
    let mut folder = if download.metadata()?.is_file() {
        unpacker
            .unzipped(download)
            .context("it is neither a folder nor a zip that can be unpacked")?
    } else {
        download.into()
    };
    loop {
        let parts = parts_of(&folder, others)?;
        let only = parts.iter().filter(|part| may_be_work(part)).exactly_one().ok();
        let only = only
            .filter(|only| Naming::of(only).is_none() && !folder.join(GRADESCOPE_INDEX).exists());
        let Some(inside) = only.and_then(|only| unpacker.as_folder(only)) else {
            return Ok((parts, false));
        };
        match LoneFolder::of(&inside) {
            LoneFolder::Class => folder = inside,
            verdict => return Ok((parts, verdict == LoneFolder::Unsure)),
        }
    }
}

fn sort_by_student(mut parts: Vec<PathBuf>, unpacker: &mut Unpacker) -> Result<Vec<HandIn>> {
    let mut indexes: BTreeMap<PathBuf, Option<GradescopeIndex>> = BTreeMap::new();
    let mut hand_ins: BTreeMap<(String, String), HandIn> = BTreeMap::new();
    while let Some(path) = parts.pop() {
        // A second download, or a folder of late work, may lie among the students.
        let may_be_batch = Naming::of(&path).is_none()
            && (path.is_dir()
                || path
                    .file_name()
                    .is_some_and(|name| name.to_string_lossy().contains("submissions")));
        if may_be_batch
            && let Some(batch) = unpacker.as_folder(&path).filter(|batch| is_plainly_class(batch))
        {
            parts.extend(contents(&batch)?);
            continue;
        }
        let folder = path.parent().unwrap_or(&path);
        if !indexes.contains_key(folder) {
            indexes.insert(folder.into(), GradescopeIndex::of(folder)?);
        }
        let index = &indexes[folder];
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
        let (key, is_late) = ((student.name.clone(), student.id.clone()), student.is_late);
        let hand_in = hand_ins.entry(key).or_insert(HandIn {
            student,
            uploads: Vec::new(),
            may_be_class: false,
        });
        hand_in.student.is_late = hand_in.student.is_late.max(is_late);
        hand_in.uploads.push(Upload { path, name });
    }
    Ok(hand_ins.into_values().collect())
}

impl HandIn {
    /// Whether it is a file that lies among the students' folders, with nothing to say whose it is.
    fn is_loose(&self) -> bool {
        self.student.id.is_empty()
            && self.uploads.iter().all(|upload| upload.name == self.student.name)
    }

    /// Puts it all into `folder`, unpacked. Tells why an agent found there may not be the one to mark.
    pub fn gather(&self, folder: &Path) -> Result<Vec<String>> {
        ensure!(!self.is_loose(), "it needs to be in a folder or a zip of its own");
        // A file gets its own name back, to be imported by. If it came twice, there are two versions of the whole.
        let in_order =
            self.uploads.iter().sorted_by_key(|upload| (upload.name.len(), &upload.name));
        let by_name = in_order.into_group_map_by(|upload| unnumbered(&upload.name));
        let versions = by_name.values().map(Vec::len).max().unwrap_or(1);
        let mut allowance = Allowance::STUDENT;
        for version in 0..versions {
            let place = if versions == 1 {
                folder.into()
            } else {
                folder.join(format!("upload {}", version + 1))
            };
            fs::create_dir_all(&place)?;
            for (name, uploads) in &by_name {
                allowance.copy(&uploads[version.min(uploads.len() - 1)].path, &place.join(name))?;
            }
        }
        let mut doubts = allowance.unzip_all_in(folder, 0)?;
        doubts.extend(self.may_be_class.then(|| {
            "this folder may be the whole class, in which case give it as --submissions".into()
        }));
        Ok(doubts)
    }
}
