//! The words of one command, which the grammar takes out until none is left.

use super::{Context, Parsed};
use crate::parse::misread::Misread;
use crate::parse::word::{Token, Verb, Word};
use crate::parse::{Target, Thing};
use crate::world::{Room, Way};

const MOST_REPEATS: usize = 20;

#[derive(Clone)]
pub struct Clause<'a> {
    pub(super) words: Vec<&'a Token>,
    /// The verb as it was typed, or else the first word.
    pub(super) head: &'a str,
}

impl<'a> Clause<'a> {
    pub fn new(words: Vec<&'a Token>) -> Self {
        Self { head: &words[0].text, words }
    }

    pub fn head(&self) -> &'a str {
        self.head
    }

    pub fn has(&self, word: Word) -> bool {
        self.words.iter().any(|token| token.word == word)
    }

    pub fn any(&self, wanted: fn(Word) -> bool) -> bool {
        self.words.iter().any(|token| wanted(token.word))
    }

    pub fn has_thing(&self) -> bool {
        self.any(|word| matches!(word, Word::Thing(_)))
    }

    pub fn has_place(&self) -> bool {
        self.any(Word::is_place)
    }

    /// Whether it holds any of these words, which are parted by spaces.
    pub fn says(&self, words: &str) -> bool {
        self.words
            .iter()
            .flat_map(|token| token.text.split(' '))
            .any(|said| words.split(' ').any(|word| word == said))
    }

    /// Whether it has anything that a command could be made of. One strange word may be a mistyped one.
    pub fn could_order(&self) -> bool {
        let orders = |word| {
            matches!(
                word,
                Word::Verb(_)
                    | Word::Topic(_)
                    | Word::Again
                    | Word::Diagonal
                    | Word::NoSuchRoom
                    | Word::Unclear(..)
                    | Word::Down
                    | Word::Up
                    | Word::Out
                    | Word::Home
            )
        };
        self.has_place()
            || self.any(orders)
            || self.words.len() == 1
                && matches!(self.words[0].word, Word::Unknown | Word::Number(_))
    }

    /// Whether it could be the object of an earlier verb: “the arrow”, “to the north”.
    pub fn is_bare_object(&self) -> bool {
        !self.any(|word| {
            matches!(
                word,
                Word::Verb(_) | Word::Topic(_) | Word::Ask | Word::What | Word::Why | Word::Step
            )
        }) && (self.has_place()
            || self.has_thing()
            || self.any(|word| matches!(word, Word::Around | Word::Number(_))))
    }

    /// Takes out the first word that `pick` makes something of.
    pub fn take<T>(&mut self, pick: impl Fn(&Token) -> Option<T>) -> Option<T> {
        let at = self.words.iter().position(|token| pick(token).is_some())?;
        pick(self.words.remove(at))
    }

    /// Takes out every one of these words, and tells whether there was any.
    pub fn skip(&mut self, words: &[Word]) -> bool {
        let before = self.words.len();
        self.words.retain(|token| !words.contains(&token.word));
        self.words.len() < before
    }

    /// Takes out these things, and the adjectives that go with them.
    pub fn skip_things(&mut self, things: &[Thing]) -> bool {
        let found = things.iter().filter(|&&thing| self.skip(&[Word::Thing(thing)])).count() > 0;
        if found {
            self.skip(&[Word::Adjective, Word::Number(1)]);
        }
        found
    }

    /// Takes out a phrase such as “from the floor”, if it opens with `preposition`.
    pub fn skip_phrase(&mut self, preposition: Word, nouns: &[Word]) {
        let Some(start) = self.words.iter().position(|token| token.word == preposition) else {
            return;
        };
        let is_noun = |token: &&Token| !matches!(token.word, Word::Article | Word::Adjective);
        if let Some(length) = self.words[start + 1..].iter().position(is_noun)
            && nouns.contains(&self.words[start + 1 + length].word)
        {
            self.words.drain(start..=start + 1 + length);
        }
    }

    pub fn room(&mut self) -> Option<Room> {
        self.take(|token| if let Word::Room(room) = token.word { Some(room) } else { None })
    }

    /// A number, even one that is also the name of a room in Yob's cave.
    pub fn number(&mut self) -> Option<usize> {
        self.take(|token| match token.word {
            Word::Number(number) => Some(number),
            Word::Room(_) => token.text.parse().ok(),
            _ => None,
        })
    }

    /// The one way that the clause names, if it names any.
    pub fn way(&mut self) -> Parsed<Option<Way>> {
        let straight = self.skip(&[Word::Straight]).then_some(Way::Forward);
        let named = |token: &&'a Token| {
            if let Word::Way(way) = token.word { Some((way, *token)) } else { None }
        };
        let mut ways: Vec<(Way, &Token)> = self.words.iter().filter_map(named).collect();
        self.words.retain(|token| !matches!(token.word, Word::Way(_)));
        // In “back north” and “forward to the north”, the compass says all.
        if ways.last().is_some_and(|way| matches!(way.0, Way::Compass(_))) {
            ways.retain(|way| !matches!(way.0, Way::Forward | Way::Back));
        }
        ways.dedup_by(|one, other| one.0 == other.0 && !matches!(one.0, Way::Compass(_)));
        match ways[..] {
            [] => Ok(straight),
            [(way, _)] => Ok(Some(way)),
            [(Way::Compass(one), _), (Way::Compass(other), _)] if one.turns_to(other) == 1 => {
                Err(Misread::Diagonal)
            }
            [(one, token), (other, _), ..] if one == other => {
                Err(Misread::Doubled(token.text.clone()))
            }
            [(_, one), (_, other), ..] => {
                Err(Misread::Contradiction(one.text.clone(), other.text.clone()))
            }
        }
    }

    pub fn target(&mut self) -> Parsed<Option<Target>> {
        let target = match self.room() {
            Some(room) => Some(Target::Room(room)),
            None => self.way()?.map(Target::Way),
        };
        let here = self.skip(&[Word::Here]) | self.skip_things(&[Thing::Room, Thing::Tunnel]);
        Ok(target.or(here.then_some(Target::Here)))
    }

    /// The room that was just spoken of, if the clause says “it” or “there” and names no other.
    pub fn place_spoken_of(&mut self, context: &Context) -> Option<Target> {
        context.place.filter(|_| !self.has_place() && self.skip(&[Word::It, Word::There]))
    }

    /// The thing acted on, named or as “it”. Later clauses may call it “it”.
    pub fn object(
        &mut self,
        context: &mut Context,
        default_it: Option<Thing>,
    ) -> Parsed<Option<Thing>> {
        let named = self
            .words
            .iter()
            .find_map(|token| if let Word::Thing(thing) = token.word { Some(thing) } else { None });
        let thing = match named {
            Some(thing) => thing,
            None if self.skip(&[Word::It]) => {
                context.it.or(default_it).ok_or_else(|| Misread::NoReferent("it".into()))?
            }
            None => return Ok(None),
        };
        self.skip_things(&[thing]);
        context.it = Some(thing);
        Ok(Some(thing))
    }

    /// How often to do it: “twice”, “three times”, or for a walk “two rooms”.
    pub fn repeats(&mut self, verb: Option<Verb>) -> Parsed<usize> {
        let times = self.take(|token| {
            if let Word::Times(times) = token.word {
                Some((times, token.text.clone()))
            } else {
                None
            }
        });
        let walks = matches!(verb, None | Some(Verb::Go))
            && (self.any(|word| matches!(word, Word::Way(_))) || self.head == "advance");
        // In Yob's cave small numbers are rooms, so there this finds none and leaves them be.
        let number =
            |token: &Token| if let Word::Number(number) = token.word { Some(number) } else { None };
        let times = match times {
            Some((Some(times), _)) => times,
            Some((None, typed)) => self.take(number).ok_or(Misread::Stray(typed))?,
            None if walks => self.take(number).unwrap_or(1),
            None => 1,
        };
        if (1..=MOST_REPEATS).contains(&times) {
            Ok(times)
        } else {
            Err(Misread::TooMany(times.to_string()))
        }
    }

    /// Succeeds if only words of no weight are left. Otherwise it names the likeliest culprit.
    pub fn finish(&mut self) -> Parsed<()> {
        self.skip(&[Word::Article, Word::To, Word::Subject, Word::Intent, Word::Again]);
        let blame = |token: &&&Token| match token.word {
            Word::Hedge => 0,
            Word::Unknown | Word::Unclear(..) | Word::NoSuchRoom => 1,
            Word::Diagonal => 2,
            Word::Adjective | Word::With | Word::From => 4,
            _ => 3,
        };
        self.words.iter().min_by_key(blame).map_or(Ok(()), |token| Err(Misread::about(token)))
    }

    /// `finish`, and then `value`, or else a question that the next line may answer.
    pub fn complete<T>(
        &mut self,
        value: Option<T>,
        verb: Verb,
        question: &'static str,
    ) -> Parsed<T> {
        self.finish()?;
        value.ok_or(Misread::Incomplete(verb, question))
    }
}
