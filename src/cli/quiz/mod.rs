//! `wumpus quiz`: grades a program's reasoning, and not its play.

mod marks;
mod paper;
mod protocol;

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use marks::Marks;
use paper::Paper;

use super::board::parse_chance;
use super::cave::parse_size;
use super::program::{self, Echo, Fault, Launch, Patience, Program};
use crate::world::{Dice, Rules};

/// Beyond this, “at most one wumpus” alone is thousands of clauses.
const LONGEST_SIDE: usize = 8;

#[derive(Args)]
pub struct Quiz {
    /// A shell command that runs your reasoner
    #[arg(long, value_name = "COMMAND")]
    agent_cmd: String,
    /// How many boards, each with six questions
    #[arg(long, value_name = "N", default_value = "100", value_parser = value_parser!(u32).range(1..=100_000))]
    boards: u32,
    /// Columns and rows, from 2x2 to 8x8
    #[arg(long, value_name = "WxH", default_value = "4x4", value_parser = parse_size)]
    size: (usize, usize),
    /// The chance of a pit in each room but the start
    #[arg(long, value_name = "P", default_value = "0.2", value_parser = parse_chance, allow_negative_numbers = true)]
    pit_chance: f64,
    /// Another seed gives other boards
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    patience: Patience,
    /// Where the game is served, for the links to the logic lab
    #[arg(long, value_name = "URL", default_value = super::LOCAL_SITE)]
    site: String,
}

impl Quiz {
    pub fn run(&self) -> Result<()> {
        let (width, height) = self.size;
        ensure!(
            [width, height].iter().all(|side| (2..=LONGEST_SIDE).contains(side)),
            "a quiz’s boards are from 2×2 to {LONGEST_SIDE}×{LONGEST_SIDE}, not {width}×{height}"
        );
        ensure!(
            0.0 < self.pit_chance && self.pit_chance < 1.0,
            "a quiz needs a --pit-chance between 0 and 1, or no pit would be in doubt"
        );
        let rules = Rules::textbook(width, height)?;
        program::stop_programs_on_interrupt()?;
        let bar = program::progress_bar(self.boards as usize)?;
        let echo = Arc::new(Echo::new(&self.agent_cmd, &bar));
        let mut program = Program::new(Launch::in_shell(&self.agent_cmd), self.patience, echo);
        let (mut dice, mut marks) = (Dice::new(self.seed), Marks::default());
        for _ in 0..self.boards {
            examine(&mut program, &Paper::deal(rules, self.pit_chance, &mut dice)?, &mut marks)?;
            bar.inc(1);
        }
        program.finish(|_| false)?;
        bar.finish_and_clear();
        let report = if self.json {
            marks.json(&self.site)
        } else {
            marks.text(&self.agent_cmd, &self.site)
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}

fn examine(program: &mut Program, paper: &Paper, marks: &mut Marks) -> Result<()> {
    marks.boards += 1;
    let mut knows_board = false;
    for question in &paper.questions {
        let process = program.process()?;
        if !knows_board {
            process.tell(protocol::board_message(paper)?);
        }
        let reply = protocol::ask(process, question, marks.questions + 1);
        knows_board = reply.is_ok();
        match reply {
            Ok(reply) => marks.enter(paper, question, &reply),
            Err(Fault::Forfeit(cause) | Fault::Stall(cause)) => {
                program.report_forfeit(&cause);
                program.kill();
                marks.enter_silence(paper, question, &cause);
                let has_only_failed = marks.unanswered.count == marks.questions;
                ensure!(
                    !has_only_failed || marks.questions < paper.questions.len(),
                    "it answered none of the first board’s questions: {cause}"
                );
            }
            Err(Fault::Fatal(error)) => return Err(error),
            Err(Fault::OutOfTurn) => unreachable!("a reply names its question"),
        }
    }
    Ok(())
}
