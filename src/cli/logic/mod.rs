//! `wumpus logic`.

mod json;
mod results;
mod text;

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use results::Results;

use super::board::{BoardFlags, odds_of, pointed};
use crate::reason::logic::export::{self, Format};
use crate::reason::logic::parse;
use crate::reason::logic::{Finding, Formula, KnowledgeBase, Models, Problem, Proof, Working};
use crate::words::logic::Drawing;

#[derive(Args)]
pub struct LogicFlags {
    #[command(flatten)]
    board: BoardFlags,
    /// List the knowledge base, which is also what happens if nothing else is asked for
    #[arg(long)]
    kb: bool,
    /// With the list, each sentence's steps into CNF
    #[arg(long)]
    cnf_steps: bool,
    /// Whether a formula such as "P1,2 | ~W2,2" is entailed, and its probability
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    ask: Option<String>,
    /// Prove the answer by resolution
    #[arg(long)]
    prove: bool,
    /// Work the probability out over the frontier's models
    #[arg(long)]
    working: bool,
    /// List the models of some symbols, such as "P1,2 P2,2 P3,1"
    #[arg(long, value_name = "SYMBOLS")]
    models: Option<String>,
    /// Leave out the models that have two wumpuses, as the book's exercise with 32 worlds does
    #[arg(long)]
    one_wumpus: bool,
    /// Print only this. With --ask, cnf and dimacs include the formula's negation
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with_all = ["kb", "cnf_steps", "prove", "working"])]
    export: Option<ExportAs>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ExportAs {
    Cnf,
    Dimacs,
    Prolog,
    /// The map, for slides
    Svg,
    /// What to put after the page's address
    Link,
}

impl LogicFlags {
    pub fn run(&self) -> Result<()> {
        let mut problem = self.board.read()?;
        problem.question = self.ask.clone().unwrap_or(problem.question);
        problem.symbols = self.models.clone().unwrap_or(problem.symbols);
        problem.one_wumpus |= self.one_wumpus;
        let mut question = None;
        if self.ask.is_some() || !problem.question.is_empty() {
            let text = &problem.question;
            question =
                Some(parse::formula(text, &problem.board).map_err(|fault| pointed(text, &fault))?);
        }
        let shows_models = matches!(self.export, None | Some(ExportAs::Link));
        ensure!(
            shows_models || self.models.is_none(),
            "of the exports, only a link takes --models"
        );
        let output = match (self.export, self.json) {
            (Some(kind), false) => exported(kind, &problem, question.as_ref())?,
            (Some(kind), true) => json::export(&exported(kind, &problem, question.as_ref())?),
            (None, false) => text::results(&self.results(&problem, question)?, self.cnf_steps),
            (None, true) => {
                json::results(&self.results(&problem, question)?, self.cnf_steps, self.prove)?
            }
        };
        Ok(io::stdout().write_all(output.as_bytes())?)
    }

    fn results(&self, problem: &Problem, question: Option<Formula>) -> Result<Results> {
        let Problem { board, symbols, .. } = problem;
        ensure!(
            question.is_some() || !(self.prove || self.working),
            "--prove and --working need --ask"
        );
        let wants_models = self.models.is_some() || !symbols.is_empty();
        let reasons = question.is_some() || wants_models;
        match odds_of(board) {
            Err(conflict) if reasons => return Err(conflict),
            Err(conflict) if !board.told.is_empty() => super::say(format!("wumpus: {conflict}")),
            _ => {}
        }
        let asked = question.as_ref().map(Formula::symbols).unwrap_or_default();
        let base =
            (self.kb || self.cnf_steps || !reasons).then(|| KnowledgeBase::of(board, &asked));
        let (mut finding, mut proof, mut working, mut models) = (None, None, None, None);
        if let Some(question) = &question {
            let found = finding.insert(Finding::of(board, question)?);
            let is_settled = || format!("it is {}, but that cannot be shown", found.entailment);
            if let Some(theorem) = found.theorem(question).filter(|_| self.prove) {
                proof =
                    Some((theorem.clone(), Proof::of(board, &theorem).with_context(is_settled)?));
            }
            working = self.working.then(|| Working::of(board, question)).transpose()?;
        }
        if wants_models {
            let listed =
                parse::symbols(symbols, board).map_err(|fault| pointed(symbols, &fault))?;
            ensure!(!listed.is_empty(), "--models needs symbols, such as \"P1,2 P2,2\"");
            models = Some(Models::of(board, &listed, problem.one_wumpus)?);
        }
        Ok(Results { board: board.clone(), question, base, finding, proof, working, models })
    }
}

fn exported(kind: ExportAs, problem: &Problem, question: Option<&Formula>) -> Result<String> {
    let board = &problem.board;
    if let Err(conflict) = odds_of(board) {
        super::say(format!("wumpus: {conflict} Such a knowledge base entails everything."));
    }
    Ok(match kind {
        ExportAs::Cnf => export::write(Format::Cnf, board, question)?,
        ExportAs::Dimacs => export::write(Format::Dimacs, board, question)?,
        ExportAs::Prolog => export::write(Format::Prolog, board, question)?,
        ExportAs::Svg => Drawing::slide(board, board.odds().ok().flatten().as_ref()).svg(),
        ExportAs::Link => format!("#{}\n", problem.to_link()),
    })
}
