//! The results as text, JSON and CSV.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use super::caves::Caves;
use super::rounds::Round;
use super::standing::{Habit, Standing, ending_name};
use crate::solve::is_solved;
use crate::text::prose::count;

const MISTAKES_SHOWN: usize = 4;

/// Every agent's fields under `agents` and, unless it could not be run, the first one's at the top.
pub fn json(first: &str, standings: &[Standing], caves: &Caves) -> Result<()> {
    let first = standings.first().filter(|standing| standing.agent == first);
    let mut object = first.map_or(json!({}), |standing| json!(standing));
    (object["agents"], object["skipped"]) = (json!(standings), json!(caves.skipped));
    Ok(writeln!(io::stdout(), "{object}")?)
}

pub fn text(standings: &[Standing], caves: &Caves) -> Result<()> {
    let mut out = io::stdout().lock();
    for standing in standings {
        let Standing { agent, games, wins, deaths, mean, .. } = standing;
        let margin =
            standing.margin.map_or(String::new(), |margin| format!(" ± {margin:.2} (95%)"));
        let causes: Vec<String> = standing
            .deaths_by_cause
            .iter()
            .map(|(cause, deaths)| format!("{cause} {deaths}"))
            .collect();
        let causes =
            if causes.is_empty() { String::new() } else { format!(" ({})", causes.join(", ")) };
        writeln!(
            out,
            "{agent}\n  mean     {mean:.2}{margin} over {}\n  wins     {wins}\n  deaths   {deaths}{causes}",
            count(*games, "game")
        )?;
        if let Some((optimum, gap)) = standing.optimum.zip(standing.gap) {
            writeln!(out, "  optimum  {optimum:.2}, a gap of {gap:.2}")?;
        }
        if let Some(given_up) = standing.given_up.filter(|_| caves.sampled) {
            writeln!(
                out,
                "  given up {given_up:.2} a game, which is the gap without the luck of these caves"
            )?;
        }
        let estimated =
            match caves.list.iter().filter(|cave| is_solved(cave.layout.rules())).count() {
                0 => ", estimated",
                solved if solved < caves.list.len() => ", partly estimated",
                _ => "",
            };
        habits(
            &mut out,
            &format!("Costliest mistakes (points a game{estimated})"),
            &standing.mistakes[..standing.mistakes.len().min(MISTAKES_SHOWN)],
        )?;
        habits(
            &mut out,
            "Forfeits (points a game; in a link, “quit” stands for the forfeit)",
            &standing.forfeits,
        )?;
        writeln!(out)?;
    }
    if standings.len() > 1 {
        let mut ranking: Vec<&Standing> = standings.iter().collect();
        ranking.sort_by(|one, other| other.mean.total_cmp(&one.mean));
        writeln!(out, "{:>9} {:>8} {:>8}  agent", "mean", "wins", "deaths")?;
        for Standing { agent, wins, deaths, mean, .. } in ranking {
            writeln!(out, "{mean:>9.2} {wins:>8} {deaths:>8}  {agent}")?;
        }
    }
    Ok(())
}

fn habits(out: &mut impl Write, title: &str, habits: &[Habit]) -> io::Result<()> {
    if !habits.is_empty() {
        writeln!(out, "  {title}")?;
    }
    habits.iter().try_for_each(|Habit { kind, games, cost, link, .. }| {
        writeln!(out, "  {cost:>8.2}  {kind}, in {}\n            {link}", count(*games, "game"))
    })
}

pub struct Csv(Box<dyn Write>);

impl Csv {
    pub fn create(path: &Path) -> Result<Self> {
        let mut sink: Box<dyn Write> = match path.as_os_str() == "-" {
            true => Box::new(io::stdout()),
            false => Box::new(File::create(path).with_context(|| path.display().to_string())?),
        };
        writeln!(sink, "agent,game,file,cave,outcome,won,score,moves,forfeit")?;
        Ok(Self(sink))
    }

    pub fn add(&mut self, agent: &str, caves: &Caves, rounds: &[Round]) -> Result<()> {
        let mut rows = csv::Writer::from_writer(Vec::new());
        for ((cave, round), number) in caves.list.iter().zip(rounds).zip(1..) {
            let (agent, file) = (inert(agent), inert(cave.file.as_deref().unwrap_or("")));
            let forfeit = round.ending.as_ref().err();
            rows.serialize((
                agent,
                number,
                file,
                cave.layout.code(),
                ending_name(round),
                round.won,
                round.score,
                &round.moves,
                forfeit,
            ))?;
        }
        Ok(self.0.write_all(&rows.into_inner()?)?)
    }
}

/// Keeps a spreadsheet from running someone's file name as a formula.
fn inert(text: &str) -> String {
    format!("{}{text}", if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" })
}
