//! The command line's state: recalling earlier lines, and finishing a word.

use crate::parse::complete;

/// How many lines back the player has gone, and what was half typed before that.
#[derive(Default)]
pub struct Recall {
    back: usize,
    draft: String,
}

impl Recall {
    /// Goes `steps` further back from the line that is `shown`, and returns the one to show.
    pub fn step(&mut self, steps: isize, shown: String, history: &[String]) -> String {
        if self.back == 0 {
            self.draft = shown;
        }
        self.back = self.back.saturating_add_signed(steps).min(history.len());
        history.get(history.len() - self.back).unwrap_or(&self.draft).clone()
    }
}

/// The line with its last word finished, unless there is nothing to add.
pub fn completed(line: &str) -> Option<String> {
    let stem = line.trim_end_matches(char::is_alphabetic);
    let begun = &line[stem.len()..];
    let word = *complete(begun).first()?;
    (word.len() > begun.len()).then(|| format!("{stem}{word} "))
}
