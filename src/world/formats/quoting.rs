//! Quoting what a user wrote.

/// A user's word, cut short enough to quote.
pub fn clipped(text: &str) -> String {
    text.char_indices().nth(40).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
