//! `wumpus watch`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use super::cave::CaveFlags;
use crate::coach::agents::AgentName;
use crate::coach::watch::{Comparison, Recording};
use crate::parse::Command;
use crate::reason::solve::Exact;
use crate::words::{classroom, commentary, narrate, prose};
use crate::world::formats::Draft;
use crate::world::{Game, Layout, Room, RoomSet, View};

const TERMINAL_LEGEND: &str = "X is a wall, and > is where the agent stands.";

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
        if self.agent == AgentName::Classroom {
            writeln!(out, "\n{}\n{TERMINAL_LEGEND}", classroom::LEGEND)?;
        }
        while let Some(next) = recording.next_move(&game) {
            let (step, length) = (game.actions().len(), recording.game.actions().len());
            writeln!(out, "\n{}", commentary::progress(game.view(), step, length))?;
            for line in classroom::inferences(game.view(), &next.reason) {
                writeln!(out, "{line}")?;
            }
            if let Some(comparison) = &next.comparison {
                print_comparison(&mut out, game.view(), comparison)?;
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

fn print_comparison(out: &mut impl Write, view: &View, comparison: &Comparison) -> io::Result<()> {
    let marks = lettered(view, |room| classroom::mark(comparison, room));
    let exact = lettered(view, |room| classroom::exact(comparison, room).into());
    let width = marks[0].len().max(9) + 6;
    writeln!(out, "{:width$}exact", "its marks")?;
    for (marks, exact) in marks.iter().zip(exact) {
        writeln!(out, "{marks:width$}{}", exact.trim_end())?;
    }
    classroom::remarks(view.rules(), comparison)
        .iter()
        .try_for_each(|remark| writeln!(out, "{remark}"))
}

/// The cave as lines of letters, with its walls and the names of its rows and columns.
fn lettered(view: &View, letters: impl Fn(Room) -> String) -> Vec<String> {
    let (rules, grid) = (view.rules(), view.survey().grid());
    let side = if grid.wraps() { "" } else { " X " };
    let cell =
        |room: Room| format!("{}{:2}", if room == view.at() { '>' } else { ' ' }, letters(room));
    let mut lines = Vec::new();
    for (cells, row) in grid.table(cell).iter().zip(0..) {
        let [_, name] = rules.axis_names(Room::at(row, 0));
        lines.push(format!("{name:>2}{side}{}{side}", cells.concat()));
    }
    if !grid.wraps() {
        let wall = format!("  {}", side.repeat(usize::from(grid.width()) + 2));
        lines.insert(0, wall.clone());
        lines.push(wall);
    }
    let names =
        (0..grid.width()).map(|column| format!(" {:2}", rules.axis_names(Room::at(0, column))[0]));
    lines.push(" ".repeat(2 + side.len()) + &names.collect::<String>());
    lines
}

fn revealed(layout: &Layout) -> String {
    let rooms = |rooms: RoomSet| prose::rooms(layout.rules(), rooms, "and");
    Draft::of(layout).map(Draft::to_file).unwrap_or_else(|| {
        let (wumpus, pits, bats) =
            (layout.wumpus().number(), rooms(layout.pits()), rooms(layout.bats()));
        format!("The wumpus starts in {wumpus}. Pits: {pits}. Bats: {bats}.\n")
    })
}
