//! What the mid-end did, in words.

use super::analysis::{hint, marks, proof};
use super::chalk::{self, events, result};
use super::{notebook, record, refusal};
use crate::parse::{Command, Doubt, Observation, Preference};
use crate::play::{Beat, Halt, Manner, Opening, Question, Reply, Wanted};
use crate::store::Mode;
use crate::words::prose::{self, count};
use crate::words::{Keyword, Passage, describe, help, narrate, passage};
use crate::world::{MarkChange, RoomSet, Rules, View};

/// A longer list is better read off the map.
const ROOMS_NAMED: usize = 6;

/// What the player said, or would have typed instead of tapping.
pub fn echo(reply: &Reply) -> Option<String> {
    if reply.typed.is_some() || reply.commands.is_empty() {
        return reply.typed.clone();
    }
    Some(spelled(&reply.commands, reply.rules))
}

pub fn spelled(commands: &[Command], rules: Rules) -> String {
    commands.iter().map(|command| command.spelled(rules)).collect::<Vec<_>>().join(", ")
}

pub fn tell(reply: &Reply) -> Passage {
    Passage::join(reply.beats.iter().map(|beat| words(beat, reply.rules)).collect(), "\n")
}

fn words(beat: &Beat, rules: Rules) -> Passage {
    let name = |room| rules.room_name(room);
    match beat {
        Beat::Opened(opened) => opening(opened),
        Beat::Acted(steps, manner) => acted(&steps[steps.len() - 1].view, *manner),
        Beat::AlreadyIn(room) => format!("You are in {} already.", name(*room)).into(),
        Beat::Undone(view) => passage!["Undone. ", narrate::whereabouts(view)],
        Beat::Observed(observation, view) => observed(*observation, view),
        Beat::Mapped { view, notes, by_hand } => notebook::read_aloud(view, notes, *by_hand),
        Beat::Marked(room, MarkChange::Write(mark)) => {
            passage!["You chalk “", *mark, "” on ", name(*room), "."]
        }
        Beat::Marked(room, MarkChange::Erase(Some(mark))) => {
            passage!["You rub “", *mark, "” off ", name(*room), "."]
        }
        Beat::Marked(room, MarkChange::Erase(None)) => {
            format!("You rub out your marks on {}.", name(*room)).into()
        }
        Beat::Hinted(step, advice, view) => hint::words(*step, advice, view),
        Beat::Explained(explanation) => proof::explanation(rules, explanation),
        Beat::MarksChecked(checks) => marks::checked(rules, checks),
        Beat::Asked(asked) => question(asked, rules).into(),
        Beat::Declined => "Very well. The hunt goes on.".into(),
        Beat::Scored(standing) => record::standing(standing).into(),
        Beat::Recalled(lines) => format!("Your last commands:\n{}", lines.join("\n")).into(),
        Beat::Preferred(preference) => preferred(*preference).into(),
        Beat::Corrected(typo) => format!("(Taking “{}” as “{}”.)", typo.typed, typo.meant).into(),
        Beat::Misread { misread, question_stands: false } => misread.to_string().into(),
        Beat::Misread { misread, .. } => {
            format!("{misread}\nMy question stands: yes or no?").into()
        }
        Beat::Refused(refused) => refusal::words(refused, rules).into(),
        Beat::Stopped { before, why: Halt::NewWarning } => {
            format!("That warning is new, so you stop before “{}”.", before.spelled(rules)).into()
        }
        Beat::Stopped { before, why: Halt::Interrupted } => {
            format!("(Stopped before “{}”.)", before.spelled(rules)).into()
        }
        Beat::MovedElsewhere { view, question_withdrawn } => passage![
            "Meanwhile, in another tab: ",
            if view.is_over() { narrate::latest(view) } else { narrate::whereabouts(view) },
            if *question_withdrawn { "\nI withdraw my question." } else { "" }
        ],
        Beat::Failed(Wanted::Rating, _) | Beat::Rated | Beat::Requested(_) => Passage::default(),
        Beat::Failed(wanted, failure) => refusal::failure(*wanted, *failure).into(),
        Beat::ChalkOpened(opening) => events::opened(opening),
        Beat::Advanced { advance, knowledge, clears_floor } => {
            events::advanced(advance, knowledge, *clears_floor)
        }
        Beat::Judged(explorer, trust) => chalk::cast::judged(*explorer, *trust).into(),
        Beat::LawsTold(knowledge) => chalk::law::told(knowledge).into(),
        Beat::Slipped(slip, cost) => chalk::slip::slipped(slip, *cost, rules).into(),
        Beat::MarksUndone => "Your marks are as they were before.".into(),

        Beat::ChalkHinted(given, knowledge) => chalk::hint::words(given, knowledge).into(),
        Beat::Found(room, finding, knowledge) => {
            chalk::slip::found(*room, finding, knowledge).into()
        }
        Beat::CluesListed(knowledge) => chalk::readings::all(knowledge).into(),
        Beat::CluePointed(at, knowledge) => chalk::readings::pointed(*at, knowledge).into(),
        Beat::ChalkRulesAsked(session) => {
            passage![chalk::rules::of(&session.game), "\n", chalk::rules::TYPING]
        }
        Beat::ChalkScored(session) => {
            format!("{}. {}", result::title(session.venture), result::summary(session)).into()
        }
        Beat::ChalkEnded(session) => events::ended(session).into(),
    }
}

