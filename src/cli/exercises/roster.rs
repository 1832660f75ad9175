//! The students in a gradebook's export.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::student::Student;
use crate::cli::files::MEGABYTE;

const MOST_BYTES: u64 = 10 * MEGABYTE;
const MOST_STUDENTS: usize = 5000;
const LONGEST_NAME: usize = 200;
/// Above the heading there may be a title.
const ROWS_SEARCHED: usize = 20;

// Headings, as `plain` leaves them.
const WHOLE_NAMES: &str = "studentname fullname name student names students";
const FIRST_NAMES: &str = "firstname givenname first forename vorname prénom nombre";
const LAST_NAMES: &str = "lastname surname familyname last nachname nom nomdefamille apellidos";
/// The first that a student has is theirs. A bare “ID” is last, since it may only count the rows.
const IDS: &str = "studentid sid idnumber sisuserid orgdefinedid studentnumber studentno matrikelnummer identifier \
    sisloginid username emailaddress email id";
/// Rows of Canvas's and Google Classroom's that are nobody.
const NOBODIES: &str =
    "pointspossible studenttest teststudent points date classaverage total average";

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
    let listed =
        match tables.max_by_key(|table| (known_headings(&table.heading), table.heading.len())) {
            Some(table) => table.students()?,
            None => plain_list(&text)?,
        };
    let (mut students, mut seen) = (Vec::new(), HashMap::new());
    for (line, student) in listed {
        let is_a_name = student.name.chars().chain(student.id.chars()).count() <= LONGEST_NAME;
        ensure!(is_a_name, "line {line} is too long to be a student");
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
        listed.extend(
            (!plain(&name).is_empty()).then_some((line, Student { name, id: String::new() })),
        );
    }
    Ok(listed)
}

struct Table {
    /// As `plain` leaves them.
    heading: Vec<String>,
    delimiter: u8,
    /// Those under the heading.
    rows: Vec<csv::StringRecord>,
}

impl Table {
    fn find(text: &str, delimiter: u8) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        let mut rows = reader.from_reader(text.as_bytes()).into_records().flatten().collect_vec();
        let tops = rows.iter().take(ROWS_SEARCHED).map(|row| row.iter().map(plain).collect_vec());
        // One word such as “Sid” or “Email” further down is more likely a name or a remark.
        let is_heading = |(at, row): &(usize, Vec<String>)| {
            // “Last” is a surname too.
            if row.iter().any(|cell| cell == "last")
                && !row.iter().any(|cell| is_among(cell, FIRST_NAMES))
            {
                return false;
            }
            known_headings(row) > 1
                || row.iter().any(|cell| is_among(cell, WHOLE_NAMES))
                || *at == 0
                    && row
                        .first()
                        .is_some_and(|cell| is_among(cell, IDS) || is_among(cell, LAST_NAMES))
        };
        let (at, heading) = tops
            .enumerate()
            .filter(is_heading)
            .max_by_key(|(at, row)| (known_headings(row), Reverse(*at)))?;
        Some(Self { heading, delimiter, rows: rows.split_off(at + 1) })
    }

    /// The first that `row` has under one of these headings. A dash or “N/A” is nothing.
    fn cell<'a>(&self, row: &'a csv::StringRecord, headings: &str) -> Option<&'a str> {
        let column = |name: &str| self.heading.iter().position(|cell| cell == name);
        let mut cells = headings.split_whitespace().filter_map(|name| row.get(column(name)?));
        let is_id = headings == IDS;
        cells.find(|cell| !(plain(cell).is_empty() || is_id && plain(cell) == "na"))
    }

    fn name(&self, row: &csv::StringRecord) -> Option<String> {
        if self.heading.len() == 1 {
            // “Last, First” is then one name.
            return Some(row.iter().join(&char::from(self.delimiter).to_string()));
        }
        let [first, last, whole] =
            [FIRST_NAMES, LAST_NAMES, WHOLE_NAMES].map(|names| self.cell(row, names));
        Some(match (first, last, whole) {
            (Some(first), Some(last), _) => format!("{first} {last}"),
            // In German, “Name” is the last name.
            (Some(first), None, Some(last)) if !last.contains(first.trim()) => {
                format!("{first} {last}")
            }
            _ => whole.or(last).or(first).or(self.cell(row, IDS))?.into(),
        })
    }

    fn students(self) -> Result<Vec<Listed>> {
        let mut listed = Vec::new();
        for row in &self.rows {
            let line = row.position().map_or(0, |at| at.line() as usize);
            let (name, id) =
                (self.name(row).unwrap_or_default(), self.cell(row, IDS).unwrap_or_default());
            let runs_on = |cell: &str| cell.trim().contains('\n');
            let is_cut_short = row.len() < self.heading.len() && row.iter().any(runs_on);
            ensure!(
                !(runs_on(&name) || runs_on(id) || is_cut_short),
                "line {line} runs on into the next; is a quote left open?"
            );
            let is_heading = row.iter().map(plain).eq(self.heading.iter().cloned());
            if !plain(&name).is_empty() && !is_heading && !is_among(&plain(&name), NOBODIES) {
                listed.push((line, Student { name: tidy(&name), id: tidy(id) }));
            }
        }
        Ok(listed)
    }
}

fn known_headings(row: &[String]) -> usize {
    let is_known = |cell: &&String| {
        [WHOLE_NAMES, FIRST_NAMES, LAST_NAMES, IDS].iter().any(|names| is_among(cell, names))
    };
    row.iter().filter(is_known).count()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// Only its letters and digits, in lower case.
fn plain(cell: &str) -> String {
    cell.to_lowercase().replace('#', "number").replace(|letter: char| !letter.is_alphanumeric(), "")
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
        for (text, expected) in [
            ("Student #,Student Name\n1001,Ada Vole\n-,-\n", &["Ada Vole (1001)"][..]),
            ("Students\nEmail,x@example.org\nName,SID\nAda,7\n", &["Ada (7)"]),
            ("Vorname;Name;Matrikelnummer\nAda;Vole;7\n", &["Ada Vole (7)"]),
            (
                "Name,SID,Email\nBo,-,a@example.org\nBo,N/A,b@example.org\n",
                &["Bo (a@example.org)", "Bo (b@example.org)"],
            ),
            ("ID,Name\n1,Wei\n2,Wei\n", &["Wei (1)", "Wei (2)"]),
            ("Last, Jo\nLast, Sid\nVole, Ada\n", &["Last, Jo", "Last, Sid", "Vole, Ada"]),
            ("Last,First\nLast,Jo\n", &["Jo Last"]),
            ("Newt, Sid\nVole, Ada\n", &["Newt, Sid", "Vole, Ada"]),
        ] {
            assert_eq!(captions(text), expected, "{text}");
        }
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
            ("Name,SID\nAda Vole,1042.0\nÉlo Newt,01042\n", "lines 2 and 3 are both"),
            ("Ada Vole,42\n", "no heading says which"),
            ("Name,SID\n\"Ada,7\nBo,8\n", "quote left open"),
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
