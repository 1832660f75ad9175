//! The results as text, JSON and CSV.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::{Value, json};

use super::caves::CaveList;
use super::standing::{Grading, Learning, Standing, none_ran};
use crate::classroom::grading::Habit;
use crate::cli::files;
use crate::words::prose::count;

const MISTAKES_SHOWN: usize = 4;

/// Every agent's fields under `agents` and, unless it could not be run, the first one's at the top.
pub fn json(gradings: &[Grading], caves: &CaveList) -> Result<()> {
    let with_file = |grading: &Grading| {
        let mut object = json!(grading.standing()?);
        if let Some(submission) = grading.player.submission() {
            (object["file"], object["note"]) = (json!(submission.file), json!(submission.note));
        }
        Some(object)
    };
    let agents: Vec<Value> = gradings.iter().filter_map(with_file).collect();
    if none_ran(gradings) && !gradings.iter().any(|grading| grading.player.is_student()) {
        return Ok(());
    }
    let failure = |grading: &Grading| {
        Some(json!({ "agent": grading.player.name, "cause": grading.result.as_ref().err()? }))
    };
    let mut object = with_file(&gradings[0]).unwrap_or(json!({}));
    object["agents"] = json!(agents);
    object["failed"] = gradings.iter().filter_map(failure).collect();
    object["skipped"] = json!(caves.skipped);
    Ok(writeln!(io::stdout(), "{object}")?)
}

/// A broken submission is one of a class's results. Any other program that cannot be run is an error.
pub fn check_failures(gradings: &[Grading]) -> Result<()> {
    let mut failures = Vec::new();
    for Grading { player, result } in gradings {
        if let Err(cause) = result
            && (none_ran(gradings) || !player.is_student())
        {
            failures.push(format!("{}: {cause}", player.name));
        }
    }
    ensure!(failures.is_empty(), failures.join("\n"));
    Ok(())
}

pub fn text(gradings: &[Grading], caves: &CaveList) -> Result<()> {
    let mut out = io::stdout().lock();
    let mut standings: Vec<&Standing> = gradings.iter().filter_map(Grading::standing).collect();
    for standing in &standings {
        sums(&mut out, standing, caves)?;
        habits(
            &mut out,
            &format!("Costliest mistakes (points a game{})", caves.how_priced()),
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
        standings.sort_by(|one, other| other.mean.total_cmp(&one.mean));
        writeln!(out, "{:>9} {:>8} {:>8}  agent", "mean", "wins", "deaths")?;
        for Standing { agent, wins, deaths, mean, .. } in standings {
            writeln!(out, "{mean:>9.2} {wins:>8} {deaths:>8}  {agent}")?;
        }
    }
    Ok(())
}

fn sums(out: &mut impl Write, standing: &Standing, caves: &CaveList) -> io::Result<()> {
    let Standing { agent, games, wins, deaths, stopped, mean, .. } = standing;
    let margin = standing.margin.map_or(String::new(), |margin| format!(" ± {margin:.2} (95%)"));
    let causes = standing.deaths_by_cause.iter().map(|(cause, deaths)| format!("{cause} {deaths}"));
    let causes = if *deaths == 0 { String::new() } else { format!(" ({})", causes.format(", ")) };
    writeln!(out, "{agent}")?;
    writeln!(out, "  mean     {mean:.2}{margin} over {}", count(*games, "game"))?;
    writeln!(out, "  wins     {wins}")?;
    writeln!(out, "  deaths   {deaths}{causes}")?;
    if *stopped > 0 {
        writeln!(out, "  stopped  {stopped}")?;
    }
    if let Some(Learning { warm_up_games, warm_up_mean, curve }) = &standing.learning {
        if let Some(mean) = warm_up_mean {
            writeln!(
                out,
                "  warm-up  {mean:.2} over {}, not counted",
                count(*warm_up_games, "game")
            )?;
        }
        let curve = curve.iter().map(|mean| format!("{mean:.0}")).join(" → ");
        writeln!(out, "  progress {curve}")?;
    }
    if let Some((optimum, gap)) = standing.optimum.zip(standing.gap) {
        writeln!(out, "  optimum  {optimum:.2}, a gap of {gap:.2}")?;
    }
    if let Some(given_up) = standing.given_up.filter(|_| caves.sampled) {
        writeln!(
            out,
            "  given up {given_up:.2} a game, which is the gap without the luck of these caves"
        )?;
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

/// Where the row of each game goes: a file, or else standard output.
pub struct Csv(Option<PathBuf>);

impl Csv {
    pub fn open(path: &Path) -> Result<Self> {
        let file = Some(path).filter(|path| path.as_os_str() != "-");
        file.map(files::check_writable).transpose()?;
        Ok(Self(file.map(PathBuf::from)))
    }

    /// An older file is left as it is if no game was played.
    pub fn write(self, gradings: &[Grading], caves: &CaveList) -> Result<()> {
        match self.0 {
            None => Ok(io::stdout().write_all(&rows(gradings, caves)?)?),
            Some(_) if none_ran(gradings) => Ok(()),
            Some(path) => files::write(&path, rows(gradings, caves)?),
        }
    }
}

fn rows(gradings: &[Grading], caves: &CaveList) -> Result<Vec<u8>> {
    const COLUMNS: [&str; 11] = [
        "agent", "game", "file", "cave", "outcome", "won", "score", "moves", "forfeit", "try",
        "warm_up",
    ];
    let schedule = caves.schedule;
    let width = if schedule.repeats_or_warms_up() { COLUMNS.len() } else { COLUMNS.len() - 2 };
    let mut rows = csv::Writer::from_writer(Vec::new());
    rows.write_record(&COLUMNS[..width])?;
    for Grading { player, result } in gradings {
        let Ok((_, cards)) = result else { continue };
        for (game, card) in cards.iter().enumerate() {
            let cave = caves.of_game(game);
            let row = [
                inert(&player.name),
                (game + 1).to_string(),
                inert(cave.file.as_deref().unwrap_or("")),
                cave.layout.code(),
                card.ending.to_string(),
                card.won.to_string(),
                card.score.to_string(),
                card.moves.clone(),
                card.ending.forfeit().unwrap_or("").into(),
                schedule.try_number(game).to_string(),
                schedule.is_warm_up(game).to_string(),
            ];
            rows.write_record(&row[..width])?;
        }
    }
    Ok(rows.into_inner()?)
}

/// Keeps a spreadsheet from running someone's file name as a formula.
pub fn inert(text: &str) -> String {
    format!("{}{text}", if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" })
}
