//! What a line that failed may have been meant as. No such reading is ever run if it matters.

use super::spelling;
use super::word::{Token, Word};

/// Longer lines are not searched.
const MOST_WORDS: usize = 14;

/// The line with one word changed for a near one, as autocorrect might have. Likelier ones come in earlier lists.
pub fn respellings(words: &[String], is_fixed: impl Fn(&str) -> bool) -> [Vec<Vec<String>>; 2] {
    let mut lines = [Vec::new(), Vec::new()];
    for (at, word) in
        words.iter().enumerate().filter(|(_, word)| words.len() <= MOST_WORDS && !is_fixed(word))
    {
        for near in spelling::near_words(word) {
            let line = [&words[..at], &[near.into()], &words[at + 1..]].concat();
            lines[usize::from(!spelling::is_common(near))].push(line);
        }
    }
    lines
}

/// The line without its few strange words, if what is left still says what is to be done, and to what.
pub fn without_strange_words(tokens: &[Token]) -> Option<Vec<Token>> {
    let (strange, known): (Vec<&Token>, Vec<&Token>) =
        tokens.iter().partition(|token| token.word == Word::Unknown);
    let has_verb = known.iter().any(|token| matches!(token.word, Word::Verb(_) | Word::Intent));
    let has_object = known.iter().any(|token| {
        token.word.is_place() || matches!(token.word, Word::Thing(_) | Word::Home | Word::Out)
    });
    let is_enough =
        has_verb && has_object || known.iter().any(|token| matches!(token.word, Word::Topic(_)));
    ((1..=3).contains(&strange.len()) && is_enough)
        .then(|| known.into_iter().filter(|token| token.word != Word::With).cloned().collect())
}
