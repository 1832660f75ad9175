//! Looking, asking, and the commands that are named by one word.

use super::{Clause, Context, Parsed};
use crate::rules::{Family, Rules};
use crate::text::misread::Misread;
use crate::text::word::{Verb, Word};
use crate::text::{AppCommand, Command, GameCommand, Mark, Observation, Thing};

const ODDS: Word = Word::Topic(Command::App(AppCommand::Odds));

/// “Is north safe?”, “why C3”, “what is a wumpus?”.
pub fn question(
    verb: Option<Verb>,
    clause: &mut Clause,
    context: &mut Context,
) -> Parsed<Option<GameCommand>> {
    const DANGERS: [Word; 7] = [
        Word::Why,
        Word::Mark(Mark::Safe),
        Word::Thing(Thing::Pit),
        Word::Thing(Thing::Wumpus),
        Word::Thing(Thing::Bats),
        Word::Thing(Thing::Gold),
        ODDS,
    ];
    let opens = clause
        .words
        .first()
        .is_some_and(|token| matches!(token.word, Word::Ask | Word::What | Word::Why | ODDS));
    let about_safety =
        verb.is_none() || verb == Some(Verb::Go) && clause.has(Word::Mark(Mark::Safe));
    let placed = clause.has_place() || clause.has(Word::NoSuchRoom) || clause.has(Word::Here);
    if opens && about_safety && placed && clause.skip(&DANGERS) {
        let target = clause.target()?;
        clause.skip(&[Word::Ask, Word::What, Word::It]);
        clause.finish()?;
        return Ok(target.map(GameCommand::Why));
    }
    if verb.is_none() && clause.head() == "why" && clause.words.len() == 1 {
        return Err(Misread::Incomplete(Verb::Show, "Ask about one room, as in “why north”."));
    }
    let defines = verb.is_none()
        && clause.has(Word::What)
        && !clause.any(|word| matches!(word, Word::Topic(_)));
    if defines && (clause.has_thing() || clause.has(Word::Here) || clause.has(Word::Around)) {
        clause.skip(&[Word::What, Word::Ask]);
        return look(Verb::Show, clause, context).map(Some);
    }
    Ok(None)
}

/// A command that its noun names: “show me the map”, “start a new game”.
pub fn topic(verb: Option<Verb>, clause: &mut Clause) -> Parsed<Option<Command>> {
    use Verb::{Draw, Go, Look, Make, Play, Show, Take, Use};
    let topics = clause
        .words
        .iter()
        .filter_map(|token| if let Word::Topic(topic) = token.word { Some(topic) } else { None });
    // “command history” is about history, and “new classic game” about classic.
    let topic = topics
        .min_by_key(|topic| [Observation::Help.into(), AppCommand::New.into()].contains(topic));
    let sized = clause.any(|word| matches!(word, Word::Size(..)));
    let Some(topic) = topic.or(sized.then_some(AppCommand::Play(Rules::CLASSIC).into())) else {
        return Ok(None);
    };
    let opens_screen = matches!(topic, Command::App(AppCommand::Open(_))) && verb == Some(Go);
    if !matches!(verb, None | Some(Show | Look | Take | Make | Use | Play | Draw)) && !opens_screen
        // In Yob's cave a number of pits reads as a room.
        || clause.has_place() && !sized
    {
        return Ok(None);
    }
    // A harmless command may come wrapped in any words.
    if !topic.is_weighty() {
        return Ok(Some(topic));
    }
    let command = match topic {
        Command::App(AppCommand::Play(rules)) if rules != Rules::YOB => {
            AppCommand::Play(resized(rules, clause)?).into()
        }
        _ => topic,
    };
    if matches!(
        command,
        Command::App(AppCommand::Play(_) | AppCommand::Daily | AppCommand::NoGuess)
    ) {
        clause.skip(&[Word::Topic(AppCommand::New.into())]);
    }
    clause.skip(&[Word::Topic(topic), Word::Game, Word::Thing(Thing::Cave)]);
    clause.finish().map(|()| Some(command))
}

/// “9x9 with 7 pits”.
fn resized(rules: Rules, clause: &mut Clause) -> Parsed<Rules> {
    let size = clause.take(|token| {
        if let Word::Size(width, height) = token.word { Some((width, height)) } else { None }
    });
    let Some((width, height)) = size else { return Ok(rules) };
    if rules.family() == Family::Textbook {
        return Ok(Rules::textbook(width, height)?);
    }
    clause.skip(&[Word::With, Word::Thing(Thing::Pit)]);
    let pits = clause.take(|token| match token.word {
        Word::Number(pits) => Some(pits),
        Word::Room(_) => token.text.parse().ok(),
        _ => None,
    });
    Ok(Rules::deeper(width, height, pits)?)
}

pub fn look(verb: Verb, clause: &mut Clause, context: &mut Context) -> Parsed<GameCommand> {
    let far = clause.take(|token| matches!(token.word, Word::Way(_)).then(|| token.text.clone()));
    if let Some(way) = far {
        return Err(Misread::OutOfSight(way));
    }
    let around = clause.skip(&[Word::Around, Word::Here]);
    let named_room = clause.words.iter().any(|token| token.text == "cavern");
    let thing = match clause.object(context, None)? {
        Some(Thing::Room) if clause.skip_things(&[Thing::Cave]) || named_room && !around => {
            Some(Thing::Cave)
        }
        Some(Thing::Myself) if clause.has_thing() => clause.object(context, None)?,
        Some(Thing::Room) => None,
        Some(Thing::Cave) if around => None,
        thing => thing,
    };
    if thing.is_some() {
        clause.skip(&[Word::Down, Word::Thing(Thing::Room), Word::Thing(Thing::Cave)]);
    }
    clause.skip(&[Word::Adjective, Word::Ask, Word::What]);
    clause.finish()?;
    match thing {
        Some(thing) => Ok(GameCommand::Observe(Observation::Examine(thing))),
        None if verb == Verb::Show && clause.head() == "show" => {
            Err(Misread::Incomplete(verb, "Show what?"))
        }
        None => Ok(GameCommand::Observe(Observation::Look)),
    }
}

pub fn sense(observation: Observation, clause: &mut Clause) -> Parsed<GameCommand> {
    clause.skip(&[Word::Around, Word::Here, Word::Adjective, Word::Ask, Word::What]);
    clause.skip_things(&[Thing::Breeze, Thing::Stench, Thing::Room, Thing::Cave, Thing::Wumpus]);
    clause.finish().map(|()| GameCommand::Observe(observation))
}
