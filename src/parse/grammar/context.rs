//! What every rule of the grammar is given, and what it returns.

use crate::parse::word::Verb;
use crate::parse::{Command, Doubt, Misread, Target, Thing};
use crate::world::{Family, Mark, Rules};

pub type Parsed<T = Command> = Result<T, Misread>;

/// What earlier lines and clauses lend to the one being read.
pub struct Context {
    pub rules: Rules,
    pub it: Option<Thing>,
    /// The room that was just spoken of, and what this line has said to be there.
    pub place: Option<Target>,
    pub mark: Option<Mark>,
    /// The verb to assume where a clause has none.
    pub implied: Option<Verb>,
    /// Whether a yes-or-no question stands.
    pub confirming: bool,
    pub says_please: bool,
    /// Whether it has an “off”, which is a filler in “set off north” but not in “turn the odds off”.
    pub says_off: bool,
    /// The first reason found not to act on the reading.
    pub doubt: Option<Doubt>,
}

impl Context {
    pub fn doubt(&mut self, doubt: Doubt) {
        self.doubt.get_or_insert(doubt);
    }

    pub fn is_yob(&self) -> bool {
        self.rules.family() == Family::Yob
    }
}
