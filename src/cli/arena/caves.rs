//! The caves of one run.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::Arena;
use crate::cli::files;
use crate::play::Mode;
use crate::rules::{Dice, Family, Layout};

pub struct Cave {
    pub layout: Layout,
    pub file: Option<String>,
}

#[derive(Default)]
pub struct Caves {
    pub list: Vec<Cave>,
    /// Whether they are a random sample, so that a mean has a confidence interval.
    pub sampled: bool,
    /// The mean of perfect play over caves like these, where it is known.
    pub optimum: Option<f64>,
    /// What was wrong with each file that is left out.
    pub skipped: Vec<String>,
}

pub fn gather(arena: &Arena) -> Result<Caves> {
    let flags = &arena.cave;
    if let Some(folder) = &arena.worlds {
        return from_folder(folder, flags.family_of_files()?);
    }
    let games = arena.games.unwrap_or(0) as usize;
    let unnamed = |layout: Layout| Cave { layout, file: None };
    if let Some(layout) = flags.named()? {
        return Ok(Caves {
            list: vec![layout; games].into_iter().map(unnamed).collect(),
            ..Caves::default()
        });
    }
    let mode = flags.mode()?;
    let list = if arena.all {
        ensure!(
            mode == Mode::CLASSIC,
            "--all is for the classic 5x5 cave; for any other, use --games N"
        );
        Layout::every_classic().map(unnamed).collect()
    } else {
        let mut dice = Dice::new(flags.seed.unwrap_or(0));
        (0..games).map(|_| flags.deal(dice.seed()).map(unnamed)).collect::<Result<_>>()?
    };
    Ok(Caves { list, sampled: !arena.all, optimum: mode.optimum(), skipped: Vec::new() })
}

fn from_folder(folder: &Path, family: Family) -> Result<Caves> {
    std::fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let (mut caves, mut trimmed) = (Caves::default(), 0);
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(visible)
    {
        let read = |entry: walkdir::DirEntry| {
            let world = entry
                .file_type()
                .is_file()
                .then(|| files::read_world(entry.path(), family))
                .transpose()?;
            Ok(world.map(|world| (entry.path().display().to_string(), world)))
        };
        match entry.map_err(anyhow::Error::from).and_then(read) {
            Ok(Some((file, (layout, note)))) => {
                trimmed += usize::from(note.is_some());
                caves.list.push(Cave { layout, file: Some(file) });
            }
            Ok(None) => {}
            Err(error) => {
                eprintln!("Skipping {error:#}");
                caves.skipped.push(format!("{error:#}"));
            }
        }
    }
    if trimmed > 0 {
        eprintln!(
            "{trimmed} of the files list pits outside the cave. Those are left out, as the course’s own engine does."
        );
    }
    ensure!(!caves.list.is_empty(), "{} holds no world that can be played", folder.display());
    Ok(caves)
}
