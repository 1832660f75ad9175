//! From tokens to commands. A line is cut into clauses, and each clause's verb takes the words
//! that it has a use for. A word that is left over fails the whole line.

mod clause;
mod context;
mod deeds;
mod inquiries;
mod movement;
mod predicate;
mod questions;

use clause::Clause;
pub use context::Context;
use context::Parsed;

use super::misread::Misread;
use super::word::{Token, Verb, Word};
use super::{Command, Observation, Thing, doubt};
use crate::world::Way;

pub fn sentence(tokens: &[Token], context: &mut Context) -> Parsed<Vec<Command>> {
    if let Some(reply) = short_reply(tokens, context) {
        return Ok(vec![reply]);
    }
    if let Some(token) = tokens.iter().find(|token| matches!(token.word, Word::Negation | Word::No))
    {
        return Err(Misread::about(token));
    }
    let asking = |token: &Token| {
        matches!(token.word, Word::Ask | Word::What | Word::Why) || token.text == "?"
    };
    let question = tokens.iter().find(|token| asking(token)).filter(|_| doubt::is_question(tokens));
    let commands = chain(tokens, context).or_else(|misread| mere_interest(tokens).ok_or(misread));
    match (commands, question) {
        (Ok(commands), _) if commands.is_empty() => Err(Misread::NoCommand),
        (Err(misread @ (Misread::NoSuchRoom(_) | Misread::Incomplete(Verb::Show, _))), _) => {
            Err(misread)
        }
        // “Should I go north?” has a reading to offer.
        (Err(_), Some(question)) => {
            let order: Vec<Token> = tokens.iter().filter(|token| !asking(token)).cloned().collect();
            let commands = chain(&order, context).unwrap_or_default();
            if commands.iter().any(|command| command.is_weighty()) {
                Ok(commands)
            } else {
                Err(Misread::Question(question.text.clone()))
            }
        }
        (commands, _) => commands,
    }
}

/// A line that names no place and only one harmless thing to see is taken to ask for it.
fn mere_interest(tokens: &[Token]) -> Option<Vec<Command>> {
    let mut topics = Vec::new();
    for token in tokens {
        match token.word {
            Word::Topic(topic) => topics.push(topic),
            Word::Bag => topics.push(Observation::Inventory.into()),
            Word::Room(_) | Word::NoSuchRoom | Word::Way(Way::Compass(_)) => return None,
            _ => {}
        }
    }
    topics.dedup();
    let is_harmless = |topic: Command| {
        !topic.is_weighty() && !topic.gives_help() && !matches!(topic, Command::Set(_))
    };
    (topics.len() == 1 && is_harmless(topics[0])).then_some(topics)
}

/// Lines that are whole in one word whose meaning differs inside a sentence.
fn short_reply(tokens: &[Token], context: &Context) -> Option<Command> {
    let idle = |word: Word| {
        matches!(word, Word::Filler | Word::Interjection | Word::Then | Word::Comma | Word::Game)
    };
    let mut said = tokens.iter().filter(|token| !idle(token.word));
    let asks = tokens.iter().any(|token| token.text == "?");
    if said.clone().map(|token| token.text.as_str()).eq(["next"]) {
        return Some(Command::Next);
    }
    match (said.next().map(|token| token.word), said.next().map(|token| token.word), said.next()) {
        (None, ..) if asks => Some(Observation::Help.into()),
        (Some(Word::No), None, _) => Some(Command::No),
        (Some(Word::Yes), Some(Word::Topic(Command::Quit | Command::New)), None)
            if !asks && context.confirming =>
        {
            Some(Command::Yes)
        }
        (Some(Word::Yes), None | Some(Word::Yes), None) if !asks => Some(Command::Yes),
        _ => None,
    }
}

