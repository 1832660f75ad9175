//! Plays every player through every cave, on all cores.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;

use super::Arena;
use super::caves::CaveList;
use super::contestant::{Contestant, Interface, LaneStop};
use super::player::{Entrant, Player};
use super::submission::Toolkit;
use crate::classroom::grading::{Draw, DrawnGame, GradedGame, Scorecard};
use crate::cli::program::{Echo, Launch, check_interrupt, progress_bar};
use crate::coach::Review;
use crate::coach::agents::{AgentName, Bot};
use crate::reason::solve::Exact;

/// Each with the number of its game.
type Cards = Vec<(usize, Scorecard)>;

/// What one player's lanes have brought in.
struct Collector<'a> {
    player: &'a Player,
    echo: Arc<Echo>,
    cards: Mutex<Cards>,
    failure: OnceLock<String>,
}

/// What one thread plays lanes with.
struct Worker<'a> {
    arena: &'a Arena,
    caves: &'a CaveList,
    bar: &'a ProgressBar,
    toolkit: &'a Toolkit,
    solver: Exact,
}

/// For each player, a scorecard for each game, or why it could not be run.
pub fn play_all(
    arena: &Arena,
    caves: &CaveList,
    players: &[Player],
) -> Result<Vec<Result<Vec<Scorecard>, String>>> {
    let games = caves.games();
    let draw = Draw::new(games, arena.cave.seed.unwrap_or(0));

    let bar = progress_bar(games * players.len())?;
    let collectors: Vec<_> = players.iter().map(|player| Collector::new(player, &bar)).collect();
    let mut lanes: Vec<(&Collector, &[DrawnGame])> = Vec::new();
    for collector in &collectors {
        if arena.plays_in_order() && !matches!(collector.player.entrant, Entrant::Builtin(_)) {
            lanes.push((collector, &draw.in_order));
        } else {
            lanes.extend(draw.lanes().map(|lane| (collector, lane)));
        }
    }

    let toolkit = Toolkit::new(arena.cave.seed.unwrap_or(0));
    let next_lane = AtomicUsize::new(0);
    let work = || {
        let mut worker =
            Worker { arena, caves, bar: &bar, toolkit: &toolkit, solver: Exact::default() };
        while let Some(&(collector, lane)) = lanes.get(next_lane.fetch_add(1, Relaxed)) {
            if collector.failure.get().is_none() && check_interrupt().is_ok() {
                collector.enter(worker.play(collector, lane));
            }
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
    Ok(collectors.into_iter().map(Collector::close).collect())
}

impl<'a> Collector<'a> {
    fn new(player: &'a Player, bar: &ProgressBar) -> Self {
        let echo = Echo::new(&player.name, bar);
        let echo = Arc::new(if player.is_student() { echo.without_errors() } else { echo });
        Self { player, echo, cards: Mutex::default(), failure: OnceLock::new() }
    }

    fn enter(&self, lane: Result<Cards>) {
        match lane {
            Ok(cards) => self.cards.lock().expect("no thread panicked").extend(cards),
            Err(error) => drop(self.failure.set(format!("{error:#}"))),
        }
    }

    fn close(self) -> Result<Vec<Scorecard>, String> {
        if let Some(failure) = self.failure.into_inner() {
            return Err(failure);
        }
        let mut cards = self.cards.into_inner().expect("no thread panicked");
        cards.sort_unstable_by_key(|&(game, _)| game);
        Ok(cards.into_iter().map(|(_, card)| card).collect())
    }
}

impl Worker<'_> {
    fn play(&mut self, collector: &Collector, lane: &[DrawnGame]) -> Result<Cards> {
        let (launch, interface) = match &collector.player.entrant {
            Entrant::Builtin(name) => return self.play_builtin(*name, lane),
            Entrant::Command(command) => (Launch::in_shell(command), Interface::Strict),
            Entrant::Student(Ok(submission)) => self.toolkit.prepare(submission)?,
            Entrant::Student(Err(cause)) => return Err(anyhow!(cause.clone())),
        };
        let mut contestant = Contestant::new(launch, interface, self.arena, collector.echo.clone());
        loop {
            match self.play_program(&mut contestant, lane) {
                Ok(cards) => return Ok(cards),
                Err(LaneStop::Broken(error)) => return Err(error),
                Err(LaneStop::BeginAgain) => self.bar.inc_length(lane.len() as u64),
            }
        }
    }

    fn play_program(
        &mut self,
        contestant: &mut Contestant,
        lane: &[DrawnGame],
    ) -> Result<Cards, LaneStop> {
        let mut cards = Vec::new();
        for &DrawnGame { game, .. } in lane {
            let layout = self.caves.of_game(game).layout;
            let mut graded = GradedGame::for_program(layout, self.arena.course.marking());
            contestant.play(&mut graded, self.caves.schedule.try_number(game))?;
            cards.push((game, self.judge(graded, game)));
        }
        contestant.finish()?;
        Ok(cards)
    }

    fn play_builtin(&mut self, name: AgentName, lane: &[DrawnGame]) -> Result<Cards> {
        let (mut cards, mut bot) = (Vec::new(), Bot::new(name, 0));
        for &DrawnGame { seed, game } in lane {
            check_interrupt()?;
            let layout = self.caves.of_game(game).layout;
            bot.begin(seed);
            let graded =
                GradedGame::of_bot(&mut bot, layout, self.arena.course.marking(), &mut self.solver);
            cards.push((game, self.judge(graded, game)));
        }
        Ok(cards)
    }

    fn judge(&mut self, graded: GradedGame, game: usize) -> Scorecard {
        self.bar.inc(1);
        Scorecard::judge(graded, |played| {
            if self.caves.schedule.try_number(game) > 1 {
                // What looks like a gamble may be known from an earlier try.
                Vec::new()
            } else if self.caves.is_the_solved_game {
                Review::of(played, &mut self.solver).lapses
            } else {
                Review::estimated(played).lapses
            }
        })
    }
}
