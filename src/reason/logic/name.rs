//! The name of a symbol of one's own.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::limits::NAME_BYTES;

/// It is shown as it was typed, but `rain` is `Rain`, and `G12` is `G1,2`.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize)]
pub struct Name(ArrayString<NAME_BYTES>);

impl Name {
    /// `None` if it is too long.
    pub fn new(text: &str) -> Option<Self> {
        ArrayString::from(text).ok().map(Self)
    }

    /// What all its spellings share.
    pub fn plain(&self) -> impl Iterator<Item = char> {
        let needs_comma = self.0.bytes().filter(u8::is_ascii_digit).count() > 2;
        self.0
            .chars()
            .filter(move |&letter| letter != ',' || needs_comma)
            .flat_map(char::to_lowercase)
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.plain().cmp(other.plain())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.plain().for_each(|letter| letter.hash(hasher));
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
