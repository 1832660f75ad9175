//! What a student is told of an answer.

use itertools::Itertools;

use super::account::{Account, Exhibit, listed, pits};
use crate::coach::exercises::{Judgement, Lack, Question, WrongAnswer, broken_clue};
use crate::coach::why::Explanation;
use crate::reason::logic::cnf::Rewrite;
use crate::reason::logic::{Board, Cave, Literal, Verdict};
use crate::words::analysis::proof;
use crate::words::logic::{self, Drawing, decimal};
use crate::words::prose;
use crate::world::formats::clipped;
use crate::world::{Room, Rules};

pub fn feedback(question: &Question, judgement: &Judgement) -> Account {
    match judgement {
        Judgement::Right if matches!(question, Question::Refutation(_)) => {
            String::from("Right: that is the empty clause, so what was supposed cannot be true.")
                .into()
        }
        Judgement::Right => String::from("Right.").into(),
        Judgement::Resolved(_) => {
            String::from("That is their resolvent. Choose the next two.").into()
        }
        Judgement::Unfinished(lack) => lacking(question, lack).into(),
        Judgement::Wrong(mistake) => match question.board() {
            Some(board) => on_board(question, board, mistake),
            None => in_symbols(mistake).into(),
        },
    }
}

pub fn nudge([one, other]: [usize; 2]) -> String {
    format!("Try clauses {} and {}.", one.min(other) + 1, one.max(other) + 1)
}

fn lacking(question: &Question, lack: &Lack) -> String {
    match lack {
        Lack::Blank => match question {
            Question::Safety(_) => "Tap the rooms that are safe. There is at least one.",
            Question::Rule(_) => "Write a sentence first.",
            Question::Entailing(_) => "Tap the models in which the KB is true.",
            Question::Conversion(_) => "Write a line first.",
            Question::Refutation(_) => "Now write their resolvent.",
            Question::Weighing(_) => "Now give the probability.",
        }
        .into(),
        Lack::Verdict => "Also choose entailed, refuted or unknown.".into(),
        Lack::TwoClauses => "Choose two clauses first.".into(),
        Lack::Unreadable(text, fault) => {
            let [before, wrong, after] = fault.excerpt(text);
            format!("“{before}«{wrong}»{after}” cannot be read: {fault}.")
        }
        Lack::TooLarge(limit) => prose::sentence(limit),
        Lack::TooManyLines(most) => format!("Use at most {most} lines."),
        Lack::Stranger(symbol) => format!("This question has no symbol {symbol}."),
        Lack::Rewrite(rewrite) => {
            let left = match rewrite {
                Rewrite::EliminateIff => "a ⇔",
                Rewrite::EliminateImplies => "a ⇒",
                Rewrite::MoveNotInwards => "a ¬ that is not on a symbol",
                Rewrite::Distribute => "a ∧ inside a ∨",
            };
            format!("Every line keeps the meaning. The last still has {left}, so go on.")
        }
        Lack::Tautology => "That is their resolvent, but it is always true, so it is of no use. Choose another two.".into(),
        Lack::Repeat(place) => format!("That is their resolvent, but you have it already, as clause {}.", place + 1),
        Lack::NoNumber(text) => format!("“{}” is not a number. Write 0.128, 16/125 or 0.2*0.8*0.8.", clipped(text)),
        Lack::Precision => "Give it as a fraction, or to two significant figures at least.".into(),
    }
}

