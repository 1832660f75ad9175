//! Cuts a formula into symbols, connectives and brackets, however they are spelled.

use std::ops::Range;

use super::{SyntaxError, symbols};
use crate::reason::logic::{Board, Symbol};
use crate::world::formats::clipped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Symbol(Symbol),
    True,
    False,
    Not,
    And,
    Or,
    Implies,
    Iff,
    Open,
    Close,
    /// A comma or semicolon, as in a list of symbols.
    Separator,
}

pub struct Placed {
    pub token: Token,
    /// In characters.
    pub at: Range<usize>,
}

/// A spelling comes before any other that it begins with.
const SPELLINGS: [(Token, &[&str]); 10] = [
    (Token::True, &["true", "⊤", r"\top"]),
    (Token::False, &["false", "⊥", "□", "∅", "{}", "[]", "()", r"\bot"]),
    (
        Token::Iff,
        &["<=>", "<->", "<==>", "<-->", "⇔", "⟺", "↔", "≡", "iff", r"\iff", r"\leftrightarrow"],
    ),
    (
        Token::Implies,
        &["=>", "->", "==>", "-->", "⇒", "⟹", "→", "implies", r"\implies", r"\rightarrow"],
    ),
    (Token::Not, &["~", "!", "¬", "-", "−", "∼", "not", r"\lnot", r"\neg"]),
    (Token::And, &["&&", "&", "∧", "^", "/\\", "and", r"\land", r"\wedge"]),
    (Token::Or, &["||", "|", "∨", "\\/", "or", "v", r"\lor", r"\vee"]),
    (Token::Open, &["(", "["]),
    (Token::Close, &[")", "]"]),
    (Token::Separator, &[",", ";"]),
];

pub fn read(text: &str, board: &Board) -> Result<Vec<Placed>, SyntaxError> {
    let mut reader = Tokenizer { letters: text.chars().map(plain).collect(), at: 0 };
    let mut tokens = Vec::new();
    loop {
        reader.take_while(char::is_whitespace);
        let start = reader.at;
        if start == reader.letters.len() {
            return Ok(tokens);
        }
        let token = match reader.quoted_connective().or_else(|| reader.connective()) {
            Some(token) => Ok(token),
            None => reader.symbol(board).map(Token::Symbol),
        };
        let at = start..reader.at;
        match token {
            Ok(token) => tokens.push(Placed { token, at }),
            Err(fault) => {
                let word: String = text.chars().take(at.end).skip(at.start).collect();
                return Err(SyntaxError {
                    at, message: format!("“{}” {fault}", clipped(&word))
                });
            }
        }
    }
}

/// Subscripts are digits, and the quotes that a phone or an editor curls are straight.
fn plain(letter: char) -> char {
    match letter {
        '₀'..='₉' => char::from(b'0' + (letter as u32 - '₀' as u32) as u8),
        '"' | '‘' | '’' | '“' | '”' => '\'',
        _ => letter,
    }
}

struct Tokenizer {
    letters: Vec<char>,
    at: usize,
}

impl Tokenizer {
    fn take(&mut self, expected: &str) -> bool {
        let end = self.at + expected.chars().count();
        let found = self.letters.get(self.at..end);
        let is_there = found
            .is_some_and(|found| found.iter().map(char::to_ascii_lowercase).eq(expected.chars()));
        if is_there {
            self.at = end;
        }
        is_there
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> String {
        let rest = self.letters[self.at..].iter();
        let taken: String = rest.take_while(|&&letter| wanted(letter)).collect();
        self.at += taken.chars().count();
        taken
    }

    fn digits(&mut self) -> String {
        self.take_while(|letter| letter.is_ascii_digit())
    }

    /// Reads with `read`, and stays where it was if that finds nothing.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    fn connective(&mut self) -> Option<Token> {
        let mut spellings = SPELLINGS
            .into_iter()
            .flat_map(|(token, ways)| ways.iter().map(move |way| (token, *way)));
        spellings.find_map(|(token, way)| {
            self.attempt(|reader| {
                let is_word = way.starts_with(char::is_alphabetic);
                (reader.take(way) && (!is_word || reader.is_between_words())).then_some(token)
            })
        })
    }

    /// So that `Order` and `V1,1` are symbols, but `P12orP22` is not.
    fn is_between_words(&mut self) -> bool {
        let start = self.at;
        let goes_on = |letter: &char| letter.is_alphanumeric() || *letter == '_';
        let is_between = !self.letters.get(start).is_some_and(goes_on) || {
            self.take("not");
            symbols::kind_named(&self.take_while(char::is_alphabetic)).is_some()
                && self.place().is_some()
        };
        self.at = start;
        is_between
    }

    /// `'<=>'`, or `|'<=>'|` as the book's Python has it.
    fn quoted_connective(&mut self) -> Option<Token> {
        self.attempt(|reader| {
            let has_bars = reader.take("|");
            reader.take_while(char::is_whitespace);
            reader.take("'").then_some(())?;
            let token = reader.connective()?;
            reader.take("'").then_some(())?;
            if has_bars {
                reader.take_while(char::is_whitespace);
                reader.take("|").then_some(())?;
            }
            Some(token)
        })
    }

    /// The error says what is wrong with the word that was passed over.
    fn symbol(&mut self, board: &Board) -> Result<Symbol, String> {
        let word = self.take_while(char::is_alphabetic);
        if word.is_empty() {
            if self.digits().is_empty() {
                self.at += 1;
            }
            return Err("is not a symbol or a connective; use ~ & | => <=> and brackets".into());
        }
        let after_word = self.at;
        let place = self.place();
        let spelled: String = self.letters[after_word..self.at].iter().collect();
        match (symbols::kind_named(&word), place) {
            // By itself it is the P of the book's `P => Q`.
            (Some(kind), _) if !spelled.is_empty() => symbols::of_room(kind, place, board),
            (_, Some((x, y))) if spelled.contains(',') => symbols::own(&format!("{word}{x},{y}")),
            _ => {
                self.at = after_word;
                symbols::own(
                    &(word + &self.take_while(|next| next.is_alphanumeric() || next == '_')),
                )
            }
        }
    }

    /// `1,2`, `12` or `1_2`, perhaps after `_` and within brackets.
    fn place(&mut self) -> Option<(usize, usize)> {
        self.take("_");
        let brackets = [("[", "]"), ("(", ")"), ("{", "}")];
        let closing = brackets.into_iter().find(|pair| self.take(pair.0)).map(|pair| pair.1);
        if closing.is_some() {
            self.take_while(char::is_whitespace);
        }
        let mut x = self.digits();
        let after_x = self.at;
        let mut y = String::new();
        if self.take(",") || self.take("_") {
            self.take_while(char::is_whitespace);
            y = self.digits();
        }
        if y.is_empty() && x.len() == 2 {
            self.at = after_x;
            y = x.split_off(1);
        }
        if let Some(closing) = closing {
            self.take_while(char::is_whitespace);
            self.take(closing).then_some(())?;
        }
        Some((x.parse().ok()?, y.parse().ok()?))
    }
}
