//! `--choose`, by which the teacher says which of a student's agents is to be marked.

use std::convert::Infallible;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

#[derive(Clone)]
pub struct Choice {
    /// A name or an id. Without one, it is for everybody who has several agents.
    pub student: Option<String>,
    file: String,
}

impl FromStr for Choice {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let (student, file) = match text.split_once('=') {
            Some((student, file)) => (Some(student.trim().into()), file),
            None => (None, text),
        };
        Ok(Self { student, file: file.trim().replace('\\', "/") })
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let student =
            self.student.as_ref().map(|student| format!("{student}=")).unwrap_or_default();
        write!(out, "--choose \"{student}{}\"", self.file)
    }
}

impl Choice {
    /// The file with just its path if there is one, and otherwise all whose path holds it.
    pub fn among<'a, T>(&self, all: &[&'a T], file_of: impl Fn(&T) -> String) -> Vec<&'a T> {
        let holds =
            |one: &&T| Path::new(&file_of(one)).ancestors().any(|part| part.ends_with(&self.file));
        match all.iter().find(|one| file_of(one) == self.file) {
            Some(exact) => vec![exact],
            None => all.iter().copied().filter(holds).collect(),
        }
    }
}
