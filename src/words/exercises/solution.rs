//! Each question's answer, worked.

use itertools::Itertools;

use super::account::{Account, Exhibit, pits};
use super::feedback::{killing, why_safe};
use super::prompt::clause_origin;
use crate::coach::exercises::{Entailing, Question, Refutation, Safety, Weighing};
use crate::reason::logic::{Literal, Verdict};
use crate::words::logic::{self, decimal, number};
use crate::words::prose;

/// For a cell of a spreadsheet.
pub fn short_answer(question: &Question) -> String {
    match question {
        Question::Safety(safety) => prose::rooms(safety.board.survey.rules, safety.safe, "and"),
        Question::Rule(rule) => rule.formula().to_string(),
        Question::Entailing(entailing) => {
            let rows = entailing.solution().picks.iter().map(|row| row + 1).join(", ");
            format!("{}; the KB is true in rows {rows}", entailing.verdict())
        }
        Question::Conversion(conversion) => {
            conversion.steps[conversion.steps.len() - 1].1.to_string()
        }
        Question::Refutation(refutation) => {
            let response = refutation.solution();
            let places = refutation.premises.len()..refutation.clauses(&response).len();
            let steps = places.map(|place| clause_origin(refutation, &response, place)).join("; ");
            format!("resolve {steps}")
        }
        Question::Weighing(weighing) => number(&weighing.answer),
    }
}

pub fn solution(question: &Question) -> Account {
    match question {
        Question::Safety(safety) => safe_rooms(safety),
        Question::Rule(rule) => {
            format!("{}, or any sentence that means the same.", rule.formula()).into()
        }
        Question::Entailing(entailing) => verdict(entailing),
        Question::Conversion(conversion) => {
            let steps = conversion.steps.iter();
            let lines = steps
                .map(|(rewrite, result)| format!("{}: {result}", logic::rewrite_name(*rewrite)));
            Account { lines: lines.collect(), exhibits: Vec::new() }
        }
        Question::Refutation(refutation) => resolvents(refutation),
        Question::Weighing(weighing) => weights(weighing),
    }
}

fn safe_rooms(safety: &Safety) -> Account {
    let (survey, rules) = (&safety.board.survey, safety.board.survey.rules);
    let mut account = Account::from(format!("Safe: {}.", prose::rooms(rules, safety.safe, "and")));
    for room in safety.safe.iter() {
        account.lines.push(why_safe(rules, &safety.explanation(room)));
    }
    for room in (survey.frontier() - safety.safe).iter() {
        let cave = safety.cave_that_kills(room);
        let (name, contents) = (rules.room_name(room), logic::cave(&safety.board, &cave));
        account.lines.push(format!("{name} is not: the clues fit a cave with {contents}."));
        account.exhibits.extend(killing(&safety.board, room, &cave).exhibits);
    }
    account
}

fn verdict(entailing: &Entailing) -> Account {
    let (query, fitting) = (&entailing.query, entailing.fitting());
    let mut lines = vec![format!("The KB is true in {}:", prose::count(fitting.len(), "model"))];
    for (place, model) in entailing.solution().picks.iter().zip(&fitting) {
        lines.push(format!(
            "Model {}, with {}: the query is {}.",
            place + 1,
            pits(model),
            query.holds_in(model)
        ));
    }
    let share = match entailing.verdict() {
        Verdict::Entailed => "all",
        Verdict::Refuted => "none",
        Verdict::Unknown => "only some",
    };
    lines.push(format!("{query} is true in {share} of them, so it is {}.", entailing.verdict()));
    let exhibits = fitting.iter().map(|model| Exhibit::of_pits(&entailing.board, model)).collect();
    Account { lines, exhibits }
}

fn resolvents(refutation: &Refutation) -> Account {
    let response = refutation.solution();
    let clauses = refutation.clauses(&response);
    let mut account = Account::from(String::from("One refutation of several:"));
    for (place, clause) in clauses.iter().enumerate().skip(refutation.premises.len()) {
        account.lines.push(format!(
            "{}. {clause}, from {}",
            place + 1,
            clause_origin(refutation, &response, place)
        ));
    }
    account
}

fn weights(weighing: &Weighing) -> Account {
    // Floating point would show 0.2 × 0.8 × 0.8 as 0.12800000000000003.
    let shown = |weight: f64| ((weight * 1e10).round() / 1e10).to_string();
    let (mut lines, mut with_pit, mut all) = (Vec::new(), 0.0, 0.0);
    for row in weighing.models.rows.iter().filter(|row| row.agrees) {
        let model: Vec<Literal> = weighing.models.literals(row);
        let weight = weighing.weight(&model, false);
        let factors = model.iter().map(|&one| decimal(weighing.prior(one))).join(" × ");
        lines.push(format!("With {}: {factors} = {}", pits(&model), shown(weight)));
        all += weight;
        if model.contains(&weighing.query.being(true)) {
            with_pit += weight;
        }
    }
    let [with_pit, all] = [with_pit, all].map(shown);
    lines.push(format!(
        "Those with {} weigh {with_pit} of {all}, which is {}.",
        weighing.query,
        number(&weighing.answer)
    ));
    Account { lines, exhibits: Vec::new() }
}
