//! Version 1 of what is said to a reasoner, which `docs/quiz.md` describes.

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::paper::{Paper, QuizQuestion};
use crate::cli::program::{Fault, Process, printable};
use crate::reason::logic::{Clause, Kind, KnowledgeBase, Verdict, cnf};

pub const VERSION: u32 = 1;

#[derive(Deserialize)]
pub struct QuizReply {
    id: usize,
    pub answer: Verdict,
    pub chance: Option<f64>,
}

pub fn board_message(paper: &Paper) -> Result<Value> {
    let (board, grid) = (&paper.board, paper.board.grid());
    let mut visited = Vec::new();
    for room in board.survey.visited.iter().sorted_by_key(|&room| Kind::Pit.at(grid, room)) {
        let (x, y) = Kind::Pit.at(grid, room).xy().unzip();
        let clue = board.clue(room).unwrap_or_default();
        visited.push(json!({ "x": x, "y": y, "breeze": clue.breeze, "stench": clue.stench }));
    }
    let mut base = Vec::new();
    for sentence in KnowledgeBase::of(board, &BTreeSet::new()).sentences {
        base.extend(sentence.statement.clauses()?);
    }
    Ok(json!({
        "type": "board",
        "protocol": VERSION,
        "width": grid.width(),
        "height": grid.height(),
        "pit_chance": paper.pit_chance,
        "visited": visited,
        "kb": spelled(&base),
    }))
}

/// Debugging, and a late reply to an earlier question, are passed over.
pub fn ask(process: &mut Process, question: &QuizQuestion, id: usize) -> Result<QuizReply, Fault> {
    process.tell(ask_message(question, id)?);
    let read = |line: &str| serde_json::from_str::<QuizReply>(line);
    let line = process.ask(|line| match read(line) {
        Ok(reply) => reply.id >= id,
        Err(_) => line.trim_start().starts_with('{') && line.contains("\"answer\""),
    })?;
    let fault = match read(&line) {
        Ok(reply) if reply.id != id => format!("the question’s id is {id}"),
        Ok(QuizReply { chance: Some(chance), .. }) if !(-1e-9..=1.0 + 1e-9).contains(&chance) => {
            "a chance is from 0 to 1".into()
        }
        Ok(reply) => return Ok(reply),
        Err(_) => "a reply has the question’s id, an answer of entailed, refuted or unknown, and perhaps a number for its chance".into(),
    };
    Err(Fault::Forfeit(format!("it talked nonsense: {}: {fault}", printable(line.trim()))))
}

fn ask_message(question: &QuizQuestion, id: usize) -> Result<Value> {
    Ok(json!({
        "type": "ask",
        "id": id,
        "formula": question.text,
        "cnf": spelled(&cnf::clauses(&question.formula)?),
        "negation": spelled(&cnf::clauses(&question.formula.opposite())?),
    }))
}

fn spelled(clauses: &[Clause]) -> Vec<Vec<String>> {
    let literals =
        |clause: &Clause| clause.literals().iter().map(|literal| literal.ascii()).collect();
    clauses.iter().map(literals).collect()
}
