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
use crate::cli::spreadsheet::inert;
use crate::words::prose::count;

const MISTAKES_SHOWN: usize = 4;

pub fn json(gradings: &[Grading], caves: &CaveList) -> Result<()> {
    if !none_ran(gradings) {
        writeln!(io::stdout(), "{}", object(gradings, caves))?;
    }
    Ok(())
}

/// Every agent's fields under `agents` and, unless it could not be run, the first one's at the top.
pub fn object(gradings: &[Grading], caves: &CaveList) -> Value {
    let fields = |grading: &Grading| {
        let mut object = match &grading.result {
            Ok((standing, _)) => json!(standing),
            Err(failure) => json!({ "agent": grading.player.name, "cause": failure.cause }),
        };
        if let Some(student) = grading.player.student() {
            object["id"] = json!(Some(&student.id).filter(|id| !id.is_empty()));
            object["late"] = json!(student.is_late);
        }
        if let Some(submission) = grading.player.submission() {
            (object["file"], object["note"]) = (json!(submission.file()), json!(grading.note()));
        }
        object
    };
    let has_run = |grading: &&Grading| grading.result.is_ok();
    let mut object = gradings.first().filter(has_run).map_or(json!({}), fields);
    object["agents"] = gradings.iter().filter(has_run).map(fields).collect();
    object["failed"] = gradings.iter().filter(|grading| !has_run(grading)).map(fields).collect();
    object["skipped"] = json!(caves.skipped);
    object
}

/// A broken submission is one of a class's results. Any other program that cannot be run is an
/// error, and so is a fault of the machine.
pub fn check_failures(gradings: &[Grading]) -> Result<()> {
    let (mut failures, has_none_run) = (Vec::new(), none_ran(gradings));
    for Grading { player, result, .. } in gradings {
        if let Err(failure) = result
            && (has_none_run || player.student().is_none() || failure.is_machines_fault)
        {
            failures.push((&failure.cause, &player.name));
        }
    }
    let named = |(cause, names): (&String, Vec<&String>)| match names[..] {
        [one] => format!("{one}: {cause}"),
        _ => format!("{} and {}: {cause}", names[0], count(names.len() - 1, "other")),
    };
    let failures = failures.into_iter().into_group_map().into_iter().map(named).sorted().join("\n");
    ensure!(failures.is_empty(), failures);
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
    for Habit { kind, games, cost, link, causes, .. } in habits {
        writeln!(out, "  {cost:>8.2}  {kind}, in {}", count(*games, "game"))?;
        for cause in causes {
            if let Some(words) = cause.cause {
                writeln!(out, "            {:.2} of that {words}", cause.cost)?;
            }
        }
        writeln!(out, "            {link}")?;
    }
    Ok(())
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
    for Grading { player, result, .. } in gradings {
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
