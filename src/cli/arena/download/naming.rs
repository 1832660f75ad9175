//! Who a file or folder is from, by the way that each site names them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use yaml_rust2::{Yaml, YamlLoader};

use crate::cli::files;
use crate::cli::program::printable;

pub const GRADESCOPE_INDEX: &str = "submission_metadata.yml";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// Empty, as `is_late` is `None`, where the download does not say.
    pub id: String,
    pub is_late: Option<bool>,
    /// A fingerprint of what they handed in, once that has been unpacked.
    pub work: String,
}

pub enum Naming {
    Upload {
        student: Student,
        /// What they called it. A folder of their files has no such name.
        original: String,
    },
    /// Moodle's folder for a comment or a typed answer.
    Remark,
}

impl Student {
    pub fn new(name: &str, id: &str) -> Self {
        // macOS spells an accented letter as two.
        Self {
            name: printable(name).nfc().collect(),
            id: printable(id),
            is_late: None,
            work: String::new(),
        }
    }
}

impl Naming {
    /// `None` if it is named in neither Canvas's way nor Moodle's.
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy();
        in_moodle(&name).or_else(|| in_canvas(&name).filter(|_| path.is_file()))
    }
}

/// `Full Name_id_assignsubmission_file_`, and the file's name too if it was not put in a folder.
fn in_moodle(name: &str) -> Option<Naming> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = owner.rsplit_once('_')?;
    Some(match rest.strip_prefix("file") {
        Some(original) => Naming::Upload {
            student: Student::new(name, id),
            original: original.strip_prefix('_').unwrap_or(original).into(),
        },
        None => Naming::Remark,
    })
}

/// `name[_LATE]_userid_fileid_original`. A link or a typed answer has no file id.
fn in_canvas(name: &str) -> Option<Naming> {
    let fields: Vec<&str> = name.split('_').collect();
    let is_number = |field: &str| !field.is_empty() && field.chars().all(|c| c.is_ascii_digit());
    let (owner, rest) = fields.split_at(1 + fields[1..].iter().position(|field| is_number(field))?);
    let (id, original) = match rest {
        [id, typed @ ("link.html" | "text.html")] => (id, typed.to_string()),
        [id, file_id, original @ ..] if is_number(file_id) && !original.is_empty() => {
            (id, original.join("_"))
        }
        _ => return None,
    };
    let is_late = owner.len() > 1 && owner[owner.len() - 1].eq_ignore_ascii_case("late");
    let name = owner[..owner.len() - usize::from(is_late)].join("_");
    let student = Student { is_late: Some(is_late), ..Student::new(&name, id) };
    Some(Naming::Upload { student, original })
}

/// Gradescope's list of who handed in each `submission_N`.
pub struct GradescopeIndex(Yaml);

impl GradescopeIndex {
    pub fn of(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(GRADESCOPE_INDEX);
        let read = || {
            anyhow::Ok(
                YamlLoader::load_from_str(&files::decoded(&fs::read(&path)?))?.pop().map(Self),
            )
        };
        if path.exists() { read().context(GRADESCOPE_INDEX) } else { Ok(None) }
    }

    /// A group is one student, with all of their names.
    pub fn student(&self, folder: &str) -> Option<Student> {
        let submitters = self.0[folder][":submitters"].as_vec().filter(|all| !all.is_empty())?;
        let text = |value: &Yaml| match value {
            Yaml::Integer(number) => Some(number.to_string()),
            other => other.as_str().filter(|text| !text.is_empty()).map(String::from),
        };
        let name = |one: &Yaml| text(&one[":name"]).unwrap_or(folder.into());
        let id = |one: &Yaml| {
            text(&one[":sid"]).or_else(|| text(&one[":email"])).unwrap_or(folder.into())
        };
        let group = submitters.iter().sorted_by_key(|one| name(one));
        Some(Student::new(&group.clone().map(name).join(" & "), &group.map(id).join(" & ")))
    }
}
