//! Cutting a line into clauses, and telling those that order from those that only state or ask.

use super::{Clause, Context};
use crate::parse::word::{Token, Verb, Word};
use crate::parse::{Command, Thing};

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Order,
    Question,
    /// It tells how things are, were or might be, or why. Whatever is negated is one too.
    Statement,
}

pub struct Part<'a> {
    /// The word that joins it to the part before.
    pub joint: Word,
    pub mood: Mood,
    pub clause: Clause<'a>,
}

/// The parts that say anything.
pub fn cut<'a>(tokens: &'a [Token], context: &Context) -> Vec<Part<'a>> {
    let (mut parts, mut words, mut joint) = (Vec::new(), Vec::<&Token>::new(), Word::Then);
    for (at, token) in tokens.iter().enumerate() {
        let is_joint = token.word.is_joint();
        if token.word.is_noise() || is_joint && goes_on(&words, &tokens[at..], context) {
            continue;
        }
        if !words.is_empty() && (is_joint || begins_anew(&words, &tokens[at..])) {
            let asks = tokens[at..]
                .iter()
                .find(|end| ".?".contains(&end.text))
                .is_some_and(|end| end.text == "?");
            let states = words.iter().any(|token| {
                matches!(token.word, Word::Be | Word::Past | Word::Negation | Word::No)
            });
            // In “there was a breeze, so is C1 safe?”, only the second part asks.
            let asks = asks && (token.text == "?" || !states);
            let mood = if joint == Word::Because {
                Mood::Statement
            } else {
                mood_of(&words, asks, &parts, context)
            };
            parts.push(Part { joint, mood, clause: Clause::new(std::mem::take(&mut words)) });
            joint = Word::Then;
        }
        if is_joint { joint = token.word } else { words.push(token) }
    }
    parts
}

/// Whether the joint that `rest` begins with stands within a list: “shoot 3, 4 and 5”, “bow and arrow”.
fn goes_on(words: &[&Token], rest: &[Token], context: &Context) -> bool {
    let has = |wanted: &[Word]| words.iter().any(|token| wanted.contains(&token.word));
    let next =
        rest.iter().map(|token| token.word).find(|&word| !matches!(word, Word::And | Word::Comma));
    match (words.last().map(|token| token.word), next) {
        (Some(Word::Room(_)), Some(Word::Room(_) | Word::Number(_))) => {
            let is_aiming = context.implied == Some(Verb::Shoot)
                || has(&[Word::Verb(Verb::Shoot), Word::Verb(Verb::Send)]);
            context.is_yob() && (is_aiming || words[0].text == "s")
        }
        (Some(Word::Adjective), Some(Word::Adjective)) => true,
        (Some(Word::Thing(Thing::Bow)), Some(Word::Thing(Thing::Arrow))) => {
            has(&[Word::With, Word::Verb(Verb::Shoot), Word::Verb(Verb::Use)])
        }
        _ => false,
    }
}

/// Whether a verb starts another order with no comma before it: “grab gold go home”, “he’s in C3 shoot him”.
fn begins_anew(words: &[&Token], rest: &[Token]) -> bool {
    let has = |wanted: fn(Word) -> bool| words.iter().any(|token| wanted(token.word));
    let is_verb = matches!(rest[0].word, Word::Verb(verb) if !matches!(verb, Verb::Make | Verb::Put | Verb::Show));
    let last = words[words.len() - 1].word;
    let is_complete = last.is_place()
        || matches!(last, Word::Home | Word::Out | Word::Around | Word::Thing(Thing::Gold));
    let is_plain = !has(|word| {
        matches!(
            word,
            Word::Negation
                | Word::Hedge
                | Word::Past
                | Word::Ask
                | Word::What
                | Word::Verb(Verb::Use)
        )
    });
    let stands_alone = has(|word| matches!(word, Word::Verb(_) | Word::Be))
        || rest.get(1).is_some_and(|next| next.word == Word::It);
    let is_noun =
        rest[0].text.ends_with("ing") || rest[0].is_any("turn move") && rest[1].word.is_joint();
    // “I’m scared take me home”.
    let is_feeling = last == Word::Adjective
        && words[0].is_any("im i")
        && has(|word| word == Word::Be)
        && !has(|word| matches!(word, Word::Verb(_) | Word::Article));
    is_verb && !is_noun && is_plain && (is_complete && stands_alone || is_feeling)
}

fn mood_of(words: &[&Token], asks: bool, earlier: &[Part], context: &Context) -> Mood {
    let has = |wanted: fn(Word) -> bool| words.iter().any(|token| wanted(token.word));
    let acts = |word: Word| matches!(word, Word::Verb(_) | Word::Topic(_));
    let (opening, rest) =
        words.split_at(words.iter().position(|token| acts(token.word)).unwrap_or(words.len()));
    let opens_with = |wanted: Word| opening.iter().any(|token| token.word == wanted);
    let is_request = |part: &Part| part.clause.has(Word::Request);
    // “I’m going north” and “I’m ready to leave” are as good as orders, and “I’m stuck” as a request.
    let after_am =
        opening.iter().position(|token| token.is_any("im am are")).map(|at| &opening[at + 1..]);
    let describes = rest.first().is_none_or(|first| matches!(first.word, Word::Topic(topic) if topic.matters() && topic != Command::Hint && !first.text.ends_with("ing") && !opens_with(Word::Intent)));
    let is_under_way = !describes
        && after_am.is_some_and(|between| {
            between.iter().all(|token| matches!(token.word, Word::Intent | Word::Adjective))
        });
    let owns = opens_with(Word::Subject)
        && !opens_with(Word::Intent)
        && !opens_with(Word::Request)
        && rest.first().is_some_and(|verb| verb.is_any("have smell hear see feel"));
    // “Exploring is boring”, “new games are fun”.
    let topics = rest
        .iter()
        .take_while(|token| matches!(token.word, Word::Topic(topic) if topic.matters()))
        .count();
    let is_about_topic =
        topics > 0 && rest.get(topics).is_some_and(|next| next.is_any("is are was were"));
    match words[0].word {
        Word::What | Word::Why | Word::Ask => Mood::Question,
        Word::Request if words.get(1).is_some_and(|next| next.word == Word::Why) => Mood::Question,
        Word::Be | Word::Past if words[0].is_any("is are am was were") => Mood::Question,
        // “Can you shoot?” may really be asking, where “can you shoot east?” is not.
        Word::Request
            if words.len() == 2
                && !context.says_please
                && matches!(words[1].word, Word::Verb(Verb::Shoot | Verb::Climb | Verb::Leave)) =>
        {
            Mood::Question
        }
        _ if asks && !opens_with(Word::Request) && !earlier.iter().any(is_request) => {
            Mood::Question
        }
        _ if has(|word| matches!(word, Word::Negation | Word::No)) => Mood::Statement,
        _ if opens_with(Word::Be) && !is_under_way
            || opens_with(Word::Past)
            || opens_with(Word::Hedge)
            || owns =>
        {
            Mood::Statement
        }
        _ if is_about_topic => Mood::Statement,
        Word::There => Mood::Statement,
        _ if has(|word| word == Word::What) && rest.is_empty() => Mood::Question,
        _ => Mood::Order,
    }
}
