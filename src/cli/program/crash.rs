//! What a program said as it died.

use std::path::Path;

/// The last line of its standard error, with its place if that is the end of a Python traceback.
pub fn complaint(last_words: &[String]) -> Option<String> {
    let last = last_words.last()?;
    Some(match last_words.iter().rev().find_map(|line| own_place(line)) {
        Some(place) => format!("{last} ({place})"),
        None => last.clone(),
    })
}

/// `agent.py, line 32`, unless the line names a file of Python's own.
fn own_place(line: &str) -> Option<String> {
    let (path, rest) = line.trim_start().strip_prefix("File \"")?.split_once("\", ")?;
    if path.starts_with('<') || ["/lib/python", "\\Lib\\"].iter().any(|part| path.contains(part)) {
        return None;
    }
    Some(format!("{}, {}", Path::new(path).file_name()?.display(), rest.split(',').next()?))
}
