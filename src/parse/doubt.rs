//! Lines that read as a command but may not have been meant as one. They are offered, never run.

use super::word::{Token, Verb, Word};
use crate::world::Way;

/// Why a reading needs a yes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// “Can you shoot?”
    Question,
    /// “Oh shoot”, or a remark that only mentions help.
    Aside,
    /// “i.e.”
    Abbreviation,
}

impl Doubt {
    /// What the form of a line suggests, whatever commands it reads as.
    pub(super) fn about(line: &str, tokens: &[Token]) -> Option<Self> {
        if is_question(tokens) {
            Some(Self::Question)
        } else if has_abbreviation(line) {
            Some(Self::Abbreviation)
        } else {
            let mut parts = tokens.split(|token| matches!(token.word, Word::Comma | Word::Then));
            (is_exclamation(tokens) || parts.any(is_exclamation)).then_some(Self::Aside)
        }
    }
}

/// “Please” makes an order of “could you …?”, but of no other question.
pub(super) fn is_question(tokens: &[Token]) -> bool {
    let has = |wanted: fn(&Token) -> bool| tokens.iter().any(wanted);
    let is_polite_order = has(|token| token.word == Word::Request)
        && has(|token| {
            ["please", "pls", "plz", "kindly"].iter().any(|word| token.text.ends_with(word))
        });
    has(|token| matches!(token.word, Word::Ask | Word::What | Word::Why))
        || has(|token| token.text == "?") && !is_polite_order
}

/// Single letters joined by a dot or followed by a slash: “e.g.”, “n/a”, “w/”.
fn has_abbreviation(line: &str) -> bool {
    let is_letter = |part: &str| part.len() == 1 && part.starts_with(char::is_alphabetic);
    line.split(|c: char| c.is_whitespace() || "(),".contains(c)).any(|word| {
        let mut parts = word.split(['.', '/']);
        let (first, second) = (parts.next().unwrap_or(""), parts.next());
        is_letter(first) && (word.contains('/') || second.is_some_and(is_letter))
    })
}

/// An interjection beside one word that is also something people just say.
fn is_exclamation(tokens: &[Token]) -> bool {
    if let [take, that, comma, ..] = tokens
        && take.text == "take"
        && that.text == "that"
        && comma.word == Word::Comma
    {
        return true;
    }
    let is_interjection = |token: &Token| matches!(token.word, Word::Interjection | Word::Yes);
    let is_idle = |token: &&Token| {
        is_interjection(token) || matches!(token.word, Word::Comma | Word::Then | Word::Filler)
    };
    let mut said = tokens.iter().filter(|token| !is_idle(token));
    let is_idiom = |token: &Token| {
        matches!(token.word, Word::Way(Way::Right | Way::Back) | Word::Up | Word::Out | Word::Again)
            || token.word == Word::Verb(Verb::Shoot) && token.text == "shoot"
    };
    tokens.iter().any(is_interjection) && said.next().is_some_and(is_idiom) && said.all(is_idiom)
}
