//! The flags that choose a cave.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::files;
use crate::deal::Grade;
use crate::game::link;
use crate::play::Mode;
use crate::rules::{Action, Family, Layout, Rules};

#[derive(Args)]
#[command(next_help_heading = "Cave")]
pub struct CaveFlags {
    /// The game [default: classic, or textbook for world files]
    #[arg(long, ignore_case = true, value_parser = super::named(&[Family::Classic, Family::Textbook, Family::Yob]))]
    rules: Option<Family>,
    /// A world file: the letter grid, UCI's format or Holder's
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cave", "size", "pits"])]
    world: Option<PathBuf>,
    /// A cave code, or a link that holds one
    #[arg(long, value_name = "CODE", conflicts_with_all = ["size", "pits"])]
    cave: Option<String>,
    /// Deal the same cave every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Columns and rows, up to 16x16
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// The number of pits in a classic cave [default: one to 12 rooms]
    #[arg(long, value_name = "N")]
    pits: Option<usize>,
    /// Deal only caves that can be won by deduction alone
    #[arg(long, conflicts_with_all = ["world", "cave"])]
    no_guess: bool,
    /// The hardest step that a no-guess cave needs
    #[arg(long, requires = "no_guess", default_value = "hunt", value_parser = super::named(&Grade::ALL))]
    grade: Grade,
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width
        .trim()
        .parse()
        .ok()
        .zip(height.trim().parse().ok())
        .ok_or("a size is columns and rows, such as 6x6")
}

impl CaveFlags {
    pub fn family_of_files(&self) -> Family {
        self.rules.unwrap_or(Family::Textbook)
    }

    /// The kind of cave to deal.
    pub fn mode(&self) -> Result<Mode> {
        let rules = self.rules()?;
        Ok(if self.no_guess { Mode::NoGuess(rules, self.grade) } else { Mode::Dealt(rules) })
    }

    fn rules(&self) -> Result<Rules> {
        Ok(match (self.rules.unwrap_or(Family::Classic), self.size, self.pits) {
            (Family::Classic, size, pits) => {
                let (width, height) = size.unwrap_or((5, 5));
                Rules::deeper(width, height, pits)?
            }
            (Family::Textbook, _, Some(_)) => {
                bail!("--pits is for classic caves: the textbook's pits fall by chance")
            }
            (Family::Textbook, size, None) => {
                size.map_or(Ok(Rules::TEXTBOOK), |(w, h)| Rules::textbook(w, h))?
            }
            (Family::Yob, None, None) => Rules::YOB,
            (Family::Yob, ..) => bail!(
                "Yob's cave always has 20 rooms and 2 pits, so --size and --pits do not apply"
            ),
        })
    }

    /// The one cave that a file or a code names, if either is given.
    pub fn named(&self) -> Result<Option<Layout>> {
        Ok(self.named_game()?.map(|game| game.0))
    }

    /// As `named`, with the moves of a link.
    pub fn named_game(&self) -> Result<Option<(Layout, Vec<Action>)>> {
        if let Some(path) = &self.world {
            let (layout, note) = files::read_world(path, self.family_of_files())?;
            note.inspect(|note| eprintln!("{}: {note}", path.display()));
            return Ok(Some((layout, Vec::new())));
        }
        let Some(cave) = &self.cave else { return Ok(None) };
        let (layout, actions) = match link::read(cave) {
            Some(link) => link.context("that link cannot be opened")?,
            None => (Layout::from_code(cave)?, Vec::new()),
        };
        if self.rules.is_some_and(|family| family != layout.rules().family()) {
            bail!("that code is for another game ({}); leave out --rules", layout.rules());
        }
        Ok(Some((layout, actions)))
    }

    pub fn deal(&self, seed: u64) -> Result<Layout> {
        let rules = self.rules()?;
        if self.no_guess {
            Ok(Layout::deal_no_guess(rules, self.grade, seed)?)
        } else {
            Ok(Layout::deal(rules, seed))
        }
    }
}
