//! Reads lines one after another, remembering what “it”, “oops” and a bare answer refer to.

use itertools::Itertools;

use super::grammar::{self, Context};
use super::misread::Misread;
use super::spelling::Correction;
use super::word::{Token, Verb, Word};
use super::{Command, Doubt, Target, Thing, doubt, lexer, repair, tidy, whimsy};
use crate::world::Rules;

pub const MAX_LINE: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Parser {
    is_in_chalk_cave: bool,
    it: Option<Thing>,
    /// The room that the last line made a statement about.
    place: Option<Target>,
    /// The last line and what was wrong with it, if it failed.
    failure: Option<(Vec<String>, Misread)>,
    /// The verb that asked “Which way?”.
    waiting: Option<Verb>,
    /// The verb of a shot or a turn that has just failed.
    aimed: Option<String>,
}

/// A line, understood whole.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub commands: Vec<Command>,
    pub corrections: Vec<Correction>,
    /// Why the commands are to be offered, and not run.
    pub doubt: Option<Doubt>,
}

impl Parser {
    pub fn for_chalk_cave() -> Self {
        Self { is_in_chalk_cave: true, ..Self::default() }
    }

    /// Makes “it” mean `thing`, as when the story has just mentioned it.
    pub fn point_at(&mut self, thing: Thing) {
        self.it = Some(thing);
    }

    /// Forgets any question that it asked, as when the player taps instead of answering.
    pub fn move_on(&mut self) {
        (self.failure, self.waiting, self.aimed, self.place) = (None, None, None, None);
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
        if let Some(answer) = jest(&words, rules) {
            self.move_on();
            return Err(Misread::Whimsy(answer));
        }
        let (tokens, corrections) = self.tokens(&words, rules, confirming);
        // A direction is no answer to “Take what?”, but a change of mind.
        let leads_off = tokens.iter().any(|token| token.word.is_place());
        self.waiting.take_if(|verb| *verb == Verb::Take && leads_off);
        let (commands, context) = self.parse(&tokens, rules, confirming);
        let has_verb = tokens.iter().any(|token| matches!(token.word, Word::Verb(_)));
        let commands = commands.and_then(|commands| {
            match (commands.first(), self.aimed.take()) {
                // “Name a direction” followed by “east” may well mean the shot.
                (Some(Command::Go(_)), _) if rules.grid().is_none() => Ok(commands),
                (Some(Command::Go(_) | Command::GoTo(_)), Some(verb)) if !has_verb => {
                    Err(Misread::WhichVerb(verb))
                }
                _ => Ok(commands),
            }
        });
        match &commands {
            Ok(_) => {
                self.move_on();
                (self.it, self.place) = (
                    context.it,
                    context.place.filter(|_| {
                        context.mark.is_some()
                            && !commands.iter().flatten().any(|command| command.is_weighty())
                    }),
                );
            }
            Err(misread) => {
                let aims = |token: &&Token| {
                    matches!(
                        token.word,
                        Word::Verb(Verb::Shoot | Verb::Hit | Verb::Send | Verb::Draw | Verb::Face)
                    )
                };
                let was_order = !matches!(
                    misread,
                    Misread::Negated(_) | Misread::Question(_) | Misread::Statement
                );
                self.aimed =
                    tokens.iter().find(aims).filter(|_| was_order).map(|token| token.text.clone());
                // A waiting verb keeps waiting, so that a fumbled answer to “Shoot where?” never walks.
                if let Misread::Incomplete(
                    verb @ (Verb::Go | Verb::Face | Verb::Turn | Verb::Shoot | Verb::Take),
                    _,
                ) = misread
                {
                    self.waiting = Some(*verb);
                }
                self.failure = Some((words.clone(), misread.clone()));
            }
        }
        let mut reading = match commands {
            Ok(commands) => Reading { commands, corrections, doubt: context.doubt },
            Err(misread) => self.repaired(&words, &misread, rules).ok_or(misread)?,
        };
        reading.doubt =
            reading.doubt.or(doubt::has_abbreviation(line).then_some(Doubt::Abbreviation));
        reading.doubt.take_if(|_| !reading.commands.iter().any(|command| command.matters()));
        Ok(reading)
    }

    fn tokens(
        &self,
        words: &[String],
        rules: Rules,
        confirming: bool,
    ) -> (Vec<Token>, Vec<Correction>) {
        let (mut tokens, corrections) = lexer::tokens(words, rules);
        if self.is_in_chalk_cave {
            lexer::take_chalk_senses(&mut tokens);
        }
        for token in tokens.iter_mut().filter(|token| confirming && token.text == "n") {
            token.word = Word::No;
        }
        tidy::tidy(&mut tokens);
        (tokens, corrections)
    }

