use std::ops::Range;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    /// The characters to point at. The range is empty where something is missing at the end.
    pub at: Range<usize>,
    pub message: String,
}

impl SyntaxError {
    /// `text` in three: a little of what comes before the fault, the fault, and a little after.
    pub fn excerpt(&self, text: &str) -> [String; 3] {
        const CONTEXT: usize = 30;
        let Range { start, end } = self.at;
        let part = |from: usize, to: usize| -> String {
            let letters = text.chars().take(to).skip(from);
            letters.map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
        };
        let fault = if start == end { " ".into() } else { part(start, end.min(start + CONTEXT)) };
        [part(start.saturating_sub(CONTEXT), start), fault, part(end, end + CONTEXT)]
    }
}
