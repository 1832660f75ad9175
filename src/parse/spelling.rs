//! Typos and Tab completion.

use super::vocabulary;
use super::word::Word;

/// The words that any typo is corrected into.
const COMMON: &str = "head out north south east west forward back left right around walk move face turn shoot fire attack \
    take grab drop climb gold chest treasure wumpus arrow look examine describe inspect \
    inventory score history help hint map again quit restart listen smell mark explore review \
    please northward southward eastward westward towards notebook settings record odds undo home \
    cave then";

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
    One(&'static str),
    /// A space was left out.
    Two(&'static str, &'static str),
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
            (Some(one), None) => return Guess::One(one),
            // A word cut short is likelier than a letter too many.
            (Some(one), Some(other)) if other.starts_with(typed) && one.len() < typed.len() => {
                return Guess::One(other);
            }
            (Some(one), Some(other)) => return Guess::Tie(one, other),
            _ => {}
        }
    }
    if let Some(word) = any_near_word(typed) {
        return Guess::One(word);
    }
    let run_together = |verb: &'static str| {
        let rest = typed.strip_prefix(verb)?;
        ["north", "south", "east", "west", "gold", "left", "right", "forward"]
            .into_iter()
            .find(|&word| word == rest)
            .map(|word| Guess::Two(verb, word))
    };
    ["go", "walk", "move", "grab", "face", "turn", "shoot", "take", "get"]
        .into_iter()
        .find_map(run_together)
        .unwrap_or(Guess::None)
}

/// Any word with two letters swapped, or a long one that moves nobody with one letter wrong.
fn any_near_word(typed: &str) -> Option<&'static str> {
    let mut near = vocabulary::entries().filter(|&(name, word)| {
        let is_harmless = !matches!(word, Word::Verb(_) | Word::Way(_) | Word::Yes);
        let has_same_letters = name.len() == typed.len()
            && name.chars().all(|c| typed.contains(c))
            && typed.chars().all(|c| name.contains(c));
        (has_same_letters || name.len() >= 6 && is_harmless)
            && !name.contains('_')
            && strsim::osa_distance(typed, name) == 1
    });
    Some(near.next()?.0)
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
