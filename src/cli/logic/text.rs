//! `wumpus logic`'s results, for reading.

use itertools::Itertools;

use super::Results;
use crate::reason::logic::{
    Board, Entailment, Finding, Formula, KnowledgeBase, Models, Proof, Working,
};
use crate::words::logic::{self as words, working};

/// What stands beside a sentence or a clause lines up, unless that is longer than this.
const WIDEST_COLUMN: usize = 40;

pub fn results(results: &Results, cnf_steps: bool) -> String {
    let (board, question) = (&results.board, results.question.as_ref());
    let sections = [
        results.base.as_ref().map(|base| sentences(base, cnf_steps)),
        question
            .zip(results.finding.as_ref())
            .map(|(question, found)| answer(board, question, found)),
        results.proof.as_ref().map(|(theorem, found)| proof(theorem, found)),
        results.working.as_ref().map(|found| worked(board, found)),
        results.models.as_ref().map(|found| models(found, question)),
    ];
    sections.into_iter().flatten().map(|lines| lines.join("\n") + "\n").join("\n")
}

fn column_width(texts: &[String]) -> usize {
    texts.iter().map(|text| text.chars().count()).max().unwrap_or(0).min(WIDEST_COLUMN)
}

fn sentences(base: &KnowledgeBase, cnf_steps: bool) -> Vec<String> {
    if base.sentences.is_empty() {
        return vec!["The knowledge base is empty.".into()];
    }
    let texts: Vec<String> =
        base.sentences.iter().map(|known| known.statement.to_string()).collect();
    let (width, mut lines) = (column_width(&texts), Vec::new());
    for (place, (sentence, text)) in base.sentences.iter().zip(texts).enumerate() {
        lines.push(format!(
            "{:>4}  {text:width$}  {}",
            words::label(place),
            words::basis(sentence.basis)
        ));
        if cnf_steps {
            let steps = words::cnf_steps(&sentence.statement).into_iter();
            lines.extend(steps.map(|step| format!("        {}: {}", step.name, step.result)));
        }
    }
    lines
}

fn answer(board: &Board, question: &Formula, finding: &Finding) -> Vec<String> {
    let mut lines = vec![format!(
        "{question} is {}. {}",
        finding.entailment,
        words::verdict(board, question, finding)
    )];
    if let Entailment::Unknown { true_in, false_in } = &finding.entailment {
        lines.push(format!("  It is true with {}.", words::example(board, question, true_in)));
        lines.push(format!("  It is false with {}.", words::example(board, question, false_in)));
    }
    lines
}

fn proof(theorem: &Formula, proof: &Proof) -> Vec<String> {
    let clauses: Vec<String> = proof.steps.iter().map(|step| step.clause.to_string()).collect();
    let (width, mut lines) = (column_width(&clauses), vec![words::proof_plan(theorem)]);
    for ((step, clause), number) in proof.steps.iter().zip(clauses).zip(1..) {
        lines.push(format!("{number:>4}  {clause:width$}  {}", words::origin(step)));
    }
    lines
}

fn worked(board: &Board, found: &Working) -> Vec<String> {
    let parts = working::parts(board, found).into_iter();
    let mut lines: Vec<String> =
        parts.map(|part| format!("{:10}{}", part.name, part.text)).collect();
    lines.push(working::method(board, found));
    for case in &found.cases {
        lines.push(working::case(board, found, case));
        for model in case.models.iter().filter(|_| !found.rooms.frontier.is_empty()) {
            lines.push(format!(
                "  {}: {}",
                working::model(board, found, model),
                words::number(&model.weight)
            ));
        }
        lines.push(format!("  {}", working::sum(found, case)));
    }
    lines.push(working::normalisation(found));
    lines
}

fn models(models: &Models, question: Option<&Formula>) -> Vec<String> {
    let names = models.symbols.iter().map(|symbol| symbol.to_string().chars().count());
    let width = names.fold(7, usize::max);
    let row = |cells: Vec<String>| {
        cells.iter().map(|cell| format!("{cell:width$} ")).join("").trim_end().into()
    };
    let mut headings: Vec<String> = models.symbols.iter().map(ToString::to_string).collect();
    headings.push("KB".into());
    headings.extend(question.map(Formula::to_string));
    let mut lines = vec![words::models_summary(models, question), row(headings)];
    for model in &models.rows {
        let mut cells: Vec<String> =
            model.values.iter().chain([&model.agrees]).map(bool::to_string).collect();
        let value = question.map(|question| models.value(model, question));
        cells.extend(value.map(|value| value.map_or("?".into(), |value| value.to_string())));
        lines.push(row(cells));
    }
    lines
}
