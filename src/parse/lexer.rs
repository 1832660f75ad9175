//! From a typed line to tokens.

use super::spelling::{self, Correction, Guess};
use super::vocabulary::{self, CHALK_SENSES, NOUN_SENSES};
use super::word::{Token, Verb, Word};
use crate::world::{Family, Rules, Way};

/// A line's words in lower case. Punctuation that parts commands stays, as words of its own.
pub fn split(line: &str, rules: Rules) -> Vec<String> {
    let line = part_capitals(line);
    let line = line
        .chars()
        .filter(|&c| !"'’‘`ʼ".contains(c))
        .map(|c| if c == '×' { 'x' } else { c.to_ascii_lowercase() });
    let mut words: Vec<String> = Vec::new();
    let mut in_word = false;
    for c in line {
        match words.last_mut() {
            Some(word) if in_word && c.is_alphanumeric() => word.push(c),
            _ if c.is_alphanumeric() => words.push(c.into()),
            _ if matches!(c, '?' | '？' | '¿') => words.push("?".into()),
            _ if matches!(c, '.' | ';' | '!' | '\n') => words.push(".".into()),
            _ if c == ',' => words.push(",".into()),
            _ if c == '&' => words.push("and".into()),
            _ => {}
        }
        in_word = c.is_alphanumeric();
    }
    if rules.family() == Family::Textbook { join_coordinates(words) } else { words }
}

/// The book writes its actions as `TurnLeft`.
fn part_capitals(line: &str) -> String {
    const BOOK_ACTIONS: [&str; 6] = ["Forward", "TurnLeft", "TurnRight", "Grab", "Shoot", "Climb"];
    let is_book_plan =
        line.split(' ').all(|word| BOOK_ACTIONS.contains(&word)) && line != "Shoot Forward";
    let line = if is_book_plan { line.replace(' ', ". ") } else { line.into() };
    let mut parted = String::new();
    let letters: Vec<char> = line.chars().collect();
    for (at, &letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(char::is_ascii_lowercase);
        if letter.is_ascii_uppercase()
            && at >= 2
            && is_lower(at - 1)
            && is_lower(at + 1)
            && is_lower(at + 2)
        {
            parted.push(' ');
        }
        parted.push(letter);
    }
    parted
}

fn join_coordinates(words: Vec<String>) -> Vec<String> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match &mut joined[..] {
            [.., x, comma] if is_number(x) && comma == "," && is_number(&word) => {
                *x = format!("{x},{word}");
                joined.pop();
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// The tokens of `words`, and each typo that was corrected on the way.
pub fn tokens(words: &[String], rules: Rules) -> (Vec<Token>, Vec<Correction>) {
    let mut words = words.to_vec();
    let mut tokens: Vec<Token> = Vec::new();
    let mut corrections = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let found =
            vocabulary::look_up(&words[at..]).or_else(|| Some((literal(&words[at], rules)?, 1)));
        let (word, length) = match found {
            Some(found) => found,
            None => match spelling::guess(&words[at]) {
                Guess::One(meant) => {
                    let typed = std::mem::replace(&mut words[at], meant.into());
                    corrections.push(Correction { typed, meant: meant.into() });
                    continue;
                }
                Guess::Two(first, second) => {
                    let meant = format!("{first} {second}");
                    corrections.push(Correction { typed: words[at].clone(), meant });
                    words.splice(at..=at, [first.into(), second.into()]);
                    continue;
                }
                Guess::Tie(one, other) => (Word::Unclear(one, other), 1),
                Guess::None if is_adverb(&words[at]) => (Word::Filler, 1),
                Guess::None => (Word::Unknown, 1),
            },
        };
        let text = words[at..at + length].join(" ");
        let expects_noun = matches!(
            tokens.last().map(|token| token.word),
            Some(
                Word::Article
                    | Word::Adjective
                    | Word::To
                    | Word::Room(_)
                    | Word::Way(Way::Compass(_))
            ) | Some(Word::Verb(Verb::Look | Verb::Use | Verb::Take))
        );
        let noun = NOUN_SENSES.iter().find(|sense| expects_noun && sense.0 == text);
        tokens.push(Token { word: noun.map_or(word, |sense| Word::Thing(sense.1)), text });
        at += length;
    }
    (tokens, corrections)
}

/// A line that names a place is about that place: “chalk B2 pit”, “walk to the east wall”.
pub fn take_chalk_senses(tokens: &mut [Token]) {
    if tokens.iter().any(|token| matches!(token.word, Word::Room(_) | Word::Way(_))) {
        return;
    }
    for token in tokens {
        for (command, words) in CHALK_SENSES {
            if words.split(' ').any(|word| word == token.text) {
                token.word = Word::Topic(command);
            }
        }
    }
}

/// How a thing is done changes nothing. The adverbs that do, such as “possibly”, are in the vocabulary.
fn is_adverb(word: &str) -> bool {
    word.len() >= 7 && word.ends_with("ly")
}

/// Punctuation, numbers, sizes and room names.
fn literal(text: &str, rules: Rules) -> Option<Word> {
    match text {
        "," => return Some(Word::Comma),
        "." | "?" => return Some(Word::Then),
        _ if !text.contains(|c: char| c.is_ascii_digit()) => return None,
        _ => {}
    }
    if let Some(times) =
        text.strip_prefix('x').or(text.strip_suffix('x')).and_then(|times| times.parse().ok())
    {
        return Some(Word::Times(Some(times)));
    }
    let size = || {
        let (width, height) = text.split_once('x')?;
        Some(Word::Size(width.parse().ok()?, height.parse().ok()?))
    };
    let is_roomlike =
        text.contains(',') || text.get(1..).is_some_and(|row| row.parse::<u8>().is_ok());
    (rules.room_named(text).map(Word::Room))
        .or_else(|| text.parse().ok().map(Word::Number))
        .or_else(size)
        .or(is_roomlike.then_some(Word::NoSuchRoom))
}
