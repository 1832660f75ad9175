//! `marks.csv`, into which each run merges its students. What a teacher has added to it is kept.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::cli::arena::download::Student;
use crate::cli::arena::standing::Grading;
use crate::cli::arena::terms::Terms;
use crate::cli::spreadsheet::{self, inert};

const VERSION: u32 = 2;
/// Those of version 1 keep their places.
const COLUMNS: [&str; 22] = [
    "student",
    "mean",
    "deviation",
    "games",
    "wins",
    "deaths",
    "stopped",
    "forfeits",
    "costliest_habit",
    "file",
    "note",
    "problem",
    "v",
    "id",
    "late",
    "rules",
    "same_moves_as",
    "page",
    "settings",
    "moves",
    "dealt_from",
    "hand_ins",
];
/// With a word first, so that a spreadsheet does not round it.
const BEFORE_SEED: &str = "seed ";
/// A spreadsheet saves with the one that its language uses.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const LONGEST_PAGE_NAME: usize = 60;

type Row = Vec<String>;

#[derive(Clone)]
pub struct Sheet {
    heading: Row,
    /// Each is as long as the heading.
    rows: Vec<Row>,
    delimiter: u8,
    /// The row of each student of this run. A new one is blank, and left out, until they have a result.
    seats: BTreeMap<Student, usize>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            heading: COLUMNS.map(String::from).into(),
            rows: Vec::new(),
            delimiter: b',',
            seats: BTreeMap::new(),
        }
    }
}

