//! What happens in a chalk cave.

use std::ops::Range;

use super::{clue, proof, result};
use crate::chalk::{Advance, Claim, Hazards, Knowledge, LESSONS, Recipe, Slip};
use crate::play::{ChalkOpening, ChalkSession, Finding, Venture};
use crate::words::Keyword::{Breeze, Glitters, Stench};
use crate::words::{Passage, narrate, passage, prose};
use crate::world::{Event, Room, Rules, View};

pub const RULES: &str = "Find the gold and climb out at the X, without ever guessing. A breeze (B) means a \
    pit next door, a stench (S) the wumpus, and E neither. Pits, wumpus and gold never share a room.\n\
    The clues on the walls are always true. “Next to” never means diagonally.\n\
    A step or a shot that you could not have proved does not happen. It is a slip, and you are shown \
    a cave in which it would have gone wrong. Your one arrow flies as far as the wall.";

pub const TYPING: &str = "Use plain English: “enter C3”, “shoot at D4”, “mark B2 pit”, “clues”, “clue 2”, \
    “why C3”, “hint”, “map”, “take gold”, “go home”, “climb”, “next”, “share”.";

pub fn opened(ChalkOpening { session, is_newcomer, unfinished_day }: &ChalkOpening) -> Passage {
    let mut lines = vec![opening(session, *is_newcomer)];
    if let Some(day) = *unfinished_day {
        lines.push(
            format!("The puzzle of {} is unfinished: see “archive”.", prose::date(day)).into(),
        );
    }
    if session.game.moves().is_empty() {
        let knowledge = session.game.knowledge();
        lines.push(readings(0..knowledge.clues.len(), &knowledge));
    }
    Passage::join(lines, "\n")
}

pub fn clues(knowledge: &Knowledge) -> Passage {
    if knowledge.clues.is_empty() {
        return "You have found no chalk yet.".into();
    }
    Passage::join((0..knowledge.clues.len()).map(|at| quoted(at, knowledge).into()).collect(), "\n")
}

/// One clue, and the rooms that it means.
pub fn pointed(at: usize, knowledge: &Knowledge) -> String {
    let (clue, rules) = (knowledge.clues[at].clue, knowledge.rules());
    let [rooms, minus] = [clue.rooms(knowledge.grid()), clue.minus(knowledge.grid())];
    let mut scope = prose::rooms(rules, rooms, "and");
    if !minus.is_empty() {
        scope += &format!(", against {}", prose::rooms(rules, minus, "and"));
    }
    format!("{}\nIt is about {scope}.", quoted(at, knowledge))
}

pub fn ended(session: &ChalkSession) -> String {
    match session.venture {
        Venture::Lesson(number) => LESSONS[number - 1].moral.into(),
        _ => format!("{}. {}", result::headline(session), result::summary(session)),
    }
}

fn opening(session: &ChalkSession, is_newcomer: bool) -> Passage {
    let title = result::title(session.venture);
    let pits = clue::pits(session.game.knowledge().pit_count());
    let scene = match session.venture {
        _ if session.is_over() => "This cave is behind you.".into(),
        _ if session.view().survey().gold_found => "You have found the gold.".into(),
        Venture::Lesson(number) => return LESSONS[number - 1].nudge.into(),
        _ if !session.game.moves().is_empty() => "You pick up where you left off.".into(),
        Venture::Floor { run, .. } if run.floor == run.first_floor => {
            "Three flames. A step that you could not have proved costs one, and a floor with no \
             slip or hint earns one back."
                .into()
        }
        Venture::Floor { run, .. } => Recipe::floor(run.floor).novelty.map_or_else(
            || format!("Deeper, with {pits}."),
            |kind| clue::introduction(kind).into(),
        ),
        Venture::Puzzle(_) if is_newcomer => {
            "Enter only rooms that you can prove safe. New to this? The Descent opens with lessons."
                .into()
        }
        Venture::Puzzle(_) | Venture::Practice(_) => {
            format!("{}, a wumpus, and no need to guess.", prose::capitalised(&pits))
        }
    };
    format!("{title}. {scene}").into()
}

pub fn quoted(at: usize, knowledge: &Knowledge) -> String {
    let (written, rules) = (knowledge.clues[at], knowledge.rules());
    format!(
        "Clue {}, in {}: “{}”",
        at + 1,
        rules.room_name(written.at),
        clue::text(written.clue, rules)
    )
}

