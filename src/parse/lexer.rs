//! From a typed line to tokens.

use super::Command;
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
    join_room_names(words, rules)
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

/// “2, 3” in the textbook's cave, and “to c 3” in any other.
fn join_room_names(words: Vec<String>, rules: Rules) -> Vec<String> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match &mut joined[..] {
            [.., x, comma]
                if rules.family() == Family::Textbook
                    && is_number(x)
                    && comma == ","
                    && is_number(&word) =>
            {
                *x = format!("{x},{word}");
                joined.pop();
            }
            [.., to, column]
                if ["to", "at", "room"].contains(&to.as_str())
                    && column.len() == 1
                    && rules.room_named(&format!("{column}{word}")).is_some()
                    && !is_number(column) =>
            {
                *column += &word
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// The tokens of `words`, and each typo that was corrected on the way.
pub fn tokens(words: &[String], rules: Rules) -> (Vec<Token>, Vec<Correction>) {
    let (words, corrections) = corrected(words, rules);
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let alone = || {
            (
                literal(&words[at], rules)
                    .or_else(|| inflected(&words[at]))
                    .unwrap_or_else(|| strange(&words[at])),
                1,
            )
        };
        let (word, length) = vocabulary::look_up(&words[at..]).unwrap_or_else(alone);
        let (text, before) =
            (words[at..at + length].join(" "), tokens.last().map(|token| token.word));
        let word = match (word, before) {
            (Word::To, Some(Word::Intent)) => Word::Intent,
            // “Walks north” is an order, but “the creeps” and “it flies” are none.
            (Word::Verb(_), Some(before))
                if length == 1
                    && text.ends_with('s')
                    && !before.is_joint()
                    && !vocabulary::has(&text) =>
            {
                Word::Unknown
            }
            _ => word,
        };
        let expects_noun = matches!(
            before,
            Some(
                Word::Article
                    | Word::No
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

fn corrected(words: &[String], rules: Rules) -> (Vec<String>, Vec<Correction>) {
    let (mut mended, mut corrections) = (Vec::new(), Vec::new());
    for typed in words {
        let is_known =
            vocabulary::has(typed) || literal(typed, rules).or_else(|| inflected(typed)).is_some();
        match Some(typed).filter(|_| !is_known).map(|typed| spelling::guess(typed)) {
            Some(Guess::One(meant)) => {
                mended.extend(meant.split(' ').map(String::from));
                corrections.push(Correction { typed: typed.clone(), meant });
            }
            _ => mended.push(typed.clone()),
        }
    }
    (mended, corrections)
}

/// A verb's other forms. One in the past orders nothing.
fn inflected(word: &str) -> Option<Word> {
    ["ing", "ed", "es", "s"].into_iter().find_map(|ending| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 1 && stem.is_ascii())?;
        let forms = [stem.into(), format!("{stem}e"), stem[..stem.len() - 1].into()];
        let is_doubled = stem.as_bytes()[stem.len() - 1] == stem.as_bytes()[stem.len() - 2];
        let forms = forms
            .into_iter()
            .take(if is_doubled { 3 } else { 2 })
            .filter(|form: &String| form.len() > 2 || form == "go");
        let found = forms
            .filter_map(|form| Some(vocabulary::look_up(&[form])?.0))
            .find(|word| matches!(word, Word::Verb(_) | Word::Topic(Command::Explore)))?;
        Some(if ending == "ed" { Word::Past } else { found })
    })
}

fn strange(word: &str) -> Word {
    match spelling::guess(word) {
        Guess::Tie(one, other) if !vocabulary::has(word) => Word::Unclear(one, other),
        // How a thing is done changes nothing. The adverbs that do, such as “possibly”, are in the vocabulary.
        _ if word.len() >= 7 && word.ends_with("ly") => Word::Filler,
        _ => Word::Unknown,
    }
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
