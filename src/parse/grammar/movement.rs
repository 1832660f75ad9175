//! Walking, turning and climbing.

use super::{Clause, Context, Parsed};
use crate::parse::misread::Misread;
use crate::parse::word::{Verb, Word};
use crate::parse::{Command, Target, Thing};
use crate::world::{Direction, Mark, Way};

const PLACES: [Thing; 4] = [Thing::Room, Thing::Tunnel, Thing::Darkness, Thing::Cave];
const GOLD: Word = Word::Thing(Thing::Gold);

pub fn walk(verb: Verb, clause: &mut Clause, context: &Context) -> Parsed<Command> {
    clause.skip_phrase(Word::With, &[GOLD]);
    match clause.place_spoken_of(context) {
        Some(Target::Room(room)) => return clause.finish().map(|()| Command::GoTo(room)),
        Some(Target::Way(way)) => return clause.finish().map(|()| Command::Go(way)),
        _ => {}
    }
    if clause.skip(&[Word::Step, Word::Heading]) {
        clause.skip(&[Word::Adjective, Word::Number(1)]);
    }
    // “Walk down one room” names no room.
    if !context.is_yob() && clause.has(Word::Down) {
        clause.skip(&[Word::Number(1)]);
    }
    // “Visit all the safe rooms”.
    if !clause.has_place()
        && clause.has(Word::Thing(Thing::Room))
        && clause.skip(&[Word::Mark(Mark::Safe)])
    {
        clause.skip(&[Word::All, Word::Adjective, Word::Thing(Thing::Room), Word::Be, Word::What]);
        return clause.finish().map(|()| Command::Explore);
    }
    if let Some(room) = clause.room() {
        clause.skip_things(&PLACES);
        clause.skip(&[Word::Way(Way::Back)]);
        clause.finish()?;
        return Ok(if verb == Verb::Enter { Command::Enter(room) } else { Command::GoTo(room) });
    }
    if let Some(number) =
        clause.take(|token| matches!(token.word, Word::Number(_)).then(|| token.text.clone()))
    {
        return Err(Misread::NoSuchRoom(number));
    }
    let way = clause.way()?;
    let undirected = matches!(way, None | Some(Way::Back));
    if undirected
        && (clause.has(Word::Up) || clause.has(Word::Out))
        && !clause.has(Word::Thing(Thing::Tunnel))
    {
        return climb(clause);
    }
    if undirected && (clause.skip(&[Word::Home]) | clause.skip_things(&[Thing::Exit])) {
        clause.skip_things(&[Thing::Room, Thing::Cave]);
        return clause.finish().map(|()| Command::Home);
    }
    let along_tunnel = clause.has(Word::Thing(Thing::Tunnel));
    if along_tunnel || way == Some(Way::Compass(Direction::North)) {
        clause.skip(&[Word::Up]);
    }
    if along_tunnel || way == Some(Way::Compass(Direction::South)) {
        clause.skip(&[Word::Down]);
    }
    clause.skip_phrase(Word::From, &[Word::Here, Word::Thing(Thing::Room)]);
    if undirected {
        clause.skip_phrase(Word::From, &[Word::Thing(Thing::Stench), Word::Thing(Thing::Breeze)]);
    }
    clause.skip_things(&PLACES);
    clause.skip_things(&[Thing::Exit]);
    let default = match clause.head() {
        _ if verb == Verb::Return => Some(Way::Back),
        "advance" | "keep going" | "keep walking" | "keep moving" | "carry on" | "press on" => {
            Some(Way::Forward)
        }
        _ => None,
    };
    let question = if context.is_yob() { "To which room?" } else { "Which way?" };
    clause.complete(way.or(default), Verb::Go, question).map(Command::Go)
}

pub fn plank(clause: &mut Clause, context: &Context) -> Parsed<Command> {
    let target = clause.place_spoken_of(context).or(clause.target()?);
    clause.skip(&[Word::Down]);
    clause.skip_things(&[Thing::Pit]);
    clause
        .complete(target, Verb::Plank, "Across which pit? Name its room, as in “plank C3”.")
        .map(Command::Plank)
}

pub fn turn(verb: Verb, clause: &mut Clause) -> Parsed<Command> {
    let half = clause.skip(&[Word::Around]) | clause.skip(&[Word::Number(180)]);
    let way = match clause.way()? {
        Some(Way::Left | Way::Right) | None if half => Some(Way::Back),
        way => way,
    };
    if matches!(way, Some(Way::Left | Way::Right)) {
        clause.skip(&[Word::Number(90)]);
    }
    clause.skip(&[Word::Degrees, Word::Facing, Word::Heading, Word::Adjective]);
    clause.skip_things(&[Thing::Bow, Thing::Arrow, Thing::Myself, Thing::Tunnel, Thing::Room]);
    clause.complete(way, verb, "Which way do you want to face?").map(Command::Face)
}

pub fn climb(clause: &mut Clause) -> Parsed<Command> {
    clause.skip_phrase(Word::With, &[GOLD]);
    clause
        .skip_phrase(Word::From, &[Word::Here, Word::Thing(Thing::Cave), Word::Thing(Thing::Room)]);
    clause.skip(&[
        Word::Up,
        Word::Out,
        Word::Here,
        Word::Way(Way::Back),
        Word::Straight,
        Word::Home,
    ]);
    clause.skip_things(&[Thing::Cave, Thing::Exit, Thing::Room]);
    clause.finish().map(|()| Command::Climb)
}
