//! Shooting, carrying and note-taking.

use super::{Clause, Context, Parsed};
use crate::parse::misread::Misread;
use crate::parse::word::{Token, Verb, Word};
use crate::parse::{Command, Target, Thing};
use crate::world::{ArrowPath, Mark, Refusal, Room, Way};

const UNDERFOOT: [Word; 3] = [Word::Thing(Thing::Rock), Word::Thing(Thing::Room), Word::Here];

pub fn shoot(verb: Verb, clause: &mut Clause, context: &mut Context) -> Parsed<Command> {
    let is_aimed = clause.has_place();
    let pointed_at = clause.place_spoken_of(context);
    let place =
        pointed_at.or(context.place.filter(|_| context.mark == Some(Mark::Wumpus) && !is_aimed));
    // “Shoot 7 via 3 and 2” names its last room first.
    if let Some(via) = clause.words.iter().position(|token| token.is_any("via through thru by")) {
        clause.words.rotate_left(via);
    }
    let it = if clause.has(Word::It) { Some(context.it.unwrap_or(Thing::Wumpus)) } else { None };
    let mut mentions = |things: &[Thing]| {
        clause.skip_things(things)
            | (it.is_some_and(|it| things.contains(&it)) && clause.skip(&[Word::It]))
    };
    let (weapon, quarry) =
        (mentions(&[Thing::Bow, Thing::Arrow]), mentions(&[Thing::Wumpus]) || pointed_at.is_some());
    if weapon {
        clause.skip(&[Word::With, Word::From]);
    }
    if clause.has(Word::Thing(Thing::Tunnel)) {
        clause.skip(&[Word::Down, Word::Up]);
    }
    clause.skip(&[Word::Shot, Word::Heading]);
    clause.skip_things(&[Thing::Room, Thing::Tunnel, Thing::Darkness, Thing::Stench]);
    let mut path: Vec<Room> = std::iter::from_fn(|| clause.room()).collect();
    let mut way = clause.way()?;
    match place {
        Some(Target::Room(room)) => path.push(room),
        Some(Target::Way(spoken_of)) => way = Some(spoken_of),
        _ => {}
    }
    let number = |token: &Token| matches!(token.word, Word::Number(_)).then(|| token.text.clone());
    if context.is_yob()
        && let Some(number) = clause.take(number)
    {
        return Err(Misread::NoSuchRoom(number));
    }
    clause.finish()?;
    let meant = match verb {
        Verb::Hit => quarry,
        Verb::Send | Verb::Use => weapon,
        _ => true,
    };
    match way {
        _ if !meant => {
            Err(Misread::Incomplete(verb, "What, exactly? To use the bow, say “shoot”."))
        }
        None if context.is_yob() && path.is_empty() => {
            Err(Misread::Incomplete(Verb::Shoot, "Through which rooms? Name one to five."))
        }
        None if context.is_yob() => Ok(Command::Fire(ArrowPath::new(&path)?)),
        _ if context.is_yob() => Err(Refusal::NoCompass.into()),
        None if path.len() == 1 => Ok(Command::ShootAt(path[0])),
        _ if !path.is_empty() => Err(Refusal::StraightArrows.into()),
        way => Ok(Command::Shoot(way.unwrap_or(Way::Forward))),
    }
}

pub fn take(clause: &mut Clause, context: &mut Context) -> Parsed<Command> {
    clause.skip_phrase(Word::From, &UNDERFOOT);
    let rises = clause.skip(&[Word::Up]);
    if clause.has(Word::Thing(Thing::Gold)) {
        clause.skip(&[Word::Thing(Thing::Rock), Word::Here, Word::From, Word::Out]);
    }
    let all = clause.skip(&[Word::All]);
    let thing = clause.object(context, Some(Thing::Gold))?;
    // “grab” is the textbook's whole command, but “get up” is no command at all.
    let implied = all || !(clause.has(Word::To) || rises && clause.head() == "get");
    clause
        .complete(thing.or(implied.then_some(Thing::Gold)), Verb::Take, "Take what?")
        .map(Command::Take)
}

pub fn drop(verb: Verb, clause: &mut Clause, context: &mut Context) -> Parsed<Command> {
    let named = clause.has_thing() || clause.has(Word::It);
    let lowers = named && clause.skip(&[Word::Down]) | clause.skip(&UNDERFOOT);
    clause.skip(&[Word::All, Word::Way(Way::Back)]);
    let thing = clause.object(context, Some(Thing::Gold))?.unwrap_or(Thing::Gold);
    let meant = verb == Verb::Drop || lowers;
    clause
        .complete(meant.then_some(thing), verb, "Where? To let go of something, say “drop”.")
        .map(Command::Drop)
}

pub fn mark(verb: Verb, clause: &mut Clause, context: &mut Context) -> Parsed<Command> {
    // In “mark n s”, the first letter is a way and the second a stench.
    let places = clause
        .words
        .iter()
        .filter(|token| matches!(token.word, Word::Way(_) | Word::Room(_) | Word::Here));
    let letter = places.skip(1).last().map(|token| token.text.as_str());
    let mark = clause.take(|token| match (token.word, token.text.as_str()) {
        (_, "p") => Some(Mark::Pit),
        (_, "smelly") => Some(Mark::Stench),
        (_, "s") if letter == Some("s") => Some(Mark::Stench),
        (_, "e") if letter == Some("e") => Some(Mark::Empty),
        (_, "w") if letter == Some("w") => Some(Mark::Wumpus),
        (word, _) => word.as_mark(),
    });
    let mark = mark.or(context.mark.filter(|_| clause.has(Word::It)));
    let target = clause.place_spoken_of(context).or(clause.target()?);
    context.place = target;
    clause.skip(&[
        Word::Topic(Command::Map),
        Word::With,
        Word::From,
        Word::There,
        Word::Be,
        Word::Down,
        Word::Adjective,
    ]);
    let command = match verb {
        Verb::Mark => target.zip(mark).map(|(target, mark)| Command::Mark(target, mark)),
        _ => target.map(|target| Command::Unmark(target, mark)),
    };
    let question =
        "Name a room and a mark: pit, wumpus, safe, B, S or E. For one, “mark north pit”.";
    clause.complete(command, verb, question)
}
