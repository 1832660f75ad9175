//! What each question asks.

use super::account::listed;
use crate::coach::exercises::{ExerciseSet, Question, Refutation, Response, Rule, RuleForm, Topic};
use crate::reason::logic::{Board, Kind};
use crate::words::logic::{self, decimal};
use crate::words::prose;

pub fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::Safe => "Safe rooms",
        Topic::Rule => "Writing rules",
        Topic::Models => "Models",
        Topic::Cnf => "Normal form",
        Topic::Resolution => "Resolution",
        Topic::Probability => "Probability",
    }
}

/// With its section in the book's fourth edition.
pub fn about(topic: Topic) -> &'static str {
    match topic {
        Topic::Safe => "7.2 · Find every room that is provably safe",
        Topic::Rule => "7.4 · Say a room’s rule as a sentence",
        Topic::Models => "7.4 · Entailed, refuted or unknown?",
        Topic::Cnf => "7.5 · Convert a sentence to CNF",
        Topic::Resolution => "7.5 · Derive the empty clause",
        Topic::Probability => "12.7 · Weigh the frontier’s models",
    }
}

pub fn set_title(set: &ExerciseSet) -> String {
    if set.topics() == Topic::ALL {
        return "One of each".into();
    }
    listed(set.topics().iter().map(|&topic| title(topic)))
}

/// Its paragraphs. It reads alike on the page and on paper.
pub fn prompt(question: &Question) -> Vec<String> {
    match question {
        Question::Safety(safety) => {
            let pits = match safety.board.prior.pit_count() {
                Some(count) => format!("exactly {}", prose::spelled_count(count, "pit")),
                None => "any number of pits".into(),
            };
            vec![
                format!("This cave has one wumpus and {pits}. The wumpus may share a pit’s room."),
                "Mark every unvisited room that is provably safe.".into(),
            ]
        }
        Question::Rule(rule) => {
            let (sense, hazard) = (rule.sense.letters(), rule.hazard.letters());
            let caution = if rule.hazard == Kind::Wumpus { " There could be several wumpuses." } else { "" };
            vec![
                format!("Write a sentence that says this, and no more. Use symbols like {sense}1,1 and {hazard}2,2.{caution}"),
                format!("“{}”", in_english(rule)),
            ]
        }
        Question::Entailing(entailing) => vec![
            format!(
                "The KB holds the rules for breezes and what was sensed. Mark each model of {} in which the KB is true.",
                listed(&entailing.models.symbols)
            ),
            format!("Is {} entailed, refuted or unknown?", entailing.query),
        ],
        Question::Conversion(conversion) => vec![
            "Convert this sentence to conjunctive normal form, with one step on each line.".into(),
            conversion.sentence.to_string(),
        ],
        Question::Refutation(refutation) => vec![
            "These clauses come from the KB, and from supposing the opposite of what is to be proved. Not all are needed.".into(),
            format!("Prove {} by resolving them down to the empty clause, □.", refutation.theorem),
        ],
        Question::Weighing(weighing) => vec![
            format!(
                "Each room but 1,1 has a pit with probability {}, whatever the others have. Weigh each model of {} that fits the breezes.",
                decimal(weighing.pit_chance),
                listed(&weighing.models.symbols)
            ),
            format!("What is the probability of {}, given what was sensed?", weighing.query),
        ],
    }
}

/// For those who cannot see its drawing.
pub fn board(board: &Board) -> String {
    let survey = &board.survey;
    let parts = [
        ("Visited", survey.visited),
        ("A breeze in", survey.breezy),
        ("A stench in", survey.smelly),
    ];
    let mut text = String::from("A cave of 4 by 4 rooms.");
    for (name, rooms) in parts.into_iter().filter(|(_, rooms)| !rooms.is_empty()) {
        text += &format!(" {name} {}.", prose::rooms(survey.rules, rooms, "and"));
    }
    text
}

fn in_english(rule: &Rule) -> String {
    let room = rule.board.survey.rules.room_name(rule.room);
    let (sense, hazard) =
        if rule.hazard == Kind::Pit { ("breeze", "a pit") } else { ("stench", "a wumpus") };
    match rule.form {
        RuleForm::SensedIffNear => {
            format!("There is a {sense} in {room} exactly when a room next to it has {hazard}.")
        }
        RuleForm::SensedOnlyIfNear => {
            format!("There is a {sense} in {room} only if a room next to it has {hazard}.")
        }
        RuleForm::NotNearUnlessSensed => {
            format!("No room next to {room} has {hazard}, unless there is a {sense} in {room}.")
        }
        RuleForm::SensedAllAround => {
            format!("Every room next to {room} has a {sense} if there is {hazard} in {room}.")
        }
        RuleForm::NeitherHereNorNear => format!(
            "If {room} has no {sense}, then neither it nor any room next to it has {hazard}."
        ),
        RuleForm::SensedIffTwoNear => format!(
            "In this cave, there is a {sense} in {room} exactly when at least two rooms next to it have {hazard}."
        ),
        RuleForm::SensedIffOneNear => format!(
            "In this cave, there is a {sense} in {room} if and only if exactly one room next to it has {hazard}."
        ),
        RuleForm::IfSensedOneNear => format!(
            "If there is a {sense} in {room}, then exactly one room next to it has {hazard}."
        ),
    }
}

/// Where the clause at this place came from.
pub fn clause_origin(refutation: &Refutation, response: &Response, place: usize) -> String {
    match refutation.premises.get(place) {
        Some(premise) => premise.basis.map_or("supposed", logic::basis).into(),
        None => {
            let [one, other] = response.resolved[place - refutation.premises.len()];
            format!("{} and {}", one.min(other) + 1, one.max(other) + 1)
        }
    }
}
