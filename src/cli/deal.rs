//! `wumpus deal`: an assignment's worlds, as files.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, value_parser};

use super::board::parse_chance;
use super::cave::parse_size;
use super::{files, fresh_seed};
use crate::words::prose::count;
use crate::world::formats::Draft;
use crate::world::{Dice, RoomSet};

/// Tries at one world whose gold can be reached, before the settings are refused.
const ATTEMPTS: usize = 100_000;

#[derive(Args)]
pub struct DealFlags {
    /// How many worlds
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// A side such as 4, columns and rows such as 4x6, or a range of sides such as 4-7
    #[arg(long, default_value = "4", value_parser = parse_sizes)]
    size: Sizes,
    #[arg(long, default_value = "grid", ignore_case = true)]
    format: DealFormat,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The chance of a pit in each room but the start
    #[arg(long, value_name = "P", default_value = "0.2", value_parser = parse_chance, allow_negative_numbers = true)]
    pit_chance: f64,
    /// Deal the same worlds every time [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deal only worlds with a way to the gold that crosses no pit
    #[arg(long)]
    reachable: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum DealFormat {
    /// Rows of letters, so no two things share a room
    Grid,
    /// UCI CS171's
    Uci,
    /// Holder's, whose worlds are square
    Holder,
}

#[derive(Clone, Copy)]
enum Sizes {
    Exactly { width: usize, height: usize },
    Sides { least: usize, most: usize },
}

fn parse_sizes(text: &str) -> Result<Sizes, &'static str> {
    const WANTED: &str = "a size is like 4, 4x6 or 4-7, with sides from 2 to 16";
    let side = |side: usize| Some(side).filter(|side| (2..=16).contains(side)).ok_or(WANTED);
    if let Some((one, other)) = text.split_once(['-', '–']) {
        let [one, other] = [one, other].map(|end| side(end.trim().parse().or(Err(WANTED))?));
        return Ok(Sizes::Sides { least: one?.min(other?), most: one?.max(other?) });
    }
    let (width, height) = parse_size(text).or(Err(WANTED))?;
    Ok(Sizes::Exactly { width: side(width)?, height: side(height)? })
}

impl DealFlags {
    pub fn run(&self) -> Result<()> {
        let folder = self.out.display();
        if let Ok(entries) = self.out.read_dir() {
            ensure!(
                entries.flatten().all(|entry| files::is_clutter(&entry.path())),
                "{folder} is not empty, and what it holds would be taken for these worlds; name a new folder"
            );
        }
        let seed = self.seed.map_or_else(fresh_seed, Ok)?;
        let mut dice = Dice::new(seed);
        let worlds: Vec<Draft> =
            (0..self.count).map(|_| self.world(&mut dice)).collect::<Result<_>>()?;

        fs::create_dir_all(&self.out).with_context(|| folder.to_string())?;
        let digits = self.count.to_string().len();
        for (world, number) in worlds.into_iter().zip(1..) {
            let text = match self.format {
                DealFormat::Grid => world.to_file(),
                DealFormat::Uci => world.to_uci_file(),
                DealFormat::Holder => world.to_holders_file(),
            };
            files::write(&self.out.join(format!("world_{number:0digits$}.txt")), text)?;
        }
        let worlds = count(self.count as usize, "world");
        Ok(writeln!(io::stdout(), "Dealt {worlds} into {folder}, from --seed {seed}.")?)
    }

    /// The size is settled first, or `--reachable` would favour small worlds.
    fn world(&self, dice: &mut Dice) -> Result<Draft> {
        let (width, height) = self.dimensions(dice)?;
        let empty = Draft::empty(width, height)?;
        let mut worlds = (0..ATTEMPTS).map(|_| self.filled(empty, dice));
        let world = worlds.find(|world| !self.reachable || has_way_to_gold(world));
        world.context("no world with a way to its gold turned up; lower --pit-chance")
    }

    fn dimensions(&self, dice: &mut Dice) -> Result<(usize, usize)> {
        let is_square = self.format == DealFormat::Holder;
        match self.size {
            Sizes::Exactly { width, height } => {
                ensure!(
                    width == height || !is_square,
                    "Holder’s worlds are square, not {width}×{height}"
                );
                Ok((width, height))
            }
            Sizes::Sides { least, most } => {
                let mut side = || least + dice.roll(most - least + 1);
                let width = side();
                Ok((width, if is_square { width } else { side() }))
            }
        }
    }

    fn filled(&self, empty: Draft, dice: &mut Dice) -> Draft {
        let mut free = empty.grid.rooms() - empty.start.into_iter().collect();
        let [wumpus, gold] = [(); 2].map(|()| match self.format {
            DealFormat::Grid => Some(dice.draw(&mut free)),
            DealFormat::Uci | DealFormat::Holder => Some(dice.pick(free)),
        });
        Draft { wumpus, gold, pits: free.filter(|_| dice.happens(self.pit_chance)), ..empty }
    }
}

/// The wumpus is no obstacle, since it can be shot from next door.
fn has_way_to_gold(world: &Draft) -> bool {
    let start: RoomSet = world.start.into_iter().collect();
    let reached = world.rules().map().flood(start, world.grid.rooms() - world.pits);
    world.gold.is_some_and(|gold| reached.contains(gold))
}
