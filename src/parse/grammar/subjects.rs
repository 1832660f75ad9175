//! What a clause is about: a topic, a room, the player or a thing.

use super::Clause;
use crate::parse::word::{Verb, Word};
use crate::parse::{Command, Observation, Thing};
use crate::world::{Mark, Way};

/// “Command history” is about history, and “new classic game” about classic.
pub fn topic_of(clause: &Clause) -> Option<Command> {
    let topics = clause
        .words
        .iter()
        .filter_map(|token| if let Word::Topic(topic) = token.word { Some(topic) } else { None });
    topics.min_by_key(|topic| [Observation::Help.into(), Command::New].contains(topic))
}

/// “Tell me whether C3 is safe”, “check how many arrows I have”, “arrows left”.
pub fn within_an_order(verb: Option<Verb>, clause: &Clause) -> Option<Command> {
    let is_asked = verb.is_some()
        && clause.any(|word| {
            matches!(word, Word::Ask | Word::What | Word::Why | Word::Hedge | Word::Be)
        });
    let about_a_room =
        about_a_room(clause).filter(|_| is_asked || clause.has(Word::Topic(Command::Odds)));
    let about_the_player =
        about_the_player(clause).filter(|&found| is_asked || found == Observation::Inventory);
    about_a_room
        .or(about_the_player.or(about_a_thing(clause).filter(|_| is_asked)).map(Command::from))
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
        _ if clause.any(is_deed) || topic_of(clause).is_some() => None,
        Some(Thing::Room) if clause.has_place() => None,
        Some(Thing::Room) => Some(Observation::Look),
        None if clause.says("here around see") => Some(Observation::Look),
        thing => thing.map(Observation::Examine),
    }
}