fn opening(Opening { mode, view, resumed }: &Opening) -> Passage {
    let heading = match mode {
        Mode::Practice => "Practice: this cave is not counted, and “undo” works.\n",
        Mode::NoGuess(..) | Mode::Daily => "This cave can be won without a guess.\n",
        Mode::Dealt(_) => "",
    };
    if *resumed {
        passage![heading, "You pick up where you left off. ", narrate::whereabouts(view)]
    } else {
        passage![heading, narrate::opening(view)]
    }
}

/// `view` is the one after the last step.
fn acted(view: &View, manner: Manner) -> Passage {
    match manner {
        Manner::Direct => narrate::latest(view),
        Manner::Retracing => narrate::arrival(view),
        Manner::Exploring { fresh, by_hand } => explored(view, fresh, by_hand),
    }
}

/// A notebook kept `by_hand` needs every warning spelled out.
pub(super) fn are_named(warned: RoomSet, by_hand: bool) -> bool {
    warned.len() <= ROOMS_NAMED || by_hand
}

fn explored(view: &View, fresh: RoomSet, by_hand: bool) -> Passage {
    let survey = view.survey();
    let mut found = Vec::new();
    for (warning, rooms) in [(Keyword::Breeze, survey.breezy), (Keyword::Stench, survey.smelly)] {
        let rooms = (rooms & fresh) - RoomSet::of(view.at());
        if !are_named(rooms, by_hand) {
            found.push(passage!["a ", warning, " in ", count(rooms.len(), "room")]);
        } else if !rooms.is_empty() {
            found.push(passage!["a ", warning, " in ", prose::rooms(view.rules(), rooms, "and")]);
        }
    }
    let mut walk = passage!["You walk through ", count(fresh.len(), "safe room")];
    if !found.is_empty() {
        walk = passage![walk, ", noting ", Passage::join(found, ", and ")];
    }
    passage![walk, ".\n", narrate::whereabouts(view)]
}

fn observed(observation: Observation, view: &View) -> Passage {
    match observation {
        Observation::Listen | Observation::Smell | Observation::Wait if view.is_over() => {
            narrate::look(view)
        }
        Observation::Look => narrate::look(view),
        Observation::Examine(thing) => describe::thing(view, thing),
        Observation::Listen => describe::listen(view),
        Observation::Smell => describe::smell(view),
        Observation::Wait => "Time passes. Nothing in the cave takes any notice.".into(),
        Observation::Inventory => describe::inventory(view).into(),
        Observation::Help => help::help(view.rules()),
    }
}

fn question(question: &Question, rules: Rules) -> String {
    let cost = if rules.has_gold() {
        "It counts as walking out without the gold."
    } else {
        "It counts as a loss."
    };
    match question {
        Question::Quit { counted: false } => "Really quit? Yes or no?".into(),
        Question::Quit { counted: true } => format!("Really quit? {cost} Yes or no?"),
        Question::LeaveWithoutGold => {
            "Leave without the gold? That ends the game. Yes or no?".into()
        }
        Question::DidYouMean(commands, doubt) => {
            let kind = match doubt {
                Doubt::Question => "a question",
                Doubt::Aside => "an aside",
                Doubt::Typo => "a typo",
                Doubt::Abbreviation => "an abbreviation",
            };
            format!(
                "That may be {kind}, so I have done nothing. Did you mean “{}”? Yes or no?",
                spelled(commands, rules)
            )
        }
        Question::QuitForNew => format!("Really quit this cave for a new one? {cost} Yes or no?"),
        Question::GiveUpChalk { is_run } => {
            let what = if *is_run { "run" } else { "cave" };
            format!("Really give up this {what} for a new one? Yes or no?")
        }
    }
}

fn preferred(preference: Preference) -> &'static str {
    match preference {
        Preference::Dark(true) => "Lamplight it is.",
        Preference::Dark(false) => "Ink on paper it is.",
        Preference::ByHand(true) => {
            "The notebook is all yours to write. “Automatic” hands it back."
        }
        Preference::ByHand(false) => "The notebook writes down what you sense.",
        Preference::Odds(true) => {
            "The odds are on. Games played with them are flagged as aided. “Odds” again hides them."
        }
        Preference::Odds(false) => "The odds are hidden.",
        Preference::Sound(true) => "The sound is on.",
        Preference::Sound(false) => "The sound is off.",
        Preference::Clock(true) => "Your times are shown.",
        Preference::Clock(false) => "Your times are hidden, and are not shared.",
        Preference::Centred(true) => "The map is centred on the exit.",
        Preference::Centred(false) => "The map has A1 at its top left.",
    }
}
