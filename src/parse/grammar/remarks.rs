//! Statements: those that are notes to be written, and whether the others can be passed over.

use super::parts::{Mood, Part};
use super::{Clause, Context};
use crate::parse::misread::Misread;
use crate::parse::word::Word;
use crate::parse::{Command, Thing};
use crate::world::{Mark, Way};

/// “C3 is safe” and “the wumpus is south” are marks. Their room, as that of “he’s in C3”, is then “it”.
pub fn note(statement: &Clause, context: &mut Context) -> Option<Command> {
    let mut clause = statement.clone();
    if !clause.has_place()
        || clause.has(Word::Past)
        || clause.any(|word| matches!(word, Word::Verb(_)))
    {
        return None;
    }
    let mark = clause.take(|token| token.word.as_mark());
    let is_about_quarry = clause.has(Word::It) || clause.says("hes its");
    let Ok(Some(target)) = clause.target() else { return None };
    clause.skip(&[Word::There, Word::Be, Word::It, Word::Adjective, Word::Thing(Thing::Myself)]);
    if clause.finish().is_err() {
        return None;
    }
    if mark.is_some() || is_about_quarry {
        (context.place, context.mark) = (Some(target), mark.or(Some(Mark::Wumpus)));
    }
    mark.map(|mark| Command::Mark(target, mark))
}

/// Why a statement is no command.
pub fn complaint(clause: &Clause) -> Misread {
    let names_danger = clause.any(|word| word == Word::Danger || word.as_mark().is_some());
    let refusal = clause.words.iter().find(|token| {
        matches!(token.word, Word::NoSuchRoom | Word::Negation | Word::No | Word::Hedge)
    });
    match refusal {
        Some(token) if token.word == Word::NoSuchRoom => Misread::about(token),
        _ if names_danger
            && clause.has_place()
            && !clause.any(|word| matches!(word, Word::Verb(_))) =>
        {
            Misread::NoMark
        }
        Some(token) => Misread::about(token),
        None => Misread::Statement,
    }
}

/// Whether leaving this part out of a line that comes to `commands` cannot have changed what was meant.
pub fn is_idle(part: &Part, follows_order: bool, commands: &[Command], context: &Context) -> bool {
    let clause = &part.clause;
    let does = |wanted: fn(&Command) -> bool| commands.iter().any(wanted);
    let shoots = does(|command| {
        matches!(command, Command::Shoot(_) | Command::ShootAt(_) | Command::Fire(_))
    });
    let is_sense =
        |word: Word| matches!(word, Word::Thing(Thing::Breeze | Thing::Stench | Thing::Glitter));
    // “No breeze here” denies a percept, and not the order.
    let is_report = (clause.any(is_sense) || clause.has(Word::Here))
        && !clause.any(|word| matches!(word, Word::Verb(_) | Word::Intent | Word::Unknown));
    let states = clause.has(Word::Be) || clause.has(Word::Past) && !follows_order;
    let is_idle = |word: Word| match word {
        Word::Negation | Word::No => is_report && !follows_order,
        Word::Unknown => {
            !follows_order
                && (clause.has(Word::Be) || clause.words[0].word == Word::Article && states)
        }
        Word::Thing(Thing::Gold) => {
            does(|command| matches!(command, Command::Take(_) | Command::Home | Command::Climb))
        }
        Word::Thing(Thing::Wumpus | Thing::Arrow | Thing::Bow) => shoots,
        Word::Thing(Thing::Exit) | Word::Home => {
            does(|command| matches!(command, Command::Home | Command::Climb))
        }
        Word::Thing(Thing::Myself | Thing::Room | Thing::Cave | Thing::Darkness) => {
            states || is_report
        }
        Word::Way(Way::Back) | Word::Number(1) if states => true,
        Word::Way(_) | Word::Room(_) | Word::Straight => {
            shoots && context.mark == Some(Mark::Wumpus) && !follows_order
        }
        Word::Topic(topic) => states && (topic == Command::Explore || commands.contains(&topic)),
        Word::Past | Word::Danger => !follows_order,
        Word::Verb(_) | Word::Number(_) => states && !follows_order,
        Word::Be
        | Word::There
        | Word::Here
        | Word::It
        | Word::All
        | Word::Game
        | Word::Heading
        | Word::Adjective
        | Word::Mark(_) => true,
        Word::Subject
        | Word::Intent
        | Word::Request
        | Word::Article
        | Word::To
        | Word::With
        | Word::Oops => true,
        word => is_sense(word),
    };
    part.mood != Mood::Question && clause.words.iter().all(|token| is_idle(token.word))
}
