//! The caves of one run.

use anyhow::{Result, ensure};

use super::Arena;
use super::schedule::Schedule;
use super::world_files::{self, ListedCave};
use crate::cli::cave::CaveFlags;
use crate::cli::say;
use crate::coach::Stakes;
use crate::coach::deal::NoSuchCave;
use crate::reason::solve::is_solved;
use crate::store::Mode;
use crate::words::prose::count;
use crate::world::{Dice, Layout};

/// A no-guess setting that fails for this many seeds in a row is given up.
const MOST_BARREN_SEEDS: usize = 100;

pub struct CaveList {
    list: Vec<ListedCave>,
    pub schedule: Schedule,
    /// Whether they are a random sample, so that a mean has a confidence interval.
    pub sampled: bool,
    /// The mean of perfect play over caves like these, where it is known.
    pub optimum: Option<f64>,
    /// Without any, the solver's prices apply in the caves that it has solved.
    pub stakes: Option<Stakes>,
    /// What was wrong with each file that is left out.
    pub skipped: Vec<String>,
}

impl CaveList {
    pub fn games(&self) -> usize {
        self.list.len() * self.schedule.tries()
    }

    /// Games count from 0.
    pub fn of_game(&self, game: usize) -> &ListedCave {
        &self.list[game / self.schedule.tries()]
    }

    /// To follow the unit of a mistake's cost.
    pub fn how_priced(&self) -> &'static str {
        let is_exact = |cave: &&ListedCave| self.stakes.is_none() && is_solved(cave.layout.rules());
        match self.list.iter().filter(is_exact).count() {
            0 => ", estimated",
            exact if exact < self.list.len() => ", partly estimated",
            _ => "",
        }
    }
}

pub fn gather(arena: &Arena) -> Result<CaveList> {
    let flags = &arena.cave;
    let unnamed = |layout: Layout| ListedCave { layout, file: None };
    let games = arena.games.unwrap_or(0) as usize;
    let (mut dealt_as, mut skipped) = (None, Vec::new());
    let mut list;
    if let Some(folder) = &arena.worlds {
        (list, skipped) = world_files::read(folder, flags.family_of_files()?)?;
        ensure!(
            skipped.is_empty() || arena.out.is_none(),
            "nobody is graded, since leaving out {} would change every mean; mend or remove what is listed above",
            count(skipped.len(), "world")
        );
    } else if let Some(layout) = flags.named()? {
        list = vec![layout; games].into_iter().map(unnamed).collect();
    } else if arena.all {
        dealt_as = Some(flags.mode()?);
        ensure!(
            dealt_as == Some(Mode::CLASSIC),
            "--all is for the classic 5x5 cave; for any other, use --games N"
        );
        list = Layout::every_classic().map(unnamed).collect();
        // Submissions play in order, and could otherwise tell each cave by counting.
        if arena.submissions.is_some() {
            list = Dice::new(flags.seed.unwrap_or(0)).shuffled(list);
        }
    } else {
        dealt_as = Some(flags.mode()?);
        list = deal(flags, games)?.into_iter().map(unnamed).collect();
    }

    arena.schedule.check(list.len())?;
    for rules in list.iter().map(|cave| cave.layout.rules()) {
        arena.course.check(rules)?;
        arena.agent.iter().try_for_each(|&agent| arena.course.check_agent(agent, rules))?;
    }
    let stakes = arena.course.stakes();
    // A second try at a world can beat the best of first tries.
    let has_optimum = stakes.is_none() && arena.schedule.tries() == 1;
    Ok(CaveList {
        list,
        schedule: arena.schedule,
        sampled: dealt_as.is_some() && !arena.all,
        optimum: dealt_as.filter(|_| has_optimum).and_then(|mode| mode.optimum()),
        stakes,
        skipped,
    })
}

fn deal(flags: &CaveFlags, games: usize) -> Result<Vec<Layout>> {
    let mut dice = Dice::new(flags.seed.unwrap_or(0));
    let (mut layouts, mut barren, mut barren_in_a_row) = (Vec::new(), 0, 0);
    while layouts.len() < games {
        match flags.deal(dice.seed()) {
            Ok(layout) => {
                layouts.push(layout);
                barren_in_a_row = 0;
            }
            Err(error) => {
                barren += 1;
                barren_in_a_row += 1;
                let is_chance = error.downcast_ref() == Some(&NoSuchCave::NotFound);
                if !is_chance || barren_in_a_row == MOST_BARREN_SEEDS {
                    return Err(error);
                }
            }
        }
    }
    if barren > 0 {
        say(format!("{} gave no such cave; later ones were used instead.", count(barren, "seed")));
    }
    Ok(layouts)
}
