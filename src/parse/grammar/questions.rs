//! Questions. They are answered by what they are about, and one that sounds like an order is only offered.

use super::subjects::{about_a_room, about_a_thing, about_the_player};
use super::{Clause, Context, Parsed, predicate};
use crate::parse::misread::Misread;
use crate::parse::word::{Verb, Word};
use crate::parse::{Command, Doubt, Thing};

pub fn read(question: &Clause, context: &mut Context) -> Parsed<Option<Command>> {
    if let Some(room) = question.words.iter().find(|token| token.word == Word::NoSuchRoom) {
        return Err(Misread::about(room));
    } else if question.words.len() == 1 && question.head() == "why" {
        return Err(Misread::Incomplete(Verb::Show, "Ask about one room, as in “why north”."));
    }
    let mut clause = question.clone();
    let answer = about_a_room(question).or_else(|| about_the_player(question).map(Command::from));
    if answer.is_some() {
        return Ok(answer);
    } else if asks_for_advice(question) {
        return Ok(Some(Command::Hint));
    }
    clause.skip(&[Word::Ask, Word::What, Word::Why, Word::Be, Word::Request, Word::There]);
    let as_order =
        clause.verb(context).and_then(|verb| predicate::command(verb, &mut clause, context));
    Ok(match as_order {
        Ok(command)
            if command.is_weighty()
                || matches!(command, Command::Mark(..) | Command::Unmark(..)) =>
        {
            context.doubt(Doubt::Question);
            Some(command)
        }
        Ok(command) => Some(command),
        Err(_) => about_a_thing(question).map(Command::from),
    })
}

/// “What should I do?”, “where to next”, “what’s the best move”.
fn asks_for_advice(clause: &Clause) -> bool {
    let is_other_matter = |word: Word| match word {
        Word::Thing(thing) => !matches!(thing, Thing::Room | Thing::Tunnel | Thing::Myself),
        Word::Topic(topic) => topic != Command::Hint,
        Word::Verb(verb) => {
            !matches!(verb, Verb::Go | Verb::Make | Verb::Play | Verb::Enter | Verb::Show)
        }
        word => {
            word.is_place()
                || matches!(
                    word,
                    Word::Unknown | Word::Past | Word::Hedge | Word::Negation | Word::Number(_)
                )
        }
    };
    let is_of_next_move = clause.says("should shall must next move good safe")
        || clause.says("do go would")
            && !clause.says("how")
            && (clause.has(Word::Subject) || clause.has(Word::To));
    clause.has(Word::What) && !clause.any(is_other_matter) && is_of_next_move
}
