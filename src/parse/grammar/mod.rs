//! From tokens to commands. A line is cut into parts, and the verb of each order takes the words that
//! it has a use for. A word that is left over fails the line. A whole part that is left out, unless it
//! is plainly idle, makes the reading one that is only offered.

mod clause;
mod context;
mod deeds;
mod explorers;
mod inquiries;
mod movement;
mod parts;
mod predicate;
mod questions;
mod remarks;
mod subjects;

use clause::Clause;
pub use context::Context;
use context::Parsed;
use parts::{Mood, Part};

use super::misread::Misread;
use super::word::{Token, Verb, Word};
use super::{Command, Doubt, Observation};
use crate::world::Way;

/// `tokens` end with a full stop.
pub fn sentence(tokens: &[Token], context: &mut Context) -> Parsed<Vec<Command>> {
    if let Some(reply) = short_reply(tokens, context) {
        return Ok(vec![reply]);
    } else if inquiries::asks_to_check_notes(tokens) {
        return Ok(vec![Command::CheckNotes]);
    }
    chain(tokens, context).or_else(|misread| match misread {
        Misread::NoSuchRoom(_) | Misread::HelpIsOff | Misread::NoSuchCave(_) => Err(misread),
        _ => inquiries::mere_interest(tokens).ok_or(misread),
    })
}

fn chain(tokens: &[Token], context: &mut Context) -> Parsed<Vec<Command>> {
    let parts = parts::cut(tokens, context);
    let (mut commands, mut left_out, mut previous) = (Vec::new(), Vec::new(), None);
    for (at, part) in parts.iter().enumerate() {
        let (before, next) = (commands.len(), parts.get(at + 1));
        match part.mood {
            _ if part.clause.any(|word| matches!(word, Word::Explorer(_))) => {
                commands.push(explorers::read(part, context)?);
            }
            Mood::Statement => commands.extend(remarks::note(&part.clause, context)),
            Mood::Question => commands.extend(questions::read(&part.clause, context)?),
            Mood::Order => {
                let is_alone = before == 0 && next.is_none();
                match order(part, &mut previous, context) {
                    Ok(more) => commands.extend(more),
                    // “go, east”, “turn and face west” and “draw the bow and fire” are one command each.
                    Err(Misread::Incomplete(
                        verb @ (Verb::Go | Verb::Turn | Verb::Face | Verb::Draw),
                        _,
                    )) if next.is_some() => {
                        (context.implied, previous) = (Some(verb), None);
                        continue;
                    }
                    // An answer would run without the parts around it.
                    Err(Misread::Incomplete(..)) if !is_alone => {
                        return Err(Misread::Unfinished(part.clause.head().into()));
                    }
                    Err(_) if parts.len() > 1 && !part.clause.could_order() => {}
                    Err(misread) => return Err(misread),
                }
                // “I went north and shoot” may be all one story.
                if at > 0 && part.joint == Word::And && parts[at - 1].mood != Mood::Order {
                    context.doubt(Doubt::Aside);
                }
            }
        }
        match (commands.get(before), next) {
            (None, _) => left_out.push((part, before > 0)),
            (Some(&command), Some(next)) if may_own(command, next, context) => {
                return Err(Misread::WhichVerb(part.clause.head().into()));
            }
            _ => {}
        }
    }
    if commands.is_empty() {
        return Err(complaint(parts.first()));
    }
    if !left_out
        .iter()
        .all(|&(part, follows_order)| remarks::is_idle(part, follows_order, &commands, context))
        || is_exclamation(tokens, &parts)
        || may_be_misaimed(&commands)
    {
        context.doubt(Doubt::Aside);
    }
    // “I’m stuck, give me a hint” and “C3 is a pit, mark it” say one thing, but “hint, hint” says two.
    let repeats_a_word =
        parts.windows(2).any(|pair| pair[0].clause.head() == pair[1].clause.head());
    if !repeats_a_word {
        commands.dedup_by(|one, other| {
            one == other
                && (!one.is_weighty()
                    || matches!(one, Command::Climb | Command::Quit | Command::New))
        });
    }
    Ok(commands)
}

