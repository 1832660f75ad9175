//! Questions. They are answered by what they are about, and one that sounds like an order is only offered.

use super::{Clause, Context, Parsed, inquiries, predicate};
use crate::parse::misread::Misread;
use crate::parse::word::{Verb, Word};
use crate::parse::{Command, Doubt, Observation, Thing};
use crate::world::{Mark, Way};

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

/// “Is north safe?”, “why C3”, “will I die if I go west?”.
pub fn about_a_room(question: &Clause) -> Option<Command> {
    let is_danger = |word: Word| {
        matches!(
            word,
            Word::Why
                | Word::Danger
                | Word::Mark(Mark::Safe)
                | Word::Topic(Command::Odds)
                | Word::Thing(Thing::Pit | Thing::Wumpus | Thing::Bats)
        )
    };
    let is_deed = |word: Word| matches!(word, Word::Verb(verb) if !matches!(verb, Verb::Go | Verb::Enter | Verb::Look | Verb::Show | Verb::Make));
    let asks_why_it_went = question.has(Word::Why)
        && question.has(Word::Verb(Verb::Go))
        && question.has(Word::Subject);
    let is_placed = question.has_place() || question.has(Word::Here) && question.has(Word::Why);
    let mut clause = question.clone();
    let target = clause.target().ok()??;
    let is_sure = is_placed
        && !clause.has_place()
        && !asks_why_it_went
        && (!question.any(is_deed) || question.has(Word::Hedge));
    (is_sure && (question.any(is_danger) || question.says("clear ok okay fine")))
        .then_some(Command::Why(target))
}

/// “How many arrows do I have left”, “am I carrying the gold”, “which room is this”.
pub fn about_the_player(clause: &Clause) -> Option<Observation> {
    let has_arrow = clause.has(Word::Thing(Thing::Arrow));
    let has_belonging = has_arrow
        || clause.has(Word::Thing(Thing::Gold))
        || clause.has(Word::Thing(Thing::Bow))
        || clause.has(Word::What) && !clause.has_thing();
    let counts_arrows = has_arrow
        && (clause.has(Word::Way(Way::Left))
            || clause.says("many much any remaining count out still used"));
    let owns = clause.says("have got carrying holding carry hold") && !clause.says("to been")
        || clause.says("did") && clause.has(Word::Verb(Verb::Take));
    let asks_whereabouts = clause.has(Word::Facing)
        || clause.has(Word::Thing(Thing::Room))
        || clause.has(Word::Heading)
        || clause.says("where") && !clause.has_thing();
    let is_about_me =
        clause.says("am im we this my i") && !clause.says("should can could do must shall");
    if clause.any(|word| {
        matches!(
            word,
            Word::Topic(_)
                | Word::Verb(Verb::Shoot)
                | Word::Danger
                | Word::Mark(_)
                | Word::Thing(Thing::Stench)
        )
    }) {
        None
    } else if clause.has(Word::Bag) && !clause.has_thing() && !clause.has(Word::It)
        || counts_arrows
        || has_belonging && owns
    {
        Some(Observation::Inventory)
    } else {
        (asks_whereabouts
            && is_about_me
            && !clause.any(|word| matches!(word, Word::Verb(_) | Word::Past)))
        .then_some(Observation::Look)
    }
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

/// “What is a wumpus?”, “where is the exit”. Looking is harmless, so any other words may come too.
pub fn about_a_thing(clause: &Clause) -> Option<Observation> {
    let mut things =
        clause.words.iter().filter(|token| token.text != "me").filter_map(|token| {
            if let Word::Thing(thing) = token.word { Some(thing) } else { None }
        });
    let is_deed = |word: Word| matches!(word, Word::Verb(verb) if !matches!(verb, Verb::Look | Verb::Show | Verb::Make));
    match things.next() {
        _ if clause.has(Word::Verb(Verb::Smell)) => Some(Observation::Smell),
        Some(Thing::Stench) if clause.says("any here there") => Some(Observation::Smell),
        _ if clause.has(Word::Verb(Verb::Listen)) => Some(Observation::Listen),
        _ if clause.any(is_deed) || inquiries::topic_of(clause).is_some() => None,
        Some(Thing::Room) if clause.has_place() => None,
        Some(Thing::Room) => Some(Observation::Look),
        None if clause.says("here around see") => Some(Observation::Look),
        thing => thing.map(Observation::Examine),
    }
}