    fn parse(
        &self,
        tokens: &[Token],
        rules: Rules,
        confirming: bool,
    ) -> (Result<Vec<Command>, Misread>, Context) {
        let says = |words: &str| tokens.iter().any(|token| token.is_any(words));
        let (says_please, says_off) = (says("please pls plz kindly"), says("off away"));
        let Self { it, place, waiting: implied, .. } = *self;
        let mut context = Context {
            rules,
            it,
            place,
            mark: None,
            implied,
            confirming,
            says_please,
            says_off,
            doubt: None,
        };
        (grammar::sentence(tokens, &mut context), context)
    }

    /// The one reading that a slip of the thumb would explain, or else that without the strange words.
    fn repaired(&self, words: &[String], misread: &Misread, rules: Rules) -> Option<Reading> {
        if !matches!(
            misread,
            Misread::Unknown(_)
                | Misread::Stray(_)
                | Misread::Question(_)
                | Misread::NoVerb(_)
                | Misread::Diagonal
        ) {
            return None;
        }
        let tokens = self.tokens(words, rules, false).0;
        let is_strange = |word: &str| {
            tokens.iter().any(|token| token.word == Word::Unknown && token.text == word)
        };
        let has_strange = words.iter().any(|word| is_strange(word));
        let is_game = |word: &str| {
            tokens.iter().any(|token| {
                matches!(token.word, Word::Topic(Command::Play(_))) && token.text == word
            })
        };
        let is_fixed = |word: &str| {
            if has_strange {
                !is_strange(word)
            } else {
                misread.faulty_word().is_none() || is_game(word)
            }
        };
        let sure_reading = |tokens: &[Token]| match self.parse(tokens, rules, false) {
            (Ok(commands), Context { doubt: None, .. }) => Some(commands),
            _ => None,
        };
        let respelled = repair::respellings(words, is_fixed).into_iter().find_map(|lines| {
            let readings = lines
                .into_iter()
                .filter_map(|line| sure_reading(&self.tokens(&line, rules, false).0))
                .filter(|commands| commands.iter().dedup().count() == commands.len());
            readings.dedup().exactly_one().ok()
        });
        let (commands, doubt) = match respelled {
            Some(commands) => (commands, Doubt::Typo),
            None => (
                self.parse(&repair::without_strange_words(&tokens)?, rules, false).0.ok()?,
                Doubt::Aside,
            ),
        };
        Some(Reading { commands, corrections: Vec::new(), doubt: Some(doubt) })
    }

    /// The failed line with its fault replaced, if `words` are an “oops”, settle a tie or finish it.
    fn mended(&self, words: Vec<String>) -> Result<Vec<String>, Misread> {
        let meaning = |word: &str| super::vocabulary::look_up(&[word.into()]).map(|found| found.0);
        let is_idle = |word: &&String| {
            ".,".contains(*word)
                || matches!(meaning(word), Some(Word::Filler | Word::Interjection | Word::Article))
        };
        let said: Vec<String> = words.iter().filter(|word| !is_idle(word)).cloned().collect();
        let is_fragment = !said.iter().any(|word| {
            matches!(
                meaning(word),
                Some(Word::Verb(_) | Word::Topic(_) | Word::Subject | Word::Why)
            )
        });
        let replacement = match (&said[..], &self.failure) {
            // With nothing to mend, “oops, go back” only leads in.
            ([oops, _, ..], None) if oops == "oops" && (words[1] == "," || !is_fragment) => {
                return Ok(words[1..].into());
            }
            ([oops, replacement @ ..], _) if oops == "oops" => replacement,
            ([answer], Some((_, Misread::Unclear(_, one, other))))
                if [one, other].iter().any(|word| meaning(word) == meaning(answer)) =>
            {
                &said[..]
            }
            (_, Some((begun, Misread::Incomplete(Verb::Mark | Verb::Unmark | Verb::Show, _))))
                if is_fragment =>
            {
                return Ok([&begun[..], &said].concat());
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

/// The answer to a line that plays about, and goes nowhere: “sing a song”, “say xyzzy”.
fn jest(words: &[String], rules: Rules) -> Option<&'static str> {
    let answer = words.iter().take(2).find_map(|word| whimsy::answer(word))?;
    let is_earnest = |token: &Token| {
        matches!(
            token.word,
            Word::Verb(_) | Word::Way(_) | Word::Room(_) | Word::Negation | Word::Comma | Word::And
        )
    };
    let rest: Vec<String> = words
        .iter()
        .filter(|&word| whimsy::answer(word).is_none() && word != "say")
        .cloned()
        .collect();
    (!lexer::tokens(&rest, rules).0.iter().any(is_earnest)).then_some(answer)
}