impl Sheet {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        ensure!(
            !is_garbled,
            "it is not in UTF-8, so its names would be garbled; save it as “CSV UTF-8”"
        );
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let mut sheet = DELIMITERS
            .into_iter()
            .filter_map(|delimiter| Self::parse(&text, delimiter))
            .find(|sheet| {
                ["student", "mean", "v"].iter().all(|column| sheet.place(column).is_some())
            })
            .context("it is no sheet of marks: its first line must name student, mean and v")?;
        for column in COLUMNS {
            if sheet.place(column).is_none() {
                sheet.heading.push(column.into());
            }
        }
        sheet.rows.iter_mut().for_each(|row| row.resize(sheet.heading.len(), String::new()));
        Ok(sheet)
    }

    fn parse(text: &str, delimiter: u8) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let rows: Vec<Row> = reader.into_deserialize().try_collect().ok()?;
        let width = rows.iter().map(Row::len).max()?;
        let mut rows = rows.into_iter().filter(|row| is_filled(row) && !row[0].starts_with("sep="));
        let mut heading = rows.next()?;
        heading.resize(width, String::new());
        Some(Self { heading, rows: rows.collect(), delimiter, seats: BTreeMap::new() })
    }

    /// Marks that were given on other terms cannot stand beside new ones.
    pub fn check(&self, terms: &Terms) -> Result<()> {
        for row in self.rows.iter().filter(|row| !self.cell(row, "mean").is_empty()) {
            match self.cell(row, "v").parse::<u32>() {
                Ok(..VERSION) => bail!(
                    "it is from an earlier version, which did not note the rules and the worlds"
                ),
                Ok(VERSION) => ensure!(
                    self.cell(row, "settings") == terms.fingerprint,
                    "its marks were given with other worlds, rules, tries or seed ({} games; {})",
                    self.cell(row, "games"),
                    self.cell(row, "rules")
                ),
                Ok(_) => bail!("it is from a later version of this program"),
                // It is the teacher's own row.
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// That under which its marks were given.
    pub fn seed(&self) -> Option<u64> {
        let seed_of = |row| self.cell(row, "dealt_from").strip_prefix(BEFORE_SEED)?.parse().ok();
        self.rows.iter().find_map(seed_of)
    }

    /// Returns the name of the student's page, if that is to be written.
    pub fn enter(&mut self, grading: &Grading, terms: &Terms) -> Option<String> {
        let student = grading.player.student()?;
        let at = self.seats[student];
        let (standing, failure) = (grading.standing(), grading.result.as_ref().err());
        let is_new_work = self.add_hand_in(at, student);
        if let Some(failure) = failure
            && !self.cell(&self.rows[at], "mean").is_empty()
        {
            if is_new_work {
                let note = self.cell(&self.rows[at], "note");
                let news = format!("later work has no mark: {}", failure.cause);
                let notes = [note, &news].into_iter().filter(|note| !note.is_empty()).join("; ");
                self.set(at, "note", notes);
            }
            return None;
        }
        let is_students_doing = !failure.is_some_and(|failure| failure.is_machines_fault);
        let page = is_students_doing.then(|| self.page_for(at, student));
        let cells = [
            ("student", Some(inert(&student.name))),
            ("mean", standing.map(|standing| format!("{:.3}", standing.mean))),
            ("deviation", standing.map(|standing| format!("{:.3}", standing.deviation))),
            ("games", standing.map(|standing| standing.games.to_string())),
            ("wins", standing.map(|standing| standing.wins.to_string())),
            ("deaths", standing.map(|standing| standing.deaths.to_string())),
            ("stopped", standing.map(|standing| standing.stopped.to_string())),
            ("forfeits", standing.map(|standing| standing.forfeited.to_string())),
            ("costliest_habit", standing.and_then(|standing| standing.costliest_habit())),
            ("file", grading.player.submission().map(|submission| inert(&submission.file()))),
            ("note", grading.note().map(|note| inert(&note))),
            ("problem", failure.map(|failure| inert(&failure.cause))),
            ("v", Some(VERSION.to_string())),
            ("rules", Some(terms.rules.clone())),
            ("settings", Some(terms.fingerprint.clone())),
            ("moves", grading.fingerprint_of_moves()),
            ("dealt_from", standing.map(|_| format!("{BEFORE_SEED}{}", terms.seed))),
        ];
        cells
            .into_iter()
            .for_each(|(column, value)| self.set(at, column, value.unwrap_or_default()));
        // A plain folder of late work does not make the download's facts unknown.
        let id = Some(inert(&student.id)).filter(|id| !id.is_empty());
        for (column, value) in [
            ("id", id),
            ("late", student.is_late.map(|late| late.to_string())),
            ("page", page.clone()),
        ] {
            value.into_iter().for_each(|value| self.set(at, column, value));
        }
        page
    }

    /// Tells whether the work had not been seen before.
    fn add_hand_in(&mut self, at: usize, student: &Student) -> bool {
        let seen = self.cell(&self.rows[at], "hand_ins");
        let is_new = !seen.contains(&student.work);
        if is_new {
            self.set(at, "hand_ins", format!("{seen} {}", student.work).trim().into());
        }
        is_new
    }

    /// Whether a seated student has a mark, and has handed in something else since this work.
    pub fn has_later_work(&self, student: &Student) -> bool {
        let seen = self.cell(&self.rows[self.seats[student]], "hand_ins");
        self.mean_of(student).is_some()
            && seen.contains(&student.work)
            && !seen.ends_with(&student.work)
    }

    /// Whether a seated student has come to a sheet that had others, and no row for them.
    pub fn is_newcomer(&self, student: &Student) -> bool {
        self.rows.iter().any(is_filled) && !is_filled(&self.rows[self.seats[student]])
    }

    /// Gives each a row of their own, before any has finished. Those with an id choose first.
    pub fn seat<'a>(&mut self, students: impl Iterator<Item = &'a Student>) {
        let mut free: BTreeSet<usize> = (0..self.rows.len()).collect();
        for student in students.sorted_by_key(|student| student.id.is_empty()) {
            let at = self.row_of(student, &free).unwrap_or(self.rows.len());
            if !free.remove(&at) {
                self.rows.push(vec![String::new(); self.heading.len()]);
            }
            self.seats.insert(student.clone(), at);
        }
    }

    /// By name and id. Where one of the two has no id, by name, unless a namesake makes that unsure.
    fn row_of(&self, student: &Student, free: &BTreeSet<usize>) -> Option<usize> {
        // A spreadsheet drops the zeros that lead a number, and rounds a long one to 1E+16.
        let plain = |id: &str| {
            if id.contains("E+") {
                String::new()
            } else {
                id.trim_start_matches(['0', '\'']).to_owned()
            }
        };
        let (name, id) = (inert(&student.name), plain(&student.id));
        let namesakes = || {
            free.iter().copied().filter(|&at| self.cell(&self.rows[at], "student") == name.trim())
        };
        let with_id =
            |id: &str| namesakes().find(|&at| plain(self.cell(&self.rows[at], "id")) == id);
        let fallback = || if id.is_empty() { namesakes().exactly_one().ok() } else { with_id("") };
        with_id(&id).or_else(fallback)
    }

    /// The student's name, made fit for a file and unlike any other page's.
    fn page_for(&self, at: usize, student: &Student) -> String {
        let is_unfit = |c: char| "/\\:".contains(c) || cfg!(windows) && "<>\"|?*".contains(c);
        let fit = |text: &str| -> String {
            let text = text.trim_start_matches(['.', '=', '+', '-', '@', ' ']);
            text.replace(is_unfit, "_").chars().take(LONGEST_PAGE_NAME).collect()
        };
        let (name, id) = (fit(&student.name), fit(&student.id));
        let stems = [name.clone(), format!("{name} {id}").trim().into()]
            .into_iter()
            .filter(|stem| !stem.is_empty());
        let pages =
            stems.chain((2..).map(|number| format!("{name} {number}"))).map(|stem| stem + ".html");
        let owner = |page: &str| {
            self.rows
                .iter()
                .position(|row| self.cell(row, "page").to_lowercase() == page.to_lowercase())
        };
        let mut free = pages.filter(|page| owner(page).is_none_or(|owner| owner == at));
        free.next().expect("the numbers do not run out")
    }

    /// Of a student who has been seated.
    pub fn mean_of(&self, student: &Student) -> Option<f64> {
        self.mean_in(&self.rows[self.seats[student]])
    }

    fn mean_in(&self, row: &Row) -> Option<f64> {
        self.cell(row, "mean").replace(',', ".").parse().ok()
    }

    pub fn means(&self) -> Vec<f64> {
        let ours = self.rows.iter().filter(|row| !self.cell(row, "v").is_empty());
        ours.filter_map(|row| self.mean_in(row)).collect()
    }

    /// Of a student who has been entered.
    pub fn name_of(&self, student: &Student) -> String {
        self.name_at(self.seats[student])
    }

    /// With the id, where there is a namesake to be mistaken for.
    fn name_at(&self, at: usize) -> String {
        let [name, id] = ["student", "id"].map(|column| self.cell(&self.rows[at], column));
        let bearers = self.rows.iter().filter(|row| self.cell(row, "student") == name);
        if id.is_empty() || bearers.count() == 1 { name.into() } else { format!("{name} ({id})") }
    }

    /// The names of those who made the same moves in every game.
    pub fn identical_groups(&self) -> Vec<Vec<String>> {
        let name = |&at: &usize| self.name_at(at);
        self.identical_rows()
            .iter()
            .map(|group| group.iter().map(name).sorted().collect())
            .sorted()
            .collect()
    }

    fn identical_rows(&self) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (at, row) in self.rows.iter().enumerate() {
            groups.entry(self.cell(row, "moves")).or_default().push(at);
        }
        groups.remove("");
        groups.into_values().filter(|group| group.len() > 1).collect()
    }

    /// In the order of the names, whichever finished first.
    pub fn to_csv(&self) -> Result<String> {
        const MOST_NAMED: usize = 5;
        let mut sheet = self.clone();
        (0..self.rows.len()).for_each(|at| sheet.set(at, "same_moves_as", String::new()));
        for group in self.identical_rows() {
            let group = group.into_iter().map(|at| (self.name_at(at), at)).sorted().collect_vec();
            for &(_, at) in &group {
                let others = group.iter().filter(|other| other.1 != at).map(|(name, _)| &name[..]);
                let more = (group.len() - 1 > MOST_NAMED).then_some("and more");
                sheet.set(at, "same_moves_as", others.take(MOST_NAMED).chain(more).join(", "));
            }
        }
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new());
        let rows = sheet
            .rows
            .iter()
            .filter(|row| is_filled(row))
            .sorted_by_key(|row| (self.cell(row, "student"), self.cell(row, "id")));
        [&self.heading].into_iter().chain(rows).try_for_each(|row| writer.write_record(row))?;
        spreadsheet::text(writer)
    }

    fn place(&self, column: &str) -> Option<usize> {
        self.heading.iter().position(|name| name.trim().eq_ignore_ascii_case(column))
    }

    fn cell<'a>(&self, row: &'a Row, column: &str) -> &'a str {
        self.place(column).map_or("", |place| row[place].trim())
    }

    fn set(&mut self, at: usize, column: &str, value: String) {
        let place = self.place(column).expect("every column of ours is in the heading");
        self.rows[at][place] = value;
    }
}

fn is_filled(row: &Row) -> bool {
    row.iter().any(|cell| !cell.trim().is_empty())
}
