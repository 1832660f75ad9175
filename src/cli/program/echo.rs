//! Passing on one program's standard error and its faults, without a flood.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::classroom::grading::kind_of;

/// Different lines of standard error that are passed on.
const SHOWN_LINES: usize = 100;

/// Shared by all of the program's processes.
pub struct Echo {
    name: String,
    /// It must make way for each line.
    bar: ProgressBar,
    shows_errors: bool,
    lines: Mutex<HashSet<String>>,
    /// The kinds of thing that have been told once.
    told: Mutex<HashSet<String>>,
    was_killed: AtomicBool,
}

pub fn progress_bar(steps: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta}")?;
    Ok(ProgressBar::new(steps as u64).with_style(style))
}

/// Someone else's text, as one line that cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.trim_end().chars().filter(|c| !c.is_control()).take(300).collect()
}

impl Echo {
    pub fn new(name: &str, bar: &ProgressBar) -> Self {
        Self {
            name: name.into(),
            bar: bar.clone(),
            shows_errors: true,
            lines: Mutex::default(),
            told: Mutex::default(),
            was_killed: AtomicBool::default(),
        }
    }

    /// For a class, whose debugging would bury all else.
    pub fn without_errors(self) -> Self {
        Self { shows_errors: false, ..self }
    }

    fn say(&self, line: &str) {
        self.bar.suspend(|| crate::cli::say(format!("[{}] {line}", self.name)));
    }

    fn is_news(&self, kind: &str) -> bool {
        self.told.lock().is_ok_and(|mut kinds| kinds.insert(kind.into()))
    }

    pub fn say_once(&self, line: &str) {
        if self.is_news(line) {
            self.say(line);
        }
    }

    pub fn complaint(&self, line: &str) {
        let Ok(mut lines) = self.lines.lock() else { return };
        if self.shows_errors && lines.len() <= SHOWN_LINES && lines.insert(line.into()) {
            self.say(if lines.len() > SHOWN_LINES {
                "(The rest of its standard error is not shown.)"
            } else {
                line
            });
        }
    }

    /// Tells of the first forfeit of each kind at once, since a run of stalls can take an hour.
    /// Its `last_words` come too, where they were held back: they may be a traceback.
    pub fn forfeit(&self, cause: &str, last_words: &[String]) {
        if self.is_news(kind_of(cause)) {
            let held_back = self.lines.lock().is_ok_and(|lines| lines.len() > SHOWN_LINES);
            last_words.iter().filter(|_| held_back).for_each(|line| self.say(line));
            self.say(&format!("Forfeit: {cause}"));
        }
    }

    pub fn killed(&self, grace: Duration) {
        self.was_killed.store(true, Relaxed);
        self.say_once(&format!(
            "It was still running {grace:?} after its input closed, and was killed. --grace allows longer."
        ));
    }

    pub fn was_killed(&self) -> bool {
        self.was_killed.load(Relaxed)
    }
}
