//! Which chalk cave an address asks for.

use std::fmt;

use crate::chalk::{LESSONS, Law, Level};

const BACK: &str = "&back=";

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Today,
    /// By its number, where 1 is 1 January 2026.
    Puzzle(i32),
    /// The next lesson, or else the player's own run.
    Descent,
    /// The run with this seed.
    Run(u32),
    /// From 1.
    Lesson(usize),
    /// The lesson on a law, or with none on what every cave has, and where to go back to after it.
    Primer(Option<Law>, Option<Box<Self>>),
    /// A practice cave of this level.
    Level(Level),
    Code(String),
}

impl Destination {
    /// `None` if it names something that there is none of.
    pub fn read(address: &str) -> Option<Self> {
        let first_field = address.split('&').next()?;
        let back = || Some(Box::new(Self::read(address.split_once(BACK)?.1.split('&').next()?)?));
        Some(match first_field.split_once('=').unwrap_or((first_field, "")) {
            ("puzzle" | "daily", "") => Self::Today,
            ("puzzle" | "daily", number) => Self::Puzzle(number.parse().ok()?),
            ("descent", "") => Self::Descent,
            ("descent", seed) => Self::Run(seed.parse().ok()?),
            ("lesson", number) => {
                Self::Lesson(number.parse().ok().filter(|at| (1..=LESSONS.len()).contains(at))?)
            }
            ("law", name) => Self::Primer(Some(Law::named(name)?), back()),
            ("primer", "") => Self::Primer(None, back()),
            ("chalk", level) => Self::Level(Level::read(level)?),
            ("cave", code) => Self::Code(code.into()),
            _ => return None,
        })
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Today => f.write_str("puzzle"),
            Self::Puzzle(number) => write!(f, "puzzle={number}"),
            Self::Descent => f.write_str("descent"),
            Self::Run(seed) => write!(f, "descent={seed}"),
            Self::Lesson(number) => write!(f, "lesson={number}"),
            Self::Primer(law, back) => {
                match law {
                    Some(law) => write!(f, "law={law}")?,
                    None => f.write_str("primer")?,
                }
                back.iter().try_for_each(|back| write!(f, "{BACK}{back}"))
            }
            Self::Level(level) => write!(f, "chalk={level}"),
            Self::Code(code) => write!(f, "cave={code}"),
        }
    }
}
