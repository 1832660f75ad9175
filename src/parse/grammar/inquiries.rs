//! Looking, asking, and the commands that are named by one word.

use super::subjects::topic_of;
use super::{Clause, Context, Parsed};
use crate::parse::misread::Misread;
use crate::parse::word::{Token, Verb, Word};
use crate::parse::{Command, Doubt, Observation, Preference, Thing};
use crate::world::{Family, Mark, Rules};

/// A line that names no place and only one harmless thing to see is taken to ask for it.
pub fn mere_interest(tokens: &[Token]) -> Option<Vec<Command>> {
    let clause = Clause::new(tokens.iter().collect());
    let topic =
        topic_of(&clause).or(clause.has(Word::Bag).then_some(Observation::Inventory.into()))?;
    (!topic.matters() && !clause.has_place()).then(|| vec![topic])
}

/// “Verify my marks”, “are my notes consistent?”, however else it is put.
pub fn asks_to_check_notes(tokens: &[Token]) -> bool {
    let line = Clause::new(tokens.iter().collect());
    let is_asked = line.says("? verify validate audit review check see");
    let is_held_back = line
        .any(|word| matches!(word, Word::Negation | Word::No | Word::Topic(Command::CheckNotes)));
    is_asked
        && !is_held_back
        && !line.has_place()
        && line.says("notes marks markings")
        && line.says(
            "verify validate audit correct right consistent mistakes errors wrong accurate double",
        )
}

/// A command that its noun names: “show me the map”, “start a new game”.
pub fn topic(
    verb: Option<Verb>,
    clause: &mut Clause,
    context: &mut Context,
) -> Parsed<Option<Command>> {
    use Verb::{Draw, Drop, End, Go, Look, Make, Play, Put, Show, Take, Turn, Unmark, Use};
    let sized = clause.any(|word| matches!(word, Word::Size(..)));
    let Some(topic) = topic_of(clause).or(sized.then_some(Command::Play(Rules::CLASSIC))) else {
        return Ok(None);
    };
    let is_setting = matches!(topic, Command::Set(_) | Command::Odds);
    let verb_fits = match verb {
        None | Some(Show | Look | Take | Make | Use | Play | Draw) => true,
        Some(Go | End) if topic.is_weighty() => verb == Some(Go) || topic == Command::Quit,
        Some(Go) => {
            !matches!(topic, Command::Observe(_) | Command::Hint | Command::Map | Command::Undo)
        }
        Some(Turn | Put | End | Unmark | Drop) => is_setting || topic.gives_help(),
        Some(_) => false,
    };
    // In Yob's cave a number of pits, or of a day’s cave, reads as a room.
    let takes_number = sized || topic == Command::Puzzle;
    if !verb_fits || clause.has_place() && !takes_number && !is_setting {
        return Ok(None);
    }
    if topic.is_weighty() {
        return change_of_game(topic, clause).map(Some);
    }
    let is_off = matches!(verb, Some(End | Unmark | Drop))
        || clause.has(Word::Switch(false))
        || verb == Some(Take) && clause.has(Word::Out)
        || context.says_off;
    let command = match topic {
        Command::Odds if is_off => Command::Set(Preference::Odds(false)),
        // Only the bare word toggles, so that asking for the odds never hides them.
        Command::Odds
            if clause.head() != "toggle" && (verb.is_some() || clause.words.len() > 1) =>
        {
            Command::Set(Preference::Odds(true))
        }
        Command::Set(preference) if is_off => Command::Set(preference.opposite()),
        Command::Clues => clause.number().map_or(topic, Command::Clue),
        _ if is_off && topic.gives_help() => return Err(Misread::HelpIsOff),
        _ => topic,
    };
    // A harmless command may come wrapped in any words. Any other must be all that is spoken of.
    let is_other_matter = |token: &&Token| match token.word {
        Word::Thing(thing) => {
            !matches!(thing, Thing::Myself | Thing::Room | Thing::Cave) && !command.gives_help()
        }
        // “Watch out”, “edit my notes”.
        Word::Out | Word::Step => matches!(command, Command::Open(_)),
        Word::Topic(other) => matches!(command, Command::Open(_)) && other == Command::Map,
        Word::Number(_) => token.text != "one",
        Word::Be | Word::Past => command.gives_help() && !token.is_any("be got"),
        Word::Adjective => command == Command::Hint && token.is_any("last previous prior"),
        word => {
            word.is_place() && !token.is_any("back")
                || matches!(
                    word,
                    Word::Unknown | Word::Unclear(..) | Word::Hedge | Word::Negation | Word::No
                )
        }
    };
    let is_mere_mention = verb.is_none() && clause.head() == "for";
    if command.matters() && (is_mere_mention || clause.words.iter().any(is_other_matter)) {
        context.doubt(Doubt::Aside);
    }
    Ok(Some(command))
}

fn change_of_game(topic: Command, clause: &mut Clause) -> Parsed {
    let command = match topic {
        Command::Play(rules) if rules != Rules::YOB => Command::Play(resized(rules, clause)?),
        Command::Puzzle => day_number(clause).map_or(topic, Command::PuzzleNumber),
        _ => topic,
    };
    if topic.names_a_game() {
        clause.skip(&[Word::Topic(Command::New)]);
    }
    if topic == Command::Explore {
        clause.skip(&[
            Word::Mark(Mark::Safe),
            Word::Thing(Thing::Room),
            Word::All,
            Word::Around,
            Word::Be,
            Word::What,
            Word::It,
        ]);
    } else if topic == Command::Undo {
        clause.skip(&[Word::It, Word::Step, Word::Number(1)]);
    }
    clause.skip(&[
        Word::Topic(topic),
        Word::Game,
        Word::With,
        Word::Thing(Thing::Cave),
        Word::Thing(Thing::Myself),
        Word::Adjective,
    ]);
    clause.finish().map(|()| command)
}

/// One too large to hold is a day that has not come.
fn day_number(clause: &mut Clause) -> Option<i32> {
    Some(clause.number()?.try_into().unwrap_or(i32::MAX))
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
    Ok(Rules::deeper(width, height, clause.number())?)
}

pub fn look(verb: Verb, clause: &mut Clause, context: &mut Context) -> Parsed<Command> {
    let far = clause.take(|token| matches!(token.word, Word::Way(_)).then(|| token.text.clone()));
    if let Some(way) = far {
        return Err(Misread::OutOfSight(way));
    }
    if clause.words.len() > 1 && verb == Verb::Show
        || clause.has(Word::What)
        || clause.words.iter().filter(|token| matches!(token.word, Word::Thing(_))).count() > 1
    {
        clause.skip(&[Word::Thing(Thing::Myself)]);
    }
    let around = clause.skip(&[Word::Around, Word::Here]);
    let named_room = clause.words.iter().any(|token| token.text == "cavern");
    let thing = match clause.object(context, None)? {
        Some(Thing::Room) if clause.skip_things(&[Thing::Cave]) || named_room && !around => {
            Some(Thing::Cave)
        }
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
        Some(thing) => Ok(Command::Observe(Observation::Examine(thing))),
        None if verb == Verb::Show && clause.head() == "show" => {
            Err(Misread::Incomplete(verb, "Show what?"))
        }
        None => Ok(Command::Observe(Observation::Look)),
    }
}

pub fn sense(observation: Observation, clause: &mut Clause) -> Parsed<Command> {
    clause.words.retain(|token| token.word.is_place());
    clause.finish().map(|()| Command::Observe(observation))
}
