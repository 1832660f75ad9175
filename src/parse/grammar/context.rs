//! What every rule of the grammar is given, and what it returns.

use crate::parse::word::Verb;
use crate::parse::{Command, Misread, Thing};
use crate::world::{Family, Rules};

pub type Parsed<T = Command> = Result<T, Misread>;

/// What earlier lines and clauses lend to the one being read.
pub struct Context {
    pub rules: Rules,
    pub it: Option<Thing>,
    /// The verb to assume where a clause has none.
    pub implied: Option<Verb>,
    /// Whether a yes-or-no question stands.
    pub confirming: bool,
    /// Whether the line has a question mark.
    pub asks: bool,
    /// Whether it has an “off”, which is a filler in “set off north” but not in “turn the odds off”.
    pub says_off: bool,
    /// Set by a clause that names some help without clearly asking for it.
    pub only_mentions_help: bool,
}

impl Context {
    pub fn is_yob(&self) -> bool {
        self.rules.family() == Family::Yob
    }
}
