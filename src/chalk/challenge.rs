//! One player's result in a day's puzzle, as a link carries it to a friend.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Effort;
use crate::world::formats::{seal, unseal};

const VERSION: &str = "c1";
pub const LONGEST_NAME: usize = 16;
/// No cave has so many rooms.
const MOST_STEPS: usize = 64;
const LONGEST_CODE: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The puzzle's number.
    pub puzzle: i32,
    /// `None` if its clock was hidden.
    pub seconds: Option<u32>,
    pub slips: u16,
    pub hints: u16,
    pub steps: Vec<Effort>,
    /// It may be empty.
    pub name: String,
}

/// Short, on one line, and without the marks that would turn the text around it backwards.
pub fn tidy_name(name: &str) -> String {
    let is_shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.trim().chars().filter(is_shown).take(LONGEST_NAME).collect();
    name.trim().into()
}

impl Challenge {
    pub fn code(&self) -> String {
        seal(VERSION, postcard::to_allocvec(self).expect("it is plain data"))
    }

    /// `None` if it is damaged.
    pub fn from_code(code: &str) -> Option<Self> {
        let digits = code.strip_prefix(VERSION).filter(|_| code.len() <= LONGEST_CODE)?;
        let read: Self = postcard::from_bytes(&unseal(digits)?).ok()?;
        (read.steps.len() <= MOST_STEPS).then(|| Self { name: tidy_name(&read.name), ..read })
    }

    pub fn blemishes(&self) -> u32 {
        u32::from(self.slips) + u32::from(self.hints)
    }

    /// The better is less: fewer slips and hints together, and then less time.
    pub fn against(&self, other: &Self) -> Ordering {
        let by_time =
            self.seconds.zip(other.seconds).map_or(Ordering::Equal, |(one, other)| one.cmp(&other));
        self.blemishes().cmp(&other.blemishes()).then(by_time)
    }
}
