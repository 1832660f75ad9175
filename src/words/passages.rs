//! Text in which the writer has marked the warnings' key words, so that no reader has to find them.

use std::fmt;

use crate::world::Mark;

/// A word that is always set in its warning's colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyword {
    Breeze,
    Gale,
    Stench,
    Glitters,
    Rustling,
}

impl Keyword {
    pub fn word(self) -> &'static str {
        match self {
            Self::Breeze => "breeze",
            Self::Gale => "gale",
            Self::Stench => "stench",
            Self::Glitters => "glitters",
            Self::Rustling => "rustling",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String),
    Keyword(Keyword),
    /// What the page shows elsewhere, and so only speaks here.
    Spoken(String),
    LineBreak,
}

/// Some lines of prose. `passage!["You feel a ", Keyword::Breeze, "."]` makes one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage(Vec<Span>);

macro_rules! passage {
    ($($part:expr),* $(,)?) => { $crate::words::Passage::default()$(.and($part))* };
}
pub(crate) use passage;

impl Passage {
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub fn spoken(text: String) -> Self {
        Self(vec![Span::Spoken(text)])
    }

    /// The parts that say anything, with `separator` between them.
    pub fn join(parts: Vec<Self>, separator: &str) -> Self {
        let mut joined = Self::default();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            if !joined.is_empty() {
                joined = joined.and(separator);
            }
            joined = joined.and(part);
        }
        joined
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn lines(&self) -> impl Iterator<Item = &[Span]> {
        self.0.split(|span| *span == Span::LineBreak).filter(|line| !line.is_empty())
    }
}

impl From<&str> for Passage {
    fn from(text: &str) -> Self {
        let mut spans = Vec::new();
        for (number, line) in text.split('\n').enumerate() {
            if number > 0 {
                spans.push(Span::LineBreak);
            }
            if !line.is_empty() {
                spans.push(Span::Text(line.into()));
            }
        }
        Self(spans)
    }
}

impl From<String> for Passage {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Keyword> for Passage {
    fn from(keyword: Keyword) -> Self {
        Self(vec![Span::Keyword(keyword)])
    }
}

impl From<Mark> for Passage {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Breeze => Keyword::Breeze.into(),
            Mark::Stench => Keyword::Stench.into(),
            _ => mark.name().into(),
        }
    }
}

impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|span| match span {
            Span::Text(text) | Span::Spoken(text) => f.write_str(text),
            Span::Keyword(keyword) => f.write_str(keyword.word()),
            Span::LineBreak => f.write_str("\n"),
        })
    }
}
