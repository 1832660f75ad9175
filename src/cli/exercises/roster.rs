//! The students in a gradebook's export.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::cli::files::MEGABYTE;
use crate::world::Dice;

const MOST_BYTES: u64 = 10 * MEGABYTE;
const MOST_STUDENTS: usize = 5000;
const LONGEST_NAME: usize = 200;
/// Above the heading there may be a title.
const ROWS_SEARCHED: usize = 20;

// Headings, as `plain` leaves them.
const WHOLE_NAMES: &str = "student studentname name fullname names students";
const FIRST_NAMES: &str = "firstname givenname first forename vorname prénom nombre";
const LAST_NAMES: &str = "lastname surname familyname last nachname nom nomdefamille apellidos";
/// The first that a student has is theirs. A bare “ID” is last, since it may only count the rows.
const IDS: &str = "studentid sid idnumber sisuserid orgdefinedid studentnumber matrikelnummer identifier \
    sisloginid username emailaddress email id";
/// Rows of Canvas's and Google Classroom's that are nobody.
const NOBODIES: &str =
    "pointspossible studenttest teststudent points date classaverage total average";

#[derive(Debug, PartialEq)]
pub struct Student {
    pub name: String,
    /// It may be empty.
    pub id: String,
}

impl Student {
    /// What tells them from the rest. A spreadsheet may drop the zeros before a number.
    fn identity(&self) -> String {
        let text = if self.id.is_empty() { &self.name } else { self.id.trim_start_matches('0') };
        text.to_lowercase()
    }

    fn fingerprint(&self) -> u64 {
        crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(self.identity().as_bytes())
    }

    /// It depends on nobody else in the class.
    pub fn seed(&self, class_seed: u64) -> u32 {
        (Dice::new(Dice::new(class_seed).seed() ^ self.fingerprint()).seed() >> 32) as u32
    }

    pub fn caption(&self) -> String {
        if self.id.is_empty() || self.id == self.name {
            return self.name.clone();
        }
        format!("{} ({})", self.name, self.id)
    }

    pub fn file_name(&self) -> String {
        let words = self
            .name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem: String = words.collect_vec().join("-").chars().take(50).collect();
        format!("{stem}-{:08x}.html", self.fingerprint() as u32).trim_start_matches('-').into()
    }
}

pub fn read(path: &Path) -> Result<Vec<Student>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "a roster is at most {} MB", MOST_BYTES / MEGABYTE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    students(&detector.guess(None, Utf8Detection::Allow).decode(&bytes).0)
}

/// A student, and the line that they are on.
type Listed = (usize, Student);

fn students(text: &str) -> Result<Vec<Student>> {
    ensure!(!text.contains('\0'), "it is not text; export the gradebook as CSV");
    let text = text.nfc().collect::<String>().replace("\r\n", "\n").replace('\r', "\n");
    let tables =
        [b'\t', b';', b','].into_iter().filter_map(|delimiter| Table::find(&text, delimiter));
    let listed = match tables.max_by_key(|table| table.heading.len()) {
        Some(table) => table.students()?,
        None => plain_list(&text)?,
    };
    let (mut students, mut seen) = (Vec::new(), HashMap::new());
    for (line, student) in listed {
        let is_a_name = student.name.chars().chain(student.id.chars()).count() <= LONGEST_NAME;
        ensure!(is_a_name, "line {line} is too long to be a student; is a quote left open?");
        match seen.insert(student.identity(), (line, student.name.clone())) {
            None => students.push(student),
            // Someone in two sections is listed twice.
            Some((_, name)) if name == student.name && !student.id.is_empty() => {}
            Some((first, _)) => bail!(
                "lines {first} and {line} are both “{}”; give each student an ID of their own",
                if student.id.is_empty() { student.name } else { student.id }
            ),
        }
    }
    ensure!(!students.is_empty(), "it lists no students");
    ensure!(students.len() <= MOST_STUDENTS, "a roster lists at most {MOST_STUDENTS} students");
    Ok(students)
}

fn plain_list(text: &str) -> Result<Vec<Listed>> {
    let mut listed = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let name =
            tidy(text.trim_matches(|edge: char| edge.is_whitespace() || "\",;".contains(edge)));
        let is_a_row = text.trim().contains('\t')
            || name.contains([';', '"'])
            || name.matches(',').count() > 1
            || name.contains(',')
                && name.contains(|letter: char| letter.is_ascii_digit() || letter == '@');
        ensure!(
            !is_a_row,
            "line {line} has several columns, but no heading says which is the name; head one “Name”, or two “First name” and “Last name”"
        );
        listed.extend((!name.is_empty()).then_some((line, Student { name, id: String::new() })));
    }
    Ok(listed)
}