fn readings(read: Range<usize>, knowledge: &Knowledge) -> Passage {
    let is_alone = read.len() == 1;
    let reading = |at: usize| match clue::sign_off(knowledge.clues[at], knowledge.rules()) {
        Some(remark) if is_alone => format!("{} {remark}", quoted(at, knowledge)).into(),
        _ => quoted(at, knowledge).into(),
    };
    Passage::join(read.map(reading).collect(), "\n")
}

pub fn advanced(advance: &Advance, knowledge: &Knowledge) -> Passage {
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
        let rooms = prose::rooms(view.rules(), advance.opened, "and");
        let verb = if advance.opened.len() == 1 { "is" } else { "are" };
        sentences.push(format!("{rooms} {verb} plainly safe, so on you go.").into());
        let mut warnings = Vec::new();
        for (warning, rooms) in [(Breeze, view.survey().breezy), (Stench, view.survey().smelly)] {
            if rooms.meets(advance.opened) {
                let rooms = prose::rooms(view.rules(), rooms & advance.opened, "and");
                warnings.push(passage!["a ", warning, " in ", rooms]);
            }
        }
        if !warnings.is_empty() {
            sentences.push(passage!["There is ", Passage::join(warnings, ", and "), "."]);
        }
    }
    if advance.onward.last().or(advance.asked.last()).is_some_and(has_just_found_gold) {
        sentences.push(passage!["Something ", Glitters, ": a wooden chest, full of gold!"]);
    }
    Passage::join(
        vec![Passage::join(sentences, " "), readings(advance.read.clone(), knowledge)],
        "\n",
    )
}

fn has_just_found_gold(view: &View) -> bool {
    view.senses().glitter && view.is_new_here() && view.latest_events().len() > 1
}

fn entered(view: &View) -> Passage {
    let (room, senses) = (view.rules().room_name(view.at()), view.senses());
    let warnings = match (senses.breezes > 0, senses.stench) {
        (true, true) => passage!["A ", Breeze, ", and a ", Stench, "."],
        (true, false) => passage!["You feel a ", Breeze, "."],
        (false, true) => passage!["You smell a ", Stench, "."],
        (false, false) => "The air is still.".into(),
    };
    let floor = if senses.body { "You step over the wumpus in" } else { "The floor holds in" };
    passage![format!("{floor} {room}. "), warnings]
}

/// “a pit in E3”.
fn hazard_in(room: Room, cave: Hazards, rules: Rules) -> String {
    let hazard = if cave.pits.contains(room) { "a pit" } else { "the wumpus" };
    format!("{hazard} in {}", rules.room_name(room))
}

pub fn slipped(slip: &Slip, flames: Option<usize>, rules: Rules) -> String {
    let (gasp, danger) = match slip.claim {
        Claim::Hit(_) => (
            "You stop with the bow drawn.",
            format!("the wumpus in {}, out of your line", rules.room_name(slip.cave.wumpus)),
        ),
        Claim::Safe(room) | Claim::Pit(room) | Claim::Wumpus(room) => {
            ("You stop with one foot in the air.", hazard_in(room, slip.cave, rules))
        }
    };
    let lesson = if slip.is_certain && matches!(slip.claim, Claim::Hit(_)) {
        format!(
            "That shot misses in every cave that fits what you know. Here is one, with {danger}."
        )
    } else if slip.is_certain {
        format!("Every cave that fits what you know has {danger}. Here is one.")
    } else {
        format!(
            "Here is a cave that fits all you know, with {danger}. It may not be this cave. You can’t yet tell."
        )
    };
    let cost = match flames {
        Some(0) => " Your last flame goes out.",
        Some(_) => " A flame goes out.",
        None => "",
    };
    format!("{gasp}{cost}\n{lesson}")
}

pub fn found(room: Room, finding: &Finding, knowledge: &Knowledge) -> Passage {
    let rules = knowledge.rules();
    match finding {
        Finding::Visited => {
            format!("You have stood in {} and lived.", rules.room_name(room)).into()
        }
        Finding::Proved(explanation) => proof::explanation(explanation, knowledge),
        Finding::Open(cave) => format!(
            "{} is not proved safe. Here is a cave that fits all you know, with {}.",
            rules.room_name(room),
            hazard_in(room, *cave, rules)
        )
        .into(),
    }
}
