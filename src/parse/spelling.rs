//! Typos and Tab completion.

use itertools::Itertools;

use super::vocabulary;
use super::word::Word;

/// The words that any typo is corrected into.
const COMMON: &str = "head out north south east west forward back left right around walk move face turn shoot fire attack \
    take grab drop climb gold chest treasure wumpus arrow look examine describe inspect \
    inventory score history help hint map again quit restart listen smell mark explore review \
    please northward southward eastward westward towards notebook settings record odds undo home \
    cave then exit game should safe ladder";

/// English words that lie a typo away from a common one, and mean something else.
/// Whoever adds to `COMMON` adds the new word's neighbours here.
const REAL_WORDS: &str = include_str!("real_words.txt");

/// A typo, and the word that it was taken for.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    pub typed: String,
    pub meant: String,
}

pub enum Guess {
    /// Or two words, where a space was left out.
    One(String),
    Tie(&'static str, &'static str),
    None,
}

/// What an unknown word was meant to be.
pub fn guess(typed: &str) -> Guess {
    if !(3..16).contains(&typed.len())
        || REAL_WORDS.split_ascii_whitespace().any(|real| real == typed)
    {
        return Guess::None;
    }
    for slips in [1, 2] {
        let mut near = COMMON.split(' ').filter(|word| {
            (slips == 1 || word.len() >= 8) && strsim::osa_distance(typed, word) == slips
        });
        match (near.next(), near.next()) {
            (Some(one), None) => return Guess::One(one.into()),
            // A word cut short is likelier than a letter too many.
            (Some(one), Some(other)) if other.starts_with(typed) && one.len() < typed.len() => {
                return Guess::One(other.into());
            }
            (Some(one), Some(other)) => return Guess::Tie(one, other),
            _ => {}
        }
    }
    if let Some(word) = same_letters(typed) {
        return Guess::One(word.into());
    }
    let run_together = |verb: &'static str| {
        let rest = typed.strip_prefix(verb)?;
        ["north", "south", "east", "west", "gold", "left", "right", "forward"]
            .into_iter()
            .find(|&word| word == rest)
            .map(|word| Guess::One(format!("{verb} {word}")))
    };
    ["go", "walk", "move", "grab", "face", "turn", "shoot", "take", "get"]
        .into_iter()
        .find_map(run_together)
        .unwrap_or(Guess::None)
}

/// Any word with two letters swapped, or with one drawn out: “teh”, “gooo”.
fn same_letters(typed: &str) -> Option<&'static str> {
    let is_drawn_out = typed.chars().dedup_with_count().any(|(count, _)| count > 2);
    let is_swapped = |name: &&str| name.chars().sorted().eq(typed.chars().sorted());
    let mut names = vocabulary::entries().map(|entry| entry.0).filter(|name| name.len() > 1);
    if is_drawn_out {
        names.find(|name| name.chars().dedup().eq(typed.chars().dedup()))
    } else {
        near_words(typed).find(is_swapped)
    }
}

/// The words that are one slip away.
pub fn near_words(typed: &str) -> impl Iterator<Item = &'static str> {
    let is_near = move |name: &&str| {
        name.len() > 1
            && typed.len() > 1
            && name.len().abs_diff(typed.len()) < 2
            && strsim::osa_distance(typed, name) == 1
    };
    vocabulary::entries().map(|entry| entry.0).filter(is_near)
}

pub fn is_common(word: &str) -> bool {
    COMMON.split(' ').any(|common| common == word)
}

/// The words that could finish `start`: the common ones if any fit, else any in the vocabulary.
pub fn complete(start: &str) -> Vec<&'static str> {
    let start = start.to_ascii_lowercase();
    let fits = |word: &&str| !start.is_empty() && word.starts_with(&start) && !word.contains('_');
    let mut words: Vec<&str> = COMMON.split(' ').filter(fits).collect();
    if words.is_empty() {
        let useful = vocabulary::entries().filter(|entry| entry.1 != Word::Negation);
        words = useful.map(|entry| entry.0).filter(fits).collect();
    }
    // “nor” means north, whatever longer words grow from that.
    let all = words.clone();
    words.retain(|word| !all.iter().any(|stem| stem.len() < word.len() && word.starts_with(stem)));
    words
}
