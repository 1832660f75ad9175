//! Lines that read as a command but may not have been meant as one. They are offered, never run.

/// Why a reading needs a yes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// “Can you shoot?”
    Question,
    /// “Oh shoot”, or any reading that leaves out words which may matter.
    Aside,
    /// “i.e.”
    Abbreviation,
    /// “Go easy”.
    Typo,
}

/// Single letters joined by a dot or followed by a slash: “e.g.”, “n/a”, “w/”.
pub(super) fn has_abbreviation(line: &str) -> bool {
    let is_letter = |part: &str| part.len() == 1 && part.starts_with(char::is_alphabetic);
    line.split(|c: char| c.is_whitespace() || "(),".contains(c)).any(|word| {
        let mut parts = word.split(['.', '/']);
        let (first, second) = (parts.next().unwrap_or(""), parts.next());
        is_letter(first) && (word.contains('/') || second.is_some_and(is_letter))
    })
}
