//! Passing on one agent's standard error and its forfeits, without a flood.

use std::collections::HashSet;
use std::sync::Mutex;

use indicatif::ProgressBar;

/// Different lines of standard error that are passed on.
const SHOWN_LINES: usize = 100;

/// Shared by all of the agent's processes.
pub struct Echo {
    /// It bears the agent's name, and must make way for each line.
    bar: ProgressBar,
    lines: Mutex<HashSet<String>>,
    forfeits: Mutex<HashSet<String>>,
}

/// What the causes of like forfeits share: “it stalled”.
pub fn kind_of(cause: &str) -> &str {
    cause.split([':', '(']).next().unwrap_or(cause)
}

impl Echo {
    pub fn new(bar: ProgressBar) -> Self {
        Self { bar, lines: Mutex::default(), forfeits: Mutex::default() }
    }

    fn say(&self, line: &str) {
        let name = self.bar.message();
        self.bar.suspend(|| crate::cli::say(format!("[{name}] {line}")));
    }

    pub fn complaint(&self, line: &str) {
        let Ok(mut lines) = self.lines.lock() else { return };
        if lines.len() <= SHOWN_LINES && lines.insert(line.into()) {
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
        if self.forfeits.lock().is_ok_and(|mut kinds| kinds.insert(kind_of(cause).into())) {
            let held_back = self.lines.lock().is_ok_and(|lines| lines.len() > SHOWN_LINES);
            last_words.iter().filter(|_| held_back).for_each(|line| self.say(line));
            self.say(&format!("Forfeit: {cause}"));
        }
    }
}
