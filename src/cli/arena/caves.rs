//! The caves of one run.

use anyhow::{Result, ensure};

use super::{Arena, world_files};
use crate::play::Mode;
use crate::rules::{Dice, Layout};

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
        return world_files::read(folder, flags.family_of_files()?);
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
