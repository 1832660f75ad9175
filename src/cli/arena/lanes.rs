//! Plays every player through every cave, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;

use super::Arena;
use super::caves::Caves;
use super::contestant::{Contestant, Halt, Manner};
use super::player::{Entrant, Player};
use super::submission::Toolkit;
use crate::agents::{AgentName, Bot};
use crate::cli::program::{Echo, Launch, check_interrupt, progress_bar};
use crate::coach::Review;
use crate::grading::{Bout, Draw, Round, Ticket};
use crate::referee::Limits;
use crate::solve::Exact;

/// What one player's lanes have brought in.
struct Ledger<'a> {
    player: &'a Player,
    echo: Arc<Echo>,
    rounds: Mutex<Vec<(usize, Round)>>,
    failure: OnceLock<String>,
}

/// What one thread plays lanes with.
struct Worker<'a> {
    arena: &'a Arena,
    caves: &'a Caves,
    bar: &'a ProgressBar,
    toolkit: &'a Toolkit,
    solver: Exact,
}

/// For each player, a round for each game, or why it could not be run.
pub fn play_all(
    arena: &Arena,
    caves: &Caves,
    players: &[Player],
) -> Result<Vec<Result<Vec<Round>, String>>> {
    let games = caves.games();
    let draw = Draw::new(games, arena.cave.seed.unwrap_or(0));

    let bar = progress_bar(games * players.len())?;
    let ledgers: Vec<Ledger> = players.iter().map(|player| Ledger::new(player, &bar)).collect();
    let mut lanes: Vec<(&Ledger, &[Ticket])> = Vec::new();
    for ledger in &ledgers {
        if arena.plays_in_order() && !matches!(ledger.player.entrant, Entrant::Builtin(_)) {
            lanes.push((ledger, &draw.in_order));
        } else {
            lanes.extend(draw.lanes().map(|lane| (ledger, lane)));
        }
    }

    let toolkit = Toolkit::new(arena.cave.seed.unwrap_or(0));
    let next_lane = AtomicUsize::new(0);
    let work = || {
        let mut worker =
            Worker { arena, caves, bar: &bar, toolkit: &toolkit, solver: Exact::default() };
        while let Some(&(ledger, lane)) = lanes.get(next_lane.fetch_add(1, Relaxed)) {
            if ledger.failure.get().is_none() && check_interrupt().is_ok() {
                ledger.enter(worker.play(ledger, lane));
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
    Ok(ledgers.into_iter().map(Ledger::close).collect())
}

impl<'a> Ledger<'a> {
    fn new(player: &'a Player, bar: &ProgressBar) -> Self {
        let echo = Echo::new(&player.name, bar);
        let echo = Arc::new(if player.is_student() { echo.without_errors() } else { echo });
        Self { player, echo, rounds: Mutex::default(), failure: OnceLock::new() }
    }

    fn enter(&self, lane: Result<Vec<(usize, Round)>>) {
        match lane {
            Ok(rounds) => self.rounds.lock().expect("no thread panicked").extend(rounds),
            Err(error) => drop(self.failure.set(format!("{error:#}"))),
        }
    }

    fn close(self) -> Result<Vec<Round>, String> {
        if let Some(failure) = self.failure.into_inner() {
            return Err(failure);
        }
        let mut rounds = self.rounds.into_inner().expect("no thread panicked");
        rounds.sort_unstable_by_key(|&(game, _)| game);
        Ok(rounds.into_iter().map(|(_, round)| round).collect())
    }
}

impl Worker<'_> {
    fn play(&mut self, ledger: &Ledger, lane: &[Ticket]) -> Result<Vec<(usize, Round)>> {
        let (launch, manner) = match &ledger.player.entrant {
            Entrant::Builtin(name) => return self.play_builtin(*name, lane),
            Entrant::Command(command) => (Launch::in_shell(command), Manner::Strict),
            Entrant::Student(Ok(submission)) => self.toolkit.prepare(submission)?,
            Entrant::Student(Err(cause)) => return Err(anyhow!(cause.clone())),
        };
        let mut contestant = Contestant::new(launch, manner, self.arena, ledger.echo.clone());
        loop {
            match self.play_program(&mut contestant, lane) {
                Ok(rounds) => return Ok(rounds),
                Err(Halt::Broken(error)) => return Err(error),
                Err(Halt::BeginAgain) => self.bar.inc_length(lane.len() as u64),
            }
        }
    }

    fn play_program(
        &mut self,
        contestant: &mut Contestant,
        lane: &[Ticket],
    ) -> Result<Vec<(usize, Round)>, Halt> {
        let mut rounds = Vec::new();
        for &Ticket { game, .. } in lane {
            let layout = self.caves.of_game(game).layout;
            let mut bout = Bout::new(
                layout,
                Limits::for_programs(layout.rules()),
                self.arena.course.marking(),
            );
            contestant.play(&mut bout, self.caves.schedule.try_number(game))?;
            rounds.push((game, self.judge(bout, game)));
        }
        contestant.finish()?;
        Ok(rounds)
    }

    fn play_builtin(&mut self, name: AgentName, lane: &[Ticket]) -> Result<Vec<(usize, Round)>> {
        let (mut rounds, mut bot) = (Vec::new(), Bot::new(name, 0));
        for &Ticket { seed, game } in lane {
            check_interrupt()?;
            let layout = self.caves.of_game(game).layout;
            bot.begin(seed);
            let bout =
                Bout::of_bot(&mut bot, layout, self.arena.course.marking(), &mut self.solver);
            rounds.push((game, self.judge(bout, game)));
        }
        Ok(rounds)
    }

    fn judge(&mut self, bout: Bout, game: usize) -> Round {
        self.bar.inc(1);
        Round::judge(bout, |played| {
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
