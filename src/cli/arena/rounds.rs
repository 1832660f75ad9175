//! Plays one agent through every cave, on all cores.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::caves::Caves;
use super::echo::Echo;
use super::process::check_interrupt;
use super::protocol::{self, Contestant};
use super::{Arena, Player};
use crate::agents::Bot;
use crate::coach::{Mistake, Review};
use crate::formats::moves;
use crate::game::Game;
use crate::referee::{Limits, Referee};
use crate::rules::{Action, DEATH_COST, Dice, Outcome};
use crate::solve::Exact;

/// Games are dealt into lanes, each played in a fixed order by a fresh process. The lanes do not
/// depend on the number of threads, so neither does the result of an agent with a memory.
const MOST_LANES: usize = 16;
const LEAST_GAMES_A_LANE: usize = 50;

/// One game's result.
pub struct Round {
    /// How it ended, or why it was forfeited.
    pub ending: Result<Outcome, String>,
    pub won: bool,
    pub score: i32,
    pub moves: String,
    pub losses: Vec<(Mistake, f64)>,
}

pub fn play_all(arena: &Arena, caves: &Caves, player: Player, name: &str) -> Result<Vec<Round>> {
    let games = caves.list.len();
    let mut dice = Dice::new(!arena.cave.seed.unwrap_or(0));
    // Shuffled, so that counting its games tells an agent nothing about the next cave.
    let mut order: Vec<(u64, usize)> = (0..games).map(|index| (dice.seed(), index)).collect();
    order.sort_unstable();
    let lanes: Vec<_> =
        order.chunks(games.div_ceil((games / LEAST_GAMES_A_LANE).clamp(1, MOST_LANES))).collect();

    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} {eta}")?;
    let bar = ProgressBar::new(games as u64).with_style(style).with_message(name.to_owned());
    let echo = Arc::new(Echo::new(bar.clone()));
    let next_lane = AtomicUsize::new(0);
    let work = || -> Result<Vec<(usize, Round)>> {
        let (mut rounds, mut solver, mut bot) = (Vec::new(), Exact::default(), None);
        while let Some(&lane) = lanes.get(next_lane.fetch_add(1, Ordering::Relaxed)) {
            let mut contestant = None;
            for &(seed, index) in lane {
                check_interrupt()?;
                let layout = caves.list[index].layout;
                let (game, forfeit) = match player {
                    Player::Program(command) => {
                        let start = || Contestant::new(command, arena.timeout, echo.clone());
                        let mut referee = Referee::new(layout, protocol::limits(layout.rules()));
                        let forfeit = contestant.get_or_insert_with(start).play(&mut referee)?;
                        (referee.into_game(), forfeit)
                    }
                    Player::Builtin(name) => {
                        let bot = bot.get_or_insert_with(|| Bot::new(name, seed));
                        bot.begin(seed);
                        let mut referee = Referee::new(layout, Limits::for_library(layout.rules()));
                        let forfeit =
                            referee.run_trusted(|view| bot.step(view, &mut solver).0).err();
                        (referee.into_game(), forfeit.map(|forfeit| forfeit.to_string()))
                    }
                };
                rounds.push((index, judge(game, forfeit, &mut solver)));
                bar.inc(1);
            }
        }
        Ok(rounds)
    };
    let threads =
        arena.threads.map_or_else(thread::available_parallelism, Ok)?.get().min(lanes.len());
    let shares: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("a worker panicked")).collect()
    });
    bar.finish_and_clear();
    let mut rounds: Vec<(usize, Round)> =
        shares.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    rounds.sort_unstable_by_key(|round| round.0);
    Ok(rounds.into_iter().map(|round| round.1).collect())
}

fn judge(mut game: Game, forfeit: Option<String>, solver: &mut Exact) -> Round {
    let view = game.view();
    let penalty = if forfeit.is_some() && view.rules().has_gold() { DEATH_COST } else { 0 };
    let (won, score) = (view.won(), view.score() - penalty);
    let ending = view.outcome().ok_or(forfeit.unwrap_or_default());
    let mut losses = Vec::new();
    if ending.is_ok() {
        let review = Review::of(&game, solver);
        losses.extend(review.lapses.iter().map(|lapse| (lapse.kind, lapse.loss)));
    } else {
        // So that its link opens as a finished game.
        game.act(Action::Quit).ok();
    }
    Round { ending, won, score, moves: moves::write(game.actions()), losses }
}
