//! Cuts a formula into symbols, connectives and brackets, however they are spelled.

use std::ops::Range;

use super::SyntaxError;
use crate::reason::logic::{Board, Kind, Symbol};
use crate::world::formats::clipped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Symbol(Symbol),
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
const SPELLINGS: [(Token, &[&str]); 8] = [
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
        let token = match reader.connective() {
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

/// Lower case, with subscripts as digits.
fn plain(letter: char) -> char {
    match letter {
        '₀'..='₉' => char::from(b'0' + (letter as u32 - '₀' as u32) as u8),
        _ => letter.to_ascii_lowercase(),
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
        let is_there = found.is_some_and(|found| found.iter().copied().eq(expected.chars()));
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

    fn connective(&mut self) -> Option<Token> {
        let mut spellings = SPELLINGS.into_iter();
        Some(spellings.find(|(_, ways)| ways.iter().any(|way| self.take(way)))?.0)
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
        let place = self.place();
        let is_named = |kind: &Kind| word.eq_ignore_ascii_case(&kind.letter().to_string());
        let Some(kind) = Kind::ALL.into_iter().find(is_named) else {
            return Err("is not a symbol; use P, W, B or S with a room, such as P1,2".into());
        };
        let Some((x, y)) = place else {
            return Err(format!("needs a room as x,y, such as {}1,2", kind.letter()));
        };
        let grid = board.grid();
        let Some(room) = grid.at_xy(x, y) else {
            return Err(format!("is not on this {}×{} board", grid.width(), grid.height()));
        };
        if kind.hazard() == Kind::Wumpus && !board.has_wumpus {
            return Err("is about the wumpus, which is left out of this board".into());
        }
        Ok(kind.at(grid, room))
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
