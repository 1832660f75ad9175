//! Reads formulas and lists of symbols. From the tightest, the connectives are `¬ ∧ ∨ ⇒ ⇔`.

mod symbols;
mod syntax_error;
mod tokens;

use itertools::Itertools;
pub use syntax_error::SyntaxError;
use tokens::{Placed, Token};

use super::limits::{FORMULA_CHARACTERS, FORMULA_DEPTH};
use super::{Board, Formula, Symbol};

pub fn formula(text: &str, board: &Board) -> Result<Formula, SyntaxError> {
    let tokens = tokens_of(text, board)?;
    let mut parser = Parser { tokens: &tokens, end: text.trim_end().chars().count(), depth: 0 };
    let formula = parser.equivalence()?;
    match parser.next_token() {
        None => Ok(formula),
        Some(Token::Close) => Err(parser.fault("this bracket closes nothing")),
        Some(_) => Err(parser.missing_connective()),
    }
}

/// Symbols with spaces or commas between them. A repeat counts once.
pub fn symbols(text: &str, board: &Board) -> Result<Vec<Symbol>, SyntaxError> {
    let mut symbols = Vec::new();
    for Placed { token, at } in tokens_of(text, board)? {
        match token {
            Token::Symbol(symbol) => symbols.push(symbol),
            Token::Separator => {}
            _ => return Err(SyntaxError { at, message: "list only symbols: P1,2 P2,2".into() }),
        }
    }
    Ok(symbols.into_iter().unique().collect())
}

fn tokens_of(text: &str, board: &Board) -> Result<Vec<Placed>, SyntaxError> {
    if text.chars().nth(FORMULA_CHARACTERS).is_some() {
        let message = format!("a formula has at most {FORMULA_CHARACTERS} characters");
        return Err(SyntaxError { at: FORMULA_CHARACTERS..FORMULA_CHARACTERS + 1, message });
    }
    tokens::read(text, board)
}

struct Parser<'a> {
    /// Those still to be read.
    tokens: &'a [Placed],
    end: usize,
    depth: usize,
}

type Parsed = Result<Formula, SyntaxError>;

impl Parser<'_> {
    fn next_token(&self) -> Option<Token> {
        self.tokens.first().map(|placed| placed.token)
    }

    fn take(&mut self, token: Token) -> bool {
        let is_next = self.next_token() == Some(token);
        if is_next {
            self.tokens = &self.tokens[1..];
        }
        is_next
    }

    /// Points at the next token.
    fn fault(&self, message: &str) -> SyntaxError {
        let at = self.tokens.first().map_or(self.end..self.end, |placed| placed.at.clone());
        SyntaxError { at, message: message.into() }
    }

    fn missing_connective(&self) -> SyntaxError {
        self.fault("a connective belongs here: & (and), | (or), => or <=>")
    }

    fn nested(&mut self, read: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == FORMULA_DEPTH {
            return Err(self.fault(&format!("a formula nests at most {FORMULA_DEPTH} deep")));
        }
        self.depth += 1;
        let formula = read(self);
        self.depth -= 1;
        formula
    }

    fn equivalence(&mut self) -> Parsed {
        let left = self.implication()?;
        Ok(if self.take(Token::Iff) { left.iff(self.nested(Self::equivalence)?) } else { left })
    }

    fn implication(&mut self) -> Parsed {
        let given = Formula::any(self.list(Token::Or, Self::conjunction)?);
        if self.take(Token::Implies) {
            return Ok(given.implies(self.nested(Self::implication)?));
        }
        Ok(given)
    }

    fn conjunction(&mut self) -> Parsed {
        Ok(Formula::all(self.list(Token::And, Self::operand)?))
    }

    fn list(
        &mut self,
        connective: Token,
        read: fn(&mut Self) -> Parsed,
    ) -> Result<Vec<Formula>, SyntaxError> {
        let mut parts = vec![read(self)?];
        while self.take(connective) {
            parts.push(read(self)?);
        }
        Ok(parts)
    }

    fn operand(&mut self) -> Parsed {
        if self.take(Token::True) {
            return Ok(Formula::TRUE);
        } else if self.take(Token::False) {
            return Ok(Formula::FALSE);
        }
        let Some(first @ (Token::Symbol(_) | Token::Not | Token::Open)) = self.next_token() else {
            return Err(self.fault("a symbol belongs here, such as P1,2"));
        };
        let unclosed = self.fault("this bracket is never closed");
        self.take(first);
        match first {
            Token::Symbol(symbol) => Ok(symbol.into()),
            Token::Not => Ok(!self.nested(Self::operand)?),
            _ => {
                let inner = self.nested(Self::equivalence)?;
                if self.take(Token::Close) {
                    Ok(inner)
                } else if self.tokens.is_empty() {
                    Err(unclosed)
                } else {
                    Err(self.missing_connective())
                }
            }
        }
    }
}
