//! What happens in a chalk cave.

use super::{clue, law, names, readings, result, sharing};
use crate::chalk::{Advance, Explorer, Knowledge, Law};
use crate::play::{ChalkOpening, ChalkSession, Venture};
use crate::words::Keyword::{Breeze, Gale, Glitters, Stench};
use crate::words::{Passage, narrate, passage, prose};
use crate::world::{Direction, Event, RoomSet, View};

const WELCOME: &str = "Hunt the Wumpus: red eyes mark where it could be. Find it without a guess, and shoot it.\n\
    A breeze means a pit next door. Enter safe rooms, and plank pits, to find more clues.";

pub fn opened(opening: &ChalkOpening) -> Passage {
    let ChalkOpening { session, new_law, unfinished_day, offers_primer, rival } = opening;
    let mut lines = vec![scene(opening)];
    lines.extend(rival.iter().map(sharing::to_beat));
    if let Some(day) = *unfinished_day {
        lines.push(format!(
            "The puzzle of {} is unfinished, and waits in the archive.",
            prose::date(day)
        ));
    }
    let mut clues = Vec::new();
    if session.game.moves().is_empty() {
        let knowledge = session.game.knowledge();
        // The rail beside the map has no room for the liar's law on a phone.
        lines.extend(new_law.and_then(|new| match new {
            Law::Liar => Some(law::text(new, &knowledge)),
            _ if *offers_primer => None,
            _ => Some(format!(
                "A new law: {}. Its card, or “learn the law”, teaches it.",
                law::title(new)
            )),
        }));
        clues.extend((0..knowledge.clues.len()).map(|at| readings::found(at, &knowledge)));
    }
    Passage::join(vec![lines.join("\n").into(), Passage::join(clues, "\n")], "\n")
}

pub fn ended(session: &ChalkSession) -> String {
    match session.venture.lesson() {
        Some(lesson) => lesson.moral.into(),
        None => format!("{}. {}", result::headline(session), result::summary(session)),
    }
}

fn scene(&ChalkOpening { ref session, offers_primer, .. }: &ChalkOpening) -> String {
    let title = result::title(session.venture);
    let pits = prose::capitalised(&clue::pits(session.game.knowledge().pit_count()));
    let scene = match (session.venture, session.venture.lesson()) {
        _ if session.is_over() => "This cave is behind you.".into(),
        _ if session.view().survey().gold_found => "You have found the gold.".into(),
        (_, Some(lesson)) => return lesson.nudge.into(),
        _ if !session.game.moves().is_empty() => "You pick up where you left off.".into(),
        (Venture::Floor { run, .. }, _) if run.floor == run.first_floor => {
            "Three flames. A move that you could not have proved costs one, and a floor with no \
             slip or hint earns one back."
                .into()
        }
        _ if !session.game.is_hunt() => format!("{pits}, a wumpus, and no need to guess."),
        _ if offers_primer => return WELCOME.into(),
        (Venture::Puzzle(day), _) => {
            format!("{pits}, and {} asleep on the gold.", names::quarry(day))
        }
        _ => format!("{pits}, and a wumpus asleep on the gold."),
    };
    format!("{title}. {scene}")
}

pub fn advanced(advance: &Advance, knowledge: &Knowledge, clears_floor: bool) -> Passage {
    const STAIR: &str = "Behind the ladder, a stair leads further down.";
    if let Some(&lair) = advance.haul.first() {
        let (flight, lair) = (
            advance.asked.last().map_or(Direction::East, View::facing),
            knowledge.rules().room_name(lair),
        );
        let last = if clears_floor { STAIR } else { "You drag the gold home to the ladder." };
        return format!("Your arrow flies {flight} into {lair}, and a scream fills the cave. Light spills from under the wumpus. {last}").into();
    } else if clears_floor {
        return format!("You send the chest up on the rope. {STAIR}").into();
    }
    let mut lines = vec![Passage::join(steps(advance), " ")];
    if let Some(liar) = advance.unmasked {
        lines.push(unmasking(liar, advance.read.start, knowledge).into());
    }
    lines.extend(advance.read.clone().map(|at| readings::found(at, knowledge)));
    Passage::join(lines, "\n")
}

fn steps(advance: &Advance) -> Vec<Passage> {
    let mut sentences = Vec::new();
    if let Some(view) = advance.asked.last() {
        let has_walked = view.latest_events().contains(&Event::Entered(view.at()));
        sentences.push(match has_walked {
            true if view.is_new_here() => entered(view),
            true => narrate::arrival(view),
            false => narrate::latest(view),
        });
    }
    if let Some(view) = advance.onward.last() {
        let (survey, named) =
            (view.survey(), |rooms: RoomSet| prose::rooms(view.rules(), rooms, "and"));
        if !advance.along.is_empty() {
            let verb = if advance.along.meets(survey.planks) { "planks" } else { "opens" };
            sentences.push(format!("The same reasoning {verb} {}.", named(advance.along)).into());
        }
        if !advance.opened.is_empty() {
            let verb = if advance.opened.len() == 1 { "is" } else { "are" };
            sentences.push(
                format!("{} {verb} plainly safe, so on you go.", named(advance.opened)).into(),
            );
        }
        let (mut warnings, new) = (Vec::new(), advance.opened | advance.along);
        for (warning, rooms) in
            [(Breeze, survey.breezy - survey.gales), (Gale, survey.gales), (Stench, survey.smelly)]
        {
            if rooms.meets(new) {
                warnings.push(passage!["a ", warning, " in ", named(rooms & new)]);
            }
        }
        if !warnings.is_empty() {
            sentences.push(passage!["There is ", Passage::join(warnings, ", and "), "."]);
        }
    }
    if advance.onward.last().or(advance.asked.last()).is_some_and(has_just_found_gold) {
        sentences.push(passage!["Something ", Glitters, ": a wooden chest, full of gold!"]);
    }
    sentences
}

/// How the liar's first `known` clues now read.
fn unmasking(liar: Explorer, known: usize, knowledge: &Knowledge) -> String {
    let mut lines = vec![format!("{} is the liar! Everyone else is honest.", liar.name())];
    for (number, read) in
        (1..).zip(&knowledge.clues[..known]).filter(|(_, read)| read.by == Some(liar))
    {
        lines.push(format!(
            "Clue {number} now reads: “{}”",
            clue::text(read.clue.opposite(), knowledge.rules())
        ));
    }
    lines.join("\n")
}

fn has_just_found_gold(view: &View) -> bool {
    view.senses().glitter && view.is_new_here() && view.latest_events().len() > 1
}

fn entered(view: &View) -> Passage {
    let (room, senses) = (view.rules().room_name(view.at()), view.senses());
    if senses.plank {
        return format!("You lay a plank across {room}.").into();
    }
    let wind = if view.survey().gales.contains(view.at()) { Gale } else { Breeze };
    let warnings = match (senses.breezes > 0, senses.stench) {
        (true, true) => passage!["A ", wind, ", and a ", Stench, "."],
        (true, false) => passage!["You feel a ", wind, "."],
        (false, true) => passage!["You smell a ", Stench, "."],
        (false, false) => "The air is still.".into(),
    };
    let floor = if senses.body { "You step over the wumpus in" } else { "The floor holds in" };
    passage![format!("{floor} {room}. "), warnings]
}
