//! The flags that choose a cave.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::files;
use crate::chalk::{LEVELS, Law, Laws, Level};
use crate::coach::deal::Grade;
use crate::play::Destination;
use crate::store::Mode;
use crate::world::formats::is_chalk_code;
use crate::world::{Action, Family, Layout, Rules, link};

#[derive(Args)]
#[command(next_help_heading = "Cave")]
pub struct CaveFlags {
    /// The game [default: classic, or textbook for world files and courses]
    #[arg(long, ignore_case = true, value_parser = super::named(&GameName::ALL))]
    rules: Option<GameName>,
    /// How hard a chalk cave is, from 1 to 7 [default: 1]
    #[arg(long, value_name = "N", value_parser = parse_level, conflicts_with_all = ["world", "cave"])]
    level: Option<u8>,
    /// A law for a chalk cave, in place of its level's own. It may be given twice
    #[arg(long = "law", value_name = "NAME", ignore_case = true, value_parser = super::named(&Law::ALL), conflicts_with_all = ["world", "cave"])]
    laws: Vec<Law>,
    /// A world file: a letter grid, UCI's format, Holder's or the keyword form
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cave", "size", "pits"])]
    pub world: Option<PathBuf>,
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

#[derive(Clone, Copy, PartialEq)]
enum GameName {
    Family(Family),
    Chalk,
}

impl GameName {
    const ALL: [Self; 4] = [
        Self::Family(Family::Classic),
        Self::Family(Family::Textbook),
        Self::Family(Family::Yob),
        Self::Chalk,
    ];
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Family(family) => family.fmt(f),
            Self::Chalk => f.write_str("chalk"),
        }
    }
}

/// The chalk cave that the flags ask for.
pub enum ChalkChoice {
    Level(Level),
    /// A code, or what follows the `#` of a link.
    Address(Destination),
}

/// `cave` is a code or a link.
fn chalk_address(cave: &str) -> Option<Destination> {
    let destination = match cave.trim().split_once('#') {
        Some((_, address)) => Destination::read(address)?,
        None => Destination::Code(cave.trim().into()),
    };
    match &destination {
        Destination::Code(code) if !is_chalk_code(code) => None,
        _ => Some(destination),
    }
}

fn parse_level(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().ok().filter(|level| LEVELS.contains(level)).ok_or("a level is from 1 to 7")
}

pub fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width
        .trim()
        .parse()
        .ok()
        .zip(height.trim().parse().ok())
        .ok_or("a size is columns and rows, such as 6x6")
}

impl CaveFlags {
    /// `None` if they ask for another game.
    pub fn chalk(&self) -> Result<Option<ChalkChoice>> {
        let address = self.cave.as_deref().and_then(chalk_address);
        match (address, self.rules) {
            (Some(_), Some(GameName::Family(_))) => {
                bail!("that code is for another game (a chalk cave); leave out --rules")
            }
            (Some(address), _) => Ok(Some(ChalkChoice::Address(address))),
            (None, Some(GameName::Chalk)) => {
                ensure!(self.cave.is_none(), "that is no chalk cave’s code; leave out --rules");
                ensure!(
                    self.world.is_none()
                        && self.size.is_none()
                        && self.pits.is_none()
                        && !self.no_guess,
                    "a chalk cave is set by --level, so --world, --size, --pits and --no-guess do not apply"
                );
                let (number, laws) =
                    (self.level.unwrap_or(*LEVELS.start()), Laws::from(self.laws.clone()).check()?);
                Ok(Some(ChalkChoice::Level(Level { number, laws })))
            }
            (None, _) => Ok(None),
        }
    }

    /// The game that was named, if it is one that agents and world files know.
    fn family(&self) -> Result<Option<Family>> {
        match self.rules {
            Some(GameName::Chalk) => bail!("chalk caves can only be played: try “wumpus play”"),
            _ if self.level.is_some() => bail!("--level is for chalk caves: add --rules chalk"),
            _ if !self.laws.is_empty() => bail!("--law is for chalk caves: add --rules chalk"),
            Some(GameName::Family(family)) => Ok(Some(family)),
            None => Ok(None),
        }
    }

    /// A cave code still names its own game.
    pub fn default_to_textbook(&mut self) {
        if self.rules.is_none() && self.cave.is_none() {
            self.rules = Some(GameName::Family(Family::Textbook));
        }
    }

    pub fn family_of_files(&self) -> Result<Family> {
        Ok(self.family()?.unwrap_or(Family::Textbook))
    }

    /// The kind of cave to deal.
    pub fn mode(&self) -> Result<Mode> {
        let rules = self.rules()?;
        Ok(if self.no_guess { Mode::NoGuess(rules, self.grade) } else { Mode::Dealt(rules) })
    }

    fn rules(&self) -> Result<Rules> {
        Ok(match (self.family()?.unwrap_or(Family::Classic), self.size, self.pits) {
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

    pub fn names_a_cave(&self) -> bool {
        self.world.is_some() || self.cave.is_some()
    }

    /// The one cave that a file or a code names, if either is given.
    pub fn named(&self) -> Result<Option<Layout>> {
        Ok(self.named_game()?.map(|game| game.0))
    }

    /// As `named`, with the moves of a link.
    pub fn named_game(&self) -> Result<Option<(Layout, Vec<Action>)>> {
        if let Some(path) = &self.world {
            let (layout, note) = files::read_world(path, self.family_of_files()?)?;
            note.inspect(|note| super::say(format!("{}: {note}", path.display())));
            return Ok(Some((layout, Vec::new())));
        }
        let Some(cave) = &self.cave else { return Ok(None) };
        let (layout, actions) = match link::read(cave) {
            Some(link) => link.context("that link cannot be opened")?,
            None => (Layout::from_code(cave)?, Vec::new()),
        };
        if self.family()?.is_some_and(|family| family != layout.rules().family()) {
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
