//! Shares the players' games out among all cores.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;

use super::Arena;
use super::caves::CaveList;
use super::player::{Entrant, NoResult, Player};
use super::standing::{Grading, Standing};
use super::toolkit::Toolkit;
use super::worker::{Lane, Worker};
use crate::classroom::grading::{Draw, DrawnGame};
use crate::cli::program::{Echo, check_interrupt, progress_bar};

/// What one player's lanes have brought in.
struct Collector<'a> {
    player: &'a Player,
    echo: Arc<Echo>,
    lanes_wanted: usize,
    lanes: Mutex<Vec<Lane>>,
    grading: OnceLock<Grading<'a>>,
}

/// `on_finish` hears of each player as soon as it has a result, or cannot have one.
pub fn play_all<'a>(
    arena: &Arena,
    caves: &CaveList,
    players: &'a [Player],
    toolkit: Option<&Toolkit>,
    on_finish: impl Fn(&Grading) + Sync,
) -> Result<Vec<Grading<'a>>> {
    let draw = Draw::new(caves.games(), arena.cave.seed.unwrap_or(0));
    let lanes_of = |player: &Player| match player.entrant {
        Entrant::Command(_) | Entrant::Student(..) if arena.plays_in_order() => {
            vec![&draw.in_order[..]]
        }
        _ => draw.lanes().collect(),
    };
    let bar = progress_bar(caves.games() * players.len())?;
    let collectors: Vec<_> =
        players.iter().map(|player| Collector::new(player, lanes_of(player).len(), &bar)).collect();
    let mut lanes: Vec<(&Collector, &[DrawnGame])> = Vec::new();
    for collector in &collectors {
        lanes.extend(lanes_of(collector.player).into_iter().map(|lane| (collector, lane)));
    }

    let next_lane = AtomicUsize::new(0);
    let work = || {
        let mut worker = Worker::new(arena, caves, toolkit, &bar);
        while let Some(&(collector, games)) = lanes.get(next_lane.fetch_add(1, Relaxed)) {
            if collector.grading.get().is_some() {
                continue;
            }
            let lane = worker.play(collector.player, &collector.echo, games);
            // A lane that was cut short is no result.
            if check_interrupt().is_err() {
                return;
            }
            collector.enter(lane, arena, caves).inspect(|grading| on_finish(grading));
        }
    };
    let threads = arena.threads.map_or_else(thread::available_parallelism, Ok)?.get();
    thread::scope(|scope| {
        for _ in 0..threads.min(lanes.len()) {
            scope.spawn(work);
        }
    });
    bar.finish_and_clear();
    check_interrupt()?;
    Ok(collectors.into_iter().filter_map(|collector| collector.grading.into_inner()).collect())
}

impl<'a> Collector<'a> {
    fn new(player: &'a Player, lanes_wanted: usize, bar: &ProgressBar) -> Self {
        let echo = Echo::new(&player.name, bar);
        let echo = Arc::new(if player.student().is_some() { echo.without_errors() } else { echo });
        Self { player, echo, lanes_wanted, lanes: Mutex::default(), grading: OnceLock::new() }
    }

    /// Gives the player's grading if this lane settled it.
    fn enter(
        &self,
        lane: Result<Lane, NoResult>,
        arena: &Arena,
        caves: &CaveList,
    ) -> Option<&Grading<'a>> {
        let mut lanes = self.lanes.lock().expect("no thread panicked");
        let (mut cards, mut repeats) = (Vec::new(), true);
        let result = match lane {
            Err(failure) => Err(failure),
            Ok(lane) => {
                lanes.push(lane);
                if lanes.len() < self.lanes_wanted {
                    return None;
                }
                for lane in lanes.drain(..) {
                    cards.extend(lane.cards);
                    repeats &= lane.repeats;
                }
                cards.sort_unstable_by_key(|&(game, _)| game);
                let cards: Vec<_> = cards.into_iter().map(|(_, card)| card).collect();
                Ok((Standing::of(&self.player.name, caves, &cards, arena.site()), cards))
            }
        };
        self.grading.set(Grading { player: self.player, result, repeats }).ok()?;
        self.grading.get()
    }
}
