//! Questions and remarks about a room, the player or the things of the cave.

use super::{Clause, Context, Parsed};
use crate::parse::misread::Misread;
use crate::parse::word::{Verb, Word};
use crate::parse::{Command, Observation, Target, Thing};
use crate::world::{Mark, Way};

const ODDS: Word = Word::Topic(Command::Odds);
const DANGERS: [Word; 6] = [
    Word::Why,
    Word::Mark(Mark::Safe),
    Word::Thing(Thing::Pit),
    Word::Thing(Thing::Wumpus),
    Word::Thing(Thing::Bats),
    ODDS,
];

pub fn read(verb: Option<Verb>, clause: &mut Clause, context: &Context) -> Parsed<Option<Command>> {
    if let Some(observation) = about_the_player(verb, clause, context) {
        return Ok(Some(Command::Observe(observation)));
    }
    if !context.asks
        && verb.is_none()
        && let Some(mark) = remark(clause)?
    {
        return Ok(Some(mark));
    }
    if let Some(why) = about_a_room(verb, clause, context)? {
        return Ok(Some(why));
    }
    if verb.is_none() && clause.head() == "why" && clause.words.len() == 1 {
        return Err(Misread::Incomplete(Verb::Show, "Ask about one room, as in “why north”."));
    }
    Ok(about_a_thing(verb, clause).map(Command::Observe))
}

fn is_asked(clause: &Clause) -> bool {
    clause.any(|word| matches!(word, Word::Ask | Word::What))
}

/// “How many arrows do I have left”, “am I carrying the gold”, “which room is this”.
fn about_the_player(verb: Option<Verb>, clause: &Clause, context: &Context) -> Option<Observation> {
    let says = |words: &[&str]| {
        clause.words.iter().any(|token| token.text.split(' ').any(|word| words.contains(&word)))
    };
    let has_arrow = clause.has(Word::Thing(Thing::Arrow));
    let has_belonging =
        has_arrow || clause.has(Word::Thing(Thing::Gold)) || clause.has(Word::Thing(Thing::Bow));
    let counts_arrows = has_arrow
        && (clause.has(Word::Way(Way::Left))
            || says(&["many", "much", "any", "remaining", "count", "out", "still", "used"]));
    let owns = verb == Some(Verb::Make)
        || says(&["got", "carrying", "holding"])
        || verb == Some(Verb::Take) && says(&["did"]);
    let is_deed = !matches!(verb, None | Some(Verb::Make | Verb::Show | Verb::Look));
    if counts_arrows && !is_deed || has_belonging && owns && (context.asks || is_asked(clause)) {
        return Some(Observation::Inventory);
    }
    let asks_whereabouts = clause.has(Word::Facing)
        || clause.has(Word::Thing(Thing::Room))
        || clause.has(Word::Heading)
        || says(&["where"]) && !clause.has_thing();
    let is_about_me =
        says(&["am", "im", "we", "this", "my"]) && !says(&["should", "can", "could", "do"]);
    let names_danger = DANGERS.iter().any(|&danger| clause.has(danger));
    let has_topic = clause.any(|word| matches!(word, Word::Topic(_)));
    (is_asked(clause) && asks_whereabouts && is_about_me && !names_danger && !has_topic)
        .then_some(Observation::Look)
}

/// “There is a pit in B1” and “C3 is safe” are notes to be written, and ask for no proof.
fn remark(clause: &mut Clause) -> Parsed<Option<Command>> {
    let mut said =
        clause.words.iter().skip_while(|token| matches!(token.word, Word::Subject | Word::Article));
    let is_statement = said.next().is_some_and(|first| {
        matches!(first.word, Word::There | Word::Room(_) | Word::Way(_) | Word::Thing(_))
    });
    let mark = clause.words.iter().find_map(|token| token.word.as_mark());
    let Some(mark) = mark.filter(|_| is_statement && clause.has_place()) else { return Ok(None) };
    clause.take(|token| token.word.as_mark());
    let target = clause.target()?;
    clause.skip(&[Word::There, Word::Ask, Word::Adjective, Word::Thing(Thing::Myself)]);
    clause.take(|token| matches!(token.text.as_str(), "has" | "contains").then_some(()));
    clause.finish()?;
    Ok(target.map(|target| Command::Mark(target, mark)))
}

/// “Is north safe?”, “why C3”, “can I go west safely?”.
fn about_a_room(
    verb: Option<Verb>,
    clause: &mut Clause,
    context: &Context,
) -> Parsed<Option<Command>> {
    let opens_as_question = clause
        .words
        .first()
        .is_some_and(|first| matches!(first.word, Word::Ask | Word::What | Word::Why | ODDS));
    let is_placed = clause.has_place() || clause.has(Word::NoSuchRoom);
    let asks_of_here = clause.has(Word::Here) && clause.has(Word::Why);
    let is_about_safety = match verb {
        None => opens_as_question || context.asks,
        Some(Verb::Look | Verb::Show) => {
            is_asked(clause) || clause.has(Word::Hedge) || clause.has(Word::Why)
        }
        Some(Verb::Go | Verb::Enter) => opens_as_question,
        Some(_) => false,
    };
    if !(is_about_safety && (is_placed || asks_of_here) && clause.skip(&DANGERS)) {
        return Ok(None);
    }
    let target: Option<Target> = clause.target()?;
    clause.skip(&[
        Word::Ask,
        Word::What,
        Word::It,
        Word::There,
        Word::Hedge,
        Word::Heading,
        Word::Step,
    ]);
    clause.skip(&[Word::Adjective, Word::Unknown, Word::Thing(Thing::Myself)]);
    clause.finish()?;
    Ok(target.map(Command::Why))
}

/// “What is a wumpus?”, “where is the exit”. Looking is harmless, so any other words may come too.
fn about_a_thing(verb: Option<Verb>, clause: &Clause) -> Option<Observation> {
    let may_look = matches!(verb, None | Some(Verb::Look | Verb::Show | Verb::Make));
    if !may_look || !is_asked(clause) || clause.any(|word| matches!(word, Word::Topic(_))) {
        return None;
    }
    let thing = clause.words.iter().find_map(|token| match token.word {
        Word::Thing(thing) => Some(thing),
        _ => None,
    });
    match thing {
        Some(Thing::Room) if clause.has_place() => None,
        Some(Thing::Room) => Some(Observation::Look),
        Some(Thing::Myself) if clause.has(Word::Around) => Some(Observation::Look),
        Some(thing) => Some(Observation::Examine(thing)),
        None if clause.has(Word::Here) || clause.has(Word::Around) => Some(Observation::Look),
        None => None,
    }
}