struct Table<'a> {
    /// As `plain` leaves them.
    heading: Vec<String>,
    delimiter: u8,
    /// Those under the heading.
    rows: csv::StringRecordsIntoIter<&'a [u8]>,
}

impl<'a> Table<'a> {
    fn find(text: &'a str, delimiter: u8) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        let mut rows = reader.from_reader(text.as_bytes()).into_records();
        let names_someone = |cell: &String| {
            [WHOLE_NAMES, LAST_NAMES, IDS].iter().any(|names| is_among(cell, names))
        };
        let tops = rows.by_ref().take(ROWS_SEARCHED).flatten();
        let heading = tops
            .map(|row| row.iter().map(plain).collect_vec())
            .find(|row| row.iter().any(names_someone))?;
        Some(Self { heading, delimiter, rows })
    }

    fn students(self) -> Result<Vec<Listed>> {
        let Self { heading, delimiter, rows } = self;
        let mut listed = Vec::new();
        for row in rows {
            let row = row?;
            let line = row.position().map_or(0, |at| at.line() as usize);
            let cell = |names: &str| {
                let columns = names
                    .split_whitespace()
                    .filter_map(|name| heading.iter().position(|cell| cell == name));
                columns.filter_map(|column| row.get(column)).map(tidy).find(|cell| !cell.is_empty())
            };
            let id = cell(IDS).unwrap_or_default();
            let name = match (cell(FIRST_NAMES), cell(LAST_NAMES), cell(WHOLE_NAMES)) {
                (Some(first), Some(last), _) => format!("{first} {last}"),
                // Under one heading, “Last, First” is one name.
                _ if heading.len() == 1 => {
                    tidy(&row.iter().join(&char::from(delimiter).to_string()))
                }
                (first, last, whole) => whole.or(last).or(first).unwrap_or(id.clone()),
            };
            let is_heading = row.iter().map(plain).eq(heading.iter().cloned());
            if !name.is_empty() && !is_heading && !is_among(&plain(&name), NOBODIES) {
                listed.push((line, Student { name, id }));
            }
        }
        Ok(listed)
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// Only its letters and digits, in lower case.
fn plain(cell: &str) -> String {
    cell.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

fn tidy(cell: &str) -> String {
    cell.replace(['\u{feff}', '\u{200b}'], "").split_whitespace().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captions(text: &str) -> Vec<String> {
        students(text).unwrap().iter().map(Student::caption).collect()
    }

    #[test]
    fn each_gradebooks_export_lists_its_students_and_nobody_else() {
        let canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n\
            \"Vole, Ada\",7,s100,av,A,9\n\"Vole, Ada\",7,s100,av,B,9\n\"Student, Test\",9,,f00,A,\n";
        assert_eq!(captions(canvas), ["Vole, Ada (s100)"]);
        let moodle = "Class of 2027;;;\r\n\"First name\";Surname;\"ID number\";\"Email address\"\r\nÉlo;Newt;;en@example.org\r\n;;;\r\n";
        assert_eq!(captions(moodle), ["Élo Newt (en@example.org)"]);
        let blackboard =
            "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\nVole\tAda\tav\t0042\n";
        assert_eq!(captions(blackboard), ["Ada Vole (0042)"]);
        assert_eq!(captions("identifier,github_username,github_id,name\nav,vole,3,\n"), ["av"]);
        for list in [
            "Vole, Ada\n\n  Élo  Newt\n",
            "Name\nVole, Ada\nE\u{301}lo Newt",
            "\"Vole, Ada\"\rÉlo Newt",
        ] {
            assert_eq!(captions(list), ["Vole, Ada", "Élo Newt"], "{list}");
        }
    }

    #[test]
    fn a_roster_that_could_be_misread_is_refused_with_its_cause() {
        for (text, cause) in [
            ("Ada Vole\nada vole\n", "lines 1 and 2 are both"),
            ("Name,SID\nAda Vole,1\nÉlo Newt,01\n", "lines 2 and 3 are both"),
            ("Ada Vole,42\n", "no heading says which"),
            ("Name,SID\n", "no students"),
            ("PK\x03\x04\0", "not text"),
        ] {
            assert!(students(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded(3000))]

        #[test]
        fn any_text_is_refused_or_gives_each_student_a_plain_file_of_their_own(
            text in "(Name|SID|Last name|[,;\t\"\r\n]|[ab0 ./\\\\é=]{1,3}){0,24}"
        ) {
            let files = students(&text).iter().flatten().map(Student::file_name).collect_vec();
            assert!(files.iter().all_unique());
            let is_plain = |stem: &str| stem.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
            assert!(files.iter().all(|file| file.strip_suffix(".html").is_some_and(is_plain)));
        }
    }
}