/// `previous` is the verb of the order before, which a bare object may share.
fn order(part: &Part, previous: &mut Option<Verb>, context: &mut Context) -> Parsed<Vec<Command>> {
    let mut clause = part.clause.clone();
    clause.skip(&[Word::Request]);
    let verb = match (clause.verb(context)?, *previous) {
        (Some(verb), _) => Some(verb),
        (None, _) if !clause.is_bare_object() => None,
        (None, Some(verb @ (Verb::Look | Verb::Take | Verb::Drop))) if clause.has_thing() => {
            Some(verb)
        }
        (None, Some(Verb::Turn)) if part.joint == Word::And => *previous,
        (None, _) => context.implied,
    };
    let times = clause.repeats(verb)?;
    let command = predicate::command(verb, &mut clause, context)?;
    (context.implied, *previous) = (None, verb);
    match command {
        // “Wumpus at C1, fire” says where to aim, unless the player then turns.
        Command::Mark(target, mark) => (context.place, context.mark) = (Some(target), Some(mark)),
        Command::Face(_) => context.mark = None,
        _ => {}
    }
    Ok(vec![command; times])
}

fn complaint(part: Option<&Part>) -> Misread {
    match part {
        Some(Part { mood: Mood::Statement, clause, .. }) => remarks::complaint(clause),
        Some(Part { mood: Mood::Question, clause, .. }) => Misread::Question(clause.head().into()),
        Some(part) => part.clause.clone().finish().err().unwrap_or(Misread::NoCommand),
        None => Misread::NoCommand,
    }
}

/// Lines that are whole in one word whose meaning differs inside a sentence.
fn short_reply(tokens: &[Token], context: &Context) -> Option<Command> {
    let idle = |word: Word| {
        word.is_joint() || matches!(word, Word::Filler | Word::Interjection | Word::Game)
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

/// A word that is also something people just say, with more talk around it: “oh shoot”, “right, I’m off”.
fn is_exclamation(tokens: &[Token], parts: &[Part]) -> bool {
    let is_idiom = |part: &Part| {
        part.clause
            .words
            .iter()
            .all(|token| token.is_any("shoot right back up out again that take home"))
    };
    let is_talk = |part: &Part| part.mood != Mood::Order || !part.clause.could_order();
    let exclaims = tokens
        .iter()
        .any(|token| matches!(token.word, Word::Interjection | Word::Yes) || token.text == "then");
    match parts {
        [only] => is_idiom(only) && exclaims,
        [first, second, ..] => {
            is_idiom(first)
                && (is_talk(second) || matches!(tokens[0].word, Word::Interjection | Word::Yes))
        }
        [] => false,
    }
}

/// Whether a room is spoken of and a shot follows that may not go there: “is it south? shoot it”.
fn may_be_misaimed(commands: &[Command]) -> bool {
    let names_room = |command: &&Command| matches!(command, Command::Mark(..) | Command::Why(_));
    let after: Vec<Command> =
        commands.iter().skip_while(|command| !names_room(command)).copied().collect();
    after.windows(2).any(|pair| match *pair {
        [Command::Face(_), _] => false,
        [before, Command::Shoot(way)] => way == Way::Forward || before.is_deed(),
        _ => false,
    })
}

/// Whether a bare place after `command` might belong to it, and so must not be taken for a walk:
/// “shoot, north”, “mark pit B1 and A2”.
fn may_own(command: Command, next: &Part, context: &Context) -> bool {
    use Command::{Face, Fire, Mark, Observe, Shoot, Unmark, Why};
    use Observation::{Listen, Look, Smell};
    let is_bare_place =
        next.mood == Mood::Order && next.clause.is_bare_object() && !next.clause.has_thing();
    is_bare_place
        && match command {
            Fire(_) => true,
            Shoot(Way::Forward)
            | Observe(Look | Listen | Smell)
            | Mark(..)
            | Unmark(..)
            | Why(_) => !matches!(next.joint, Word::Then | Word::So),
            Shoot(_) | Face(Way::Compass(_)) => next.joint == Word::And || context.is_yob(),
            _ => false,
        }
}
