//! `wumpus watch`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use super::cave::CaveFlags;
use crate::agents::AgentName;
use crate::cave::RoomSet;
use crate::coach::watch::{Comparison, Recording};
use crate::formats::Draft;
use crate::game::Game;
use crate::rules::{Layout, Rules};
use crate::solve::Exact;
use crate::story::commentary;
use crate::text::{Command, narrate, prose};

#[derive(Args)]
pub struct WatchFlags {
    /// The agent to watch
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = super::named(&AgentName::ALL))]
    agent: AgentName,
    /// Show the true cave before the agent sets out
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    cave: CaveFlags,
}

impl WatchFlags {
    pub fn run(&self) -> Result<()> {
        let seed = self.cave.seed.map_or_else(super::fresh_seed, Ok)?;
        let layout = self.cave.named()?.map_or_else(|| self.cave.deal(seed), Ok)?;
        super::check_agent(self.agent, layout.rules())?;
        let mut out = io::stdout().lock();
        writeln!(out, "{} plays {}, cave {}", self.agent, layout.rules(), layout.code())?;
        if self.reveal {
            write!(out, "{}", revealed(&layout))?;
        }
        let recording = Recording::of(self.agent, layout, seed, &mut Exact::default());
        let mut game = Game::new(layout);
        writeln!(out, "{}", narrate::whereabouts(game.view()))?;
        while let Some(next) = recording.next_move(&game) {
            writeln!(out)?;
            if let Some(comparison) = &next.comparison {
                print_comparison(&mut out, layout.rules(), comparison)?;
            }
            let command = Command::from(next.action).spelled(layout.rules());
            let reason = commentary::reason(game.view(), &next.reason);
            game.act(next.action)?;
            writeln!(out, "› {command}\n  Why: {reason}\n  {}", narrate::latest(game.view()))?;
        }
        let view = game.view();
        let verdict = view.outcome().map_or("", |outcome| narrate::verdict(outcome, view.won()));
        Ok(writeln!(out, "\n{verdict}. Score: {}.", prose::signed(view.score().into()))?)
    }
}

fn print_comparison(out: &mut impl Write, rules: Rules, comparison: &Comparison) -> io::Result<()> {
    let marks = commentary::marks_grid(rules, comparison);
    let width = marks[0].len().max(9) + 4;
    writeln!(out, "{:width$}exact", "its marks")?;
    for (marks, exact) in marks.iter().zip(commentary::exact_grid(rules, comparison)) {
        writeln!(out, "{marks:width$}{}", exact.trim_end())?;
    }
    commentary::remarks(rules, comparison).iter().try_for_each(|remark| writeln!(out, "{remark}"))
}

fn revealed(layout: &Layout) -> String {
    let rooms = |rooms: RoomSet| prose::rooms(layout.rules(), rooms, "and");
    Draft::of(layout).map(Draft::to_file).unwrap_or_else(|| {
        let (wumpus, pits, bats) =
            (layout.wumpus().number(), rooms(layout.pits()), rooms(layout.bats()));
        format!("The wumpus starts in {wumpus}. Pits: {pits}. Bats: {bats}.\n")
    })
}
