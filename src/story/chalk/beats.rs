//! What the chalk mid-end did, in words.

use std::ops::Range;

use super::{clue, hint, proof, refusal, result};
use crate::cave::Room;
use crate::chalk::{Advance, Claim, Hazards, Knowledge, LESSONS, Recipe, Slip};
use crate::play::chalk::{ChalkBeat, ChalkReply, ChalkSession, Finding, Venture};
use crate::rules::{Event, Rules};
use crate::story::{beats, notebook};
use crate::text::Keyword::{Breeze, Glitters, Stench};
use crate::text::{Mark, Passage, narrate, passage, prose};
use crate::view::View;

pub const RULES: &str = "Find the gold and climb out at the X, without ever guessing. A breeze (B) means a \
    pit next door, a stench (S) the wumpus, and E neither. Pits, wumpus and gold never share a room.\n\
    The clues on the walls are always true. “Next to” never means diagonally.\n\
    A step or a shot that you could not have proved does not happen. It is a slip, and you are shown \
    a cave in which it would have gone wrong. Your one arrow flies as far as the wall.";

pub const TYPING: &str = "Use plain English: “enter C3”, “shoot at D4”, “mark B2 pit”, “clues”, “clue 2”, \
    “why C3”, “hint”, “map”, “take gold”, “go home”, “climb”, “next”, “share”.";

/// What the player said, or would have typed instead of tapping.
pub fn echo(reply: &ChalkReply, session: &ChalkSession) -> Option<String> {
    if reply.typed.is_some() || reply.commands.is_empty() {
        return reply.typed.clone();
    }
    Some(
        reply
            .commands
            .iter()
            .map(|command| command.spelled(session))
            .collect::<Vec<_>>()
            .join(", "),
    )
}

/// `session` is as the reply left it. Without one, there is only a refusal to tell.
pub fn tell(reply: &ChalkReply, session: Option<&ChalkSession>) -> Passage {
    let words = |beat: &ChalkBeat| match (session, beat) {
        (Some(session), _) => words(beat, session),
        (None, ChalkBeat::Refused(refused)) => refusal::words(refused, Rules::CLASSIC).into(),
        (None, _) => Passage::default(),
    };
    Passage::join(reply.beats.iter().map(words).collect(), "\n")
}

fn words(beat: &ChalkBeat, session: &ChalkSession) -> Passage {
    let knowledge = &session.game.knowledge();
    let (rules, every_clue) = (knowledge.rules(), 0..knowledge.clues.len());
    match beat {
        ChalkBeat::Common(beat) => beats::words(beat, rules),
        ChalkBeat::Opened { is_newcomer, unfinished_day } => {
            let mut lines = vec![opening(session, *is_newcomer)];
            if let Some(day) = *unfinished_day {
                let offer =
                    format!("The puzzle of {} is unfinished: see “archive”.", prose::date(day));
                lines.push(offer.into());
            }
            if session.game.moves().is_empty() {
                lines.push(readings(every_clue, knowledge));
            }
            Passage::join(lines, "\n")
        }
        ChalkBeat::Advanced(advance)
            if session.venture.run().is_some() && advance.asked.last().is_some_and(View::won) =>
        {
            "You send the chest up on the rope. Behind the ladder, a stair leads further down."
                .into()
        }
        ChalkBeat::Advanced(advance) => {
            Passage::join(vec![advanced(advance), readings(advance.read.clone(), knowledge)], "\n")
        }
        ChalkBeat::Slipped(slip) => slipped(slip, session).into(),
        ChalkBeat::Hinted(given) => hint::words(given, knowledge),
        ChalkBeat::Found(room, finding) => found(*room, finding, knowledge),
        ChalkBeat::Checked { unproved, proved } => checked(unproved, *proved, rules).into(),
        ChalkBeat::Helped => passage![RULES, "\n", TYPING],
        ChalkBeat::Mapped => notebook::read_aloud(session.view(), &session.notes, false),
        ChalkBeat::Listed if every_clue.is_empty() => "You have found no chalk yet.".into(),
        ChalkBeat::Listed => {
            Passage::join(every_clue.map(|at| quoted(at, knowledge).into()).collect(), "\n")
        }
        ChalkBeat::Pointed(at) => {
            let clue = knowledge.clues[*at].clue;
            let [rooms, minus] = [clue.rooms(knowledge.grid()), clue.minus(knowledge.grid())];
            let mut scope = prose::rooms(rules, rooms, "and");
            if !minus.is_empty() {
                scope += &format!(", against {}", prose::rooms(rules, minus, "and"));
            }
            format!("{}\nIt is about {scope}.", quoted(*at, knowledge)).into()
        }
        ChalkBeat::Scored => {
            format!("{}. {}", result::title(session.venture), result::summary(session)).into()
        }
        ChalkBeat::Ended => match session.venture {
            Venture::Lesson(number) => LESSONS[number - 1].moral.into(),
            _ => format!("{}. {}", result::headline(session), result::summary(session)).into(),
        },
        ChalkBeat::AskedToAbandon => {
            let what = if session.venture.run().is_some() { "run" } else { "cave" };
            format!("Really give up this {what} for a new one? Yes or no?").into()
        }
        ChalkBeat::MovedElsewhere => {
            passage!["Meanwhile, in another tab: ", narrate::whereabouts(session.view())]
        }
        ChalkBeat::Refused(refused) => refusal::words(refused, rules).into(),
        ChalkBeat::Requested(_) => Passage::default(),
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

fn advanced(advance: &Advance) -> Passage {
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
    Passage::join(sentences, " ")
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

fn slipped(slip: &Slip, session: &ChalkSession) -> String {
    let rules = session.view().rules();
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
    let cost = match session.flames() {
        Some(0) => " Your last flame goes out.",
        Some(_) => " A flame goes out.",
        None => "",
    };
    format!("{gasp}{cost}\n{lesson}")
}

fn found(room: Room, finding: &Finding, knowledge: &Knowledge) -> Passage {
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

fn checked(unproved: &[(Room, Mark)], proved: usize, rules: Rules) -> String {
    let doubt = |&(room, mark): &(Room, Mark)| {
        format!("“{}” on {} is not proved.", prose::capitalised(mark.name()), rules.room_name(room))
    };
    let mut lines: Vec<String> = unproved.iter().map(doubt).collect();
    lines.push(format!(
        "Certainly right: {proved} of {}.",
        prose::count(proved + unproved.len(), "mark")
    ));
    lines.join("\n")
}