fn on_board(question: &Question, board: &Board, mistake: &WrongAnswer) -> Account {
    let showing = |line: String, models: &[Vec<Literal>]| Account {
        lines: vec![line],
        exhibits: models.iter().map(|model| Exhibit::of_pits(board, model)).collect(),
    };
    match (mistake, question) {
        (WrongAnswer::Unsafe(room, cave), _) => killing(board, *room, cave),
        (WrongAnswer::MissedSafe(explanation), _) => {
            format!("You missed one. {}", why_safe(board.survey.rules, explanation)).into()
        }
        (WrongAnswer::OtherMeaning { model, .. }, _) => {
            let svg = Drawing::world(board, model).svg();
            let exhibits = vec![Exhibit { svg, caption: "The world in which they differ".into() }];
            Account { lines: vec![in_symbols(mistake)], exhibits }
        }
        (WrongAnswer::ModelDoesNotFit(model), _) => {
            let line =
                format!("The model with {} does not fit: {}.", pits(model), why_not(board, model));
            showing(line, std::slice::from_ref(model))
        }
        (WrongAnswer::ModelLeftOut(model), _) => {
            let line = format!(
                "You left out the model with {}. It explains every breeze, and puts no pit by a calm room.",
                pits(model)
            );
            showing(line, std::slice::from_ref(model))
        }
        (WrongAnswer::Verdict(said, models), Question::Entailing(entailing)) => {
            let (query, holds) = (&entailing.query, entailing.query.holds_in(&models[0]));
            let reason = match said {
                Verdict::Unknown => format!("{query} is {holds} in every one of them"),
                _ => format!("in this one the KB is true and {query} is {holds}"),
            };
            showing(format!("The models are right, but it is not {said}: {reason}."), models)
        }
        (WrongAnswer::Weight(model), Question::Weighing(weighing)) => {
            let [pit, clear] = [weighing.pit_chance, 1.0 - weighing.pit_chance].map(decimal);
            let line = format!(
                "The weight of the model with {} is off. It has a factor of {pit} for each pit, and {clear} for each of its rooms without one.",
                pits(model)
            );
            showing(line, std::slice::from_ref(model))
        }
        (WrongAnswer::Normalisation { lacks_prior }, Question::Weighing(weighing)) => {
            let query = weighing.query;
            let prior = if *lacks_prior {
                format!(" They leave out {query}, so first multiply each by its prior.")
            } else {
                String::new()
            };
            format!("The weights are right, but the answer is not.{prior} Divide the sum of those with {query} by the sum of them all.").into()
        }
        _ => in_symbols(mistake).into(),
    }
}

pub(super) fn why_safe(rules: Rules, explanation: &Explanation) -> String {
    let steps = proof::links(rules, explanation).into_iter().map(|link| link.text);
    format!("{} is safe. {}", rules.room_name(explanation.room), steps.format(" "))
}

pub(super) fn killing(board: &Board, room: Room, cave: &Cave) -> Account {
    let name = board.survey.rules.room_name(room);
    let killer = if cave.pits.contains(room) { "a pit" } else { "the wumpus" };
    let caption = prose::capitalised(&logic::cave(board, cave));
    Account {
        lines: vec![format!(
            "{name} is not provably safe. This cave fits every clue, and has {killer} there."
        )],
        exhibits: vec![Exhibit { svg: Drawing::cave(board, cave).named().svg(), caption }],
    }
}

fn why_not(board: &Board, model: &[Literal]) -> String {
    let room = broken_clue(board, model).expect("a model that does not fit gets a clue wrong");
    let name = board.survey.rules.room_name(room);
    if board.survey.breezy.contains(room) {
        format!("nothing explains the breeze in {name}")
    } else {
        format!("there would be a breeze in {name}")
    }
}

/// “A and C are true, and B is false”.
fn values(model: &[Literal]) -> String {
    let part = |value: bool| {
        let symbols =
            model.iter().filter(|one| one.positive == value).map(|one| one.symbol).collect_vec();
        let verb = if symbols.len() == 1 { "is" } else { "are" };
        (!symbols.is_empty()).then(|| format!("{} {verb} {value}", listed(symbols)))
    };
    [true, false].into_iter().filter_map(part).join(", and ")
}

fn in_symbols(mistake: &WrongAnswer) -> String {
    match mistake {
        WrongAnswer::OtherMeaning { line: None, model, theirs_holds } => format!(
            "Yours says something else. Where {}, yours is {theirs_holds} but the rule is {}.",
            values(model),
            !theirs_holds
        ),
        WrongAnswer::OtherMeaning { line: Some(line), model, theirs_holds } => format!(
            "Line {line} changes the meaning. Where {}, it is {theirs_holds} but the sentence is {}.",
            values(model),
            !theirs_holds
        ),
        WrongAnswer::NothingToResolve([one, other]) => format!(
            "Clauses {} and {} do not resolve: no symbol is plain in one and negated in the other.",
            one + 1,
            other + 1
        ),
        WrongAnswer::DoesNotFollow { model, clashes, lost } => {
            let cause = match (&clashes[..], lost) {
                ([on], Some(lost)) => format!(" Only {on} cancels, so {lost} must stay."),
                ([_], None) => String::new(),
                _ => format!(
                    " They clash on {}, but a step cancels only one symbol.",
                    listed(clashes)
                ),
            };
            format!(
                "That does not follow. Where {}, both clauses are true but yours is false.{cause}",
                values(model)
            )
        }
        WrongAnswer::NotTheResolvent { on, extra } => {
            let extra = extra.map(|extra| format!(" {extra} does not belong.")).unwrap_or_default();
            format!(
                "That follows, but it is not their resolvent, which drops {on} and its negation, and joins all the rest with ∨.{extra}"
            )
        }
        _ => {
            "That is not it. Weigh the models, and the check will show where it goes wrong.".into()
        }
    }
}
