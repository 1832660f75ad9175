//! Which questions make a set, and a set as a link.

use std::fmt;

use itertools::Itertools;

use crate::world::Dice;
use crate::world::formats::fields::{self, FieldError, Fields};

const VERSION: &str = "1";

/// In the order of the book's chapters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Safe,
    Rule,
    Models,
    Cnf,
    Resolution,
    Probability,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// All that it takes to deal a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuestionId {
    pub seed: u32,
    pub topic: Topic,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseSet {
    pub seed: u32,
    topics: Vec<Topic>,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Safe, Self::Rule, Self::Models, Self::Cnf, Self::Resolution, Self::Probability];

    /// In links, in storage and on the command line.
    pub fn name(self) -> &'static str {
        ["safe", "rule", "models", "cnf", "resolution", "probability"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl Difficulty {
    pub fn name(self) -> &'static str {
        self.of(["easy", "medium", "hard"])
    }

    /// The one of `choices`, from easy to hard, that is for this difficulty.
    pub fn of<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

impl QuestionId {
    pub fn dice(self) -> Dice {
        Dice::new(u64::from(self.seed) << 8 | (self.topic as u64) << 4 | self.difficulty as u64)
    }
}

/// Its name in storage.
impl fmt::Display for QuestionId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}-{}", self.topic.name(), self.difficulty.name(), self.seed)
    }
}

impl ExerciseSet {
    /// With no topic, it has them all.
    pub fn new(seed: u32, topics: &[Topic]) -> Self {
        let topics = if topics.is_empty() { &Topic::ALL } else { topics };
        Self { seed, topics: topics.iter().copied().sorted().dedup().collect() }
    }

    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    /// The more topics, the fewer questions on each, so that a set stays short.
    pub fn questions(&self) -> Vec<QuestionId> {
        use Difficulty::{Easy, Hard, Medium};
        let difficulties: &[Difficulty] = match self.topics.len() {
            ..=2 => &[Easy, Medium, Hard],
            3..=4 => &[Easy, Hard],
            _ => &[Medium],
        };
        let pairs = self.topics.iter().cartesian_product(difficulties);
        pairs
            .map(|(&topic, &difficulty)| QuestionId { seed: self.seed, topic, difficulty })
            .collect()
    }

    /// What follows the `#`.
    pub fn to_link(&self) -> String {
        let some = self.topics.iter().filter(|_| self.topics != Topic::ALL);
        fields::write(&[
            ("exercises", VERSION.into()),
            ("seed", self.seed.to_string()),
            ("topics", some.map(|topic| topic.name()).join("-")),
        ])
    }

    pub fn fields_of(link: &str) -> Result<Fields<'_>, FieldError> {
        Fields::read(link, "exercises", VERSION)
    }

    pub fn from_link(link: &str) -> Result<Self, FieldError> {
        let fields = Self::fields_of(link)?;
        let seed =
            fields.parsed("seed", |seed| seed.parse().ok())?.ok_or(FieldError::Damaged("seed"))?;
        let topics: Option<Vec<Topic>> =
            fields.parsed("topics", |names| names.split('-').map(Topic::named).collect())?;
        Ok(Self::new(seed, &topics.unwrap_or_default()))
    }
}
