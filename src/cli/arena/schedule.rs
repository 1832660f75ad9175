//! The order of the games, for agents that learn.

use anyhow::{Result, ensure};
use clap::{Args, value_parser};

pub const MOST_GAMES: i64 = 2_000_000;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Learning")]
pub struct Schedule {
    /// Have one process play all of a program's games, in order, so that it can learn
    #[arg(long)]
    in_order: bool,
    /// Play each world N times running, in order
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u32).range(1..=MOST_GAMES))]
    tries: u32,
    /// Play in order, and leave the first N games out of the mean; with --tries, the first N tries of each world
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
    warm_up: u32,
}

impl Schedule {
    pub fn needs_order(self) -> bool {
        self.in_order || self.repeats_or_warms_up()
    }

    pub fn repeats_or_warms_up(self) -> bool {
        self.tries > 1 || self.warm_up > 0
    }

    pub fn tries(self) -> usize {
        self.tries as usize
    }

    pub fn warm_up(self) -> usize {
        self.warm_up as usize
    }

    pub fn check(self, worlds: usize) -> Result<()> {
        let games = worlds * self.tries();
        ensure!(
            games <= MOST_GAMES as usize,
            "that is {games} games, and the most is {MOST_GAMES}"
        );
        ensure!(
            (self.warm_up as usize) < self.stint(games),
            "--warm-up {} leaves no game to count: it must be less than {}",
            self.warm_up,
            self.stint(games)
        );
        Ok(())
    }

    /// Which try at its world a game is, from 1. Games count from 0.
    pub fn try_number(self, game: usize) -> usize {
        game % self.tries() + 1
    }

    /// How many of all the `games` an agent learns over: the tries at one world, or else every game.
    pub fn stint(self, games: usize) -> usize {
        if self.tries > 1 { self.tries() } else { games }
    }

    pub fn is_warm_up(self, game: usize) -> bool {
        let earlier = if self.tries > 1 { game % self.tries() } else { game };
        earlier < self.warm_up as usize
    }
}
