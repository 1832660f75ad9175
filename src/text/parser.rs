//! Reads lines one after another, remembering what “it”, “oops” and a bare answer refer to.

use super::grammar::{self, Context};
use super::misread::Misread;
use super::word::{Verb, Word};
use super::{Command, Thing, lexer};
use crate::rules::Rules;

pub const MAX_LINE: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Parser {
    it: Option<Thing>,
    /// The last line and what was wrong with it, if it failed.
    failure: Option<(Vec<String>, Misread)>,
    /// The verb that asked “Which way?”.
    waiting: Option<Verb>,
}

/// A line, understood whole.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub commands: Vec<Command>,
    /// Each typo, and the word that it was taken for.
    pub corrections: Vec<(String, String)>,
}

impl Parser {
    /// Makes “it” mean `thing`, as when the story has just mentioned it.
    pub fn point_at(&mut self, thing: Thing) {
        self.it = Some(thing);
    }

    /// Forgets any question that it asked, as when the player taps instead of answering.
    pub fn move_on(&mut self) {
        (self.failure, self.waiting) = (None, None);
    }

    /// While `confirming` a yes-or-no question, `n` means no.
    pub fn read(&mut self, line: &str, rules: Rules, confirming: bool) -> Result<Reading, Misread> {
        if line.chars().nth(MAX_LINE).is_some() {
            return Err(Misread::TooLong);
        }
        if line.trim().is_empty() {
            return Ok(Reading::default());
        }
        let words = self.mended(lexer::split(line, rules))?;
        let (mut tokens, corrections) = lexer::tokens(&words, rules);
        for token in tokens.iter_mut().filter(|token| confirming && token.text == "n") {
            token.word = Word::No;
        }
        let mut context = Context { rules, it: self.it, implied: self.waiting };
        let commands = grammar::sentence(&tokens, &mut context);
        match &commands {
            Ok(_) => *self = Self { it: context.it, ..Self::default() },
            Err(Misread::Incomplete(verb, _)) => (self.waiting, self.failure) = (Some(*verb), None),
            // A waiting verb keeps waiting, so that a fumbled answer to “Shoot where?” never walks.
            Err(misread) => self.failure = Some((words, misread.clone())),
        }
        Ok(Reading { commands: commands?, corrections })
    }

    /// The failed line with its fault replaced, if `words` are an “oops” or settle a tie.
    fn mended(&self, words: Vec<String>) -> Result<Vec<String>, Misread> {
        let said: Vec<String> =
            words.iter().filter(|word| !".,".contains(*word)).cloned().collect();
        let meaning = |word: &str| super::vocabulary::look_up(&[word.into()]);
        let replacement = match (&said[..], &self.failure) {
            ([oops, replacement @ ..], _) if oops == "oops" => replacement,
            ([answer], Some((_, Misread::Unclear(_, one, other))))
                if [one, other].iter().any(|word| meaning(word) == meaning(answer)) =>
            {
                &said[..]
            }
            _ => return Ok(words),
        };
        let mend = || {
            let (failed, misread) = self.failure.as_ref().filter(|_| !replacement.is_empty())?;
            let fault = misread.faulty_word()?;
            let at = failed.iter().position(|word| word.eq_ignore_ascii_case(fault))?;
            Some([&failed[..at], replacement, &failed[at + 1..]].concat())
        };
        mend().ok_or(Misread::NothingToMend)
    }
}