fn chain(tokens: &[Token], context: &mut Context) -> Parsed<Vec<Command>> {
    let mut commands = Vec::new();
    let mut clauses = cut(tokens, context).into_iter().peekable();
    let mut previous: Option<Verb> = None;
    while let Some((joint, mut clause)) = clauses.next() {
        let verb = match (clause.verb(context)?, previous) {
            (Some(verb), _) => Some(verb),
            (None, _) if !clause.is_bare_object() => None,
            (None, Some(verb @ (Verb::Look | Verb::Take | Verb::Drop))) if clause.has_thing() => {
                Some(verb)
            }
            (None, Some(Verb::Turn)) if joint == Word::And => previous,
            (None, _) => context.implied,
        };
        context.implied = None;
        let more = clauses.peek().is_some();
        let times = clause.repeats(verb)?;
        match predicate::command(verb, &mut clause, context) {
            Ok(command) => commands.extend(std::iter::repeat_n(command, times)),
            // “go, east”, “turn and face west” and “draw the bow and fire” are one command each.
            Err(Misread::Incomplete(
                verb @ (Verb::Go | Verb::Turn | Verb::Face | Verb::Draw),
                _,
            )) if more => {
                context.implied = Some(verb);
                previous = None;
                continue;
            }
            // An answer would run without the clauses around it.
            Err(Misread::Incomplete(..)) if more || !commands.is_empty() => {
                return Err(Misread::Unfinished(clause.head().into()));
            }
            Err(misread) => return Err(misread),
        }
        previous = verb;
        if let (Some(&command), Some((joint, next))) = (commands.last(), clauses.peek())
            && next.is_bare_object()
            && !next.has_thing()
            && may_own(command, *joint, context)
        {
            return Err(Misread::WhichVerb(clause.head().into()));
        }
    }
    // “I’m stuck, give me a hint” asks once.
    commands.dedup_by(|one, other| {
        let asks = [Command::Hint, Observation::Help.into()].contains(one);
        one == other && (asks || matches!(one, Command::Set(_)))
    });
    Ok(commands)
}

/// Whether a bare place after `command` might belong to it, and so must not be taken for a walk:
/// “shoot, north”, “mark pit B1 and A2”.
fn may_own(command: Command, joint: Word, context: &Context) -> bool {
    use Command::{Face, Fire, Mark, Observe, Shoot, Unmark, Why};
    use Observation::{Listen, Look, Smell};
    match command {
        Fire(_) => true,
        Shoot(Way::Forward) | Observe(Look | Listen | Smell) | Mark(..) | Unmark(..) | Why(_) => {
            joint != Word::Then
        }
        Shoot(_) | Face(Way::Compass(_)) => joint == Word::And || context.is_yob(),
        _ => false,
    }
}

/// The clauses that say anything, each with the word that joins it to the one before.
fn cut<'a>(tokens: &'a [Token], context: &Context) -> Vec<(Word, Clause<'a>)> {
    let mut clauses = vec![(Word::Then, Vec::<&Token>::new())];
    for (at, token) in tokens.iter().enumerate() {
        let (joint, words) = clauses.last_mut().expect("there is always an open clause");
        if !token.word.is_joint() {
            if !matches!(token.word, Word::Filler | Word::Interjection | Word::Request | Word::Yes)
            {
                words.push(token);
            }
            continue;
        }
        let next = tokens[at..]
            .iter()
            .map(|token| token.word)
            .find(|&word| !matches!(word, Word::And | Word::Comma));
        let aiming = context.implied == Some(Verb::Shoot)
            || words.iter().any(|token| {
                matches!(token.word, Word::Verb(Verb::Shoot | Verb::Send)) || token.text == "s"
            });
        let in_list = match (words.last().map(|token| token.word), next) {
            (Some(Word::Room(_)), Some(Word::Room(_) | Word::Number(_))) => {
                aiming && context.is_yob()
            }
            (Some(Word::Adjective), Some(Word::Adjective)) => true,
            (Some(Word::Thing(Thing::Bow)), Some(Word::Thing(Thing::Arrow))) => {
                words.iter().any(|token| {
                    matches!(token.word, Word::With | Word::Verb(Verb::Shoot | Verb::Use))
                })
            }
            _ => false,
        };
        if words.is_empty() {
            *joint = token.word;
        } else if !in_list {
            clauses.push((token.word, Vec::new()));
        }
    }
    let spoken = clauses.into_iter().filter(|(_, words)| !words.is_empty());
    spoken.map(|(joint, words)| (joint, Clause::new(words))).collect()
}
