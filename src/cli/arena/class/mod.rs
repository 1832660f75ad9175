//! Grading a class: a table for the teacher, a sheet of marks, and a page for each student.

mod comparison;
mod handout;
mod page;
mod position;
mod roll;
mod seed;
mod sheet;
mod table;

use std::io::{self, Write};
use std::path::{self, Path};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use comparison::Comparison;
use handout::{Handout, MARKS};
use page::Assignment;
pub use seed::default_seed;
use serde_json::json;

use super::caves::CaveList;
use super::player::Player;
use super::standing::Grading;
use super::terms::Terms;
use super::{Arena, lanes, report};

pub fn grade(
    arena: &Arena,
    download: &Path,
    caves: &CaveList,
    csv: Option<report::Csv>,
) -> Result<()> {
    let sheets_path = arena.out.as_ref().map(|out| path::absolute(out.join(MARKS))).transpose()?;
    ensure!(
        sheets_path.is_none() || arena.csv.as_ref().map(path::absolute).transpose()? != sheets_path,
        "--csv would write over the sheet of marks; give it another name"
    );
    let terms = Terms::of(arena, caves);
    let assignment = Assignment { terms: &terms, caves, has_site: arena.site.is_some() };
    let opened = arena.out.as_deref().map(|out| Handout::open(out, download, assignment));
    let (handout, sheet) = opened.transpose()?.unzip();
    let scratch = tempfile::Builder::new()
        .prefix("wumpus-")
        .tempdir()
        .context("cannot make a temporary folder")?;
    let (students, toolkit) = roll::call(arena, download, &scratch.path().canonicalize()?)?;

    let mut players = arena.players(students);
    let mut sheet = sheet.unwrap_or_default();
    sheet.seat(players.iter().filter_map(Player::student));
    roll::pass_over_outdated(&mut players, &sheet);
    let earlier = sheet.clone();
    let sheet = Mutex::new(sheet);
    // All is written again at the end, which is when a failure to write is reported.
    let keep = |grading: &Grading| {
        let Some(handout) = &handout else { return };
        let mut sheet = sheet.lock().expect("no thread panicked");
        let page = sheet.enter(grading, &terms);
        handout.write_sheet(&sheet).ok();
        handout.write_page(grading, page.as_deref(), &Comparison::default()).ok();
    };
    let play = || {
        let yardsticks = comparison::yardsticks(arena, caves)?;
        anyhow::Ok((yardsticks, lanes::play_all(arena, caves, &players, Some(&toolkit), keep)?))
    };
    let (yardsticks, gradings) = match &handout {
        Some(handout) => play()
            .with_context(|| format!("the marks so far are in {}", handout.folder().display()))?,
        None => play()?,
    };

    // From here on, what cannot be written must not cost the rest.
    let mut faults = Vec::new();
    let mut sheet = sheet.into_inner().expect("no thread panicked");
    let pages: Vec<_> = gradings.iter().map(|grading| sheet.enter(grading, &terms)).collect();
    let comparison = Comparison::new(yardsticks, sheet.means());
    if let Some(handout) = &handout {
        faults.extend(handout.write_sheet(&sheet).err());
        for (grading, page) in gradings.iter().zip(&pages) {
            faults.extend(handout.write_page(grading, page.as_deref(), &comparison).err());
        }
    }
    faults.extend(csv.and_then(|csv| csv.write(&gradings, caves).err()));

    if arena.json {
        let mut object = report::object(&gradings, caves);
        object["rules"] = json!(terms.rules);
        object["yardsticks"] =
            comparison.yardsticks.iter().map(|(name, mean)| (name.to_string(), *mean)).collect();
        object["quartiles"] = json!(comparison.quartiles);
        object["identical"] = json!(sheet.identical_groups());
        writeln!(io::stdout(), "{object}")?;
    } else if !arena.csv_is_output() {
        let results = table::Results {
            gradings: &gradings,
            sheet: &sheet,
            earlier: &earlier,
            comparison: &comparison,
            terms: &terms,
        };
        results.print(arena)?;
    }
    faults.extend(report::check_failures(&gradings).err());
    let faults: Vec<String> = faults.iter().map(|fault| format!("{fault:#}")).collect();
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}
