//! `wumpus watch`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use super::cave::CaveFlags;
use crate::agents::AgentName;
use crate::cave::RoomSet;
use crate::coach::watch::{Comparison, Watch};
use crate::formats::Draft;
use crate::game::Game;
use crate::rules::Layout;
use crate::solve::Exact;
use crate::text::{narrate, prose};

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
        let mut watch = Watch::new(self.agent, &Game::new(layout), seed);
        writeln!(out, "{} plays {}, cave {}", self.agent, layout.rules(), layout.code())?;
        if self.reveal {
            write!(out, "{}", revealed(&layout))?;
        }
        writeln!(out, "{}", narrate::look(watch.game().view()))?;
        let mut solver = Exact::default();
        loop {
            let before = watch.game().view().clone();
            let Some(turn) = watch.advance(&mut solver) else { break };
            writeln!(out)?;
            if let Some(beliefs) = &turn.beliefs {
                let Comparison { grids: [marks, exact], remarks, .. } =
                    Comparison::of(&before, beliefs);
                let width = marks[0].len().max(9) + 4;
                writeln!(out, "{:width$}exact", "its marks")?;
                for (marks, exact) in marks.iter().zip(&exact) {
                    writeln!(out, "{marks:width$}{}", exact.trim_end())?;
                }
                remarks.lines().try_for_each(|remark| writeln!(out, "{remark}"))?;
            }
            writeln!(out, "› {}\n  Why: {}\n  {}", turn.command, turn.reason, turn.story)?;
        }
        let view = watch.game().view();
        let verdict = view.outcome().map_or("", |outcome| narrate::verdict(outcome, view.won()));
        Ok(writeln!(out, "\n{verdict}. Score: {}.", prose::signed(view.score().into()))?)
    }
}

fn revealed(layout: &Layout) -> String {
    let rooms = |rooms: RoomSet| prose::rooms(layout.rules(), rooms, "and");
    Draft::of(layout).map(Draft::to_file).unwrap_or_else(|| {
        let (wumpus, pits, bats) =
            (layout.wumpus().number(), rooms(layout.pits()), rooms(layout.bats()));
        format!("The wumpus starts in {wumpus}. Pits: {pits}. Bats: {bats}.\n")
    })
}
