//! One thread, playing one lane of games after another.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::Arena;
use super::caves::CaveList;
use super::contestant::{Contestant, Interface, LaneStop};
use super::player::{Entrant, NoResult, Player};
use super::submission::Submission;
use super::toolkit::Toolkit;
use crate::classroom::grading::{DrawnGame, GradedGame, Scorecard};
use crate::cli::program::{Echo, Launch, check_interrupt};
use crate::coach::agents::{AgentName, Bot};
use crate::reason::solve::Exact;

/// Of a student's games, a twentieth or this many are played again, to see whether they repeat.
const LEAST_GAMES_REPLAYED: usize = 50;

/// Each with the number of its game.
type Cards = Vec<(usize, Scorecard)>;

pub struct Lane {
    pub cards: Cards,
    /// Unless it was seen to play differently a second time.
    pub repeats: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Feedback,
    MovesOnly,
}

pub struct Worker<'a> {
    arena: &'a Arena,
    caves: &'a CaveList,
    toolkit: Option<&'a Toolkit>,
    bar: &'a ProgressBar,
    solver: Exact,
    /// The last one to play, which remembers the positions that it has worked out.
    bot: Option<(AgentName, Bot)>,
}

impl<'a> Worker<'a> {
    pub fn new(
        arena: &'a Arena,
        caves: &'a CaveList,
        toolkit: Option<&'a Toolkit>,
        bar: &'a ProgressBar,
    ) -> Self {
        Self { arena, caves, toolkit, bar, solver: Exact::default(), bot: None }
    }

    pub fn play(
        &mut self,
        player: &Player,
        echo: &Arc<Echo>,
        games: &[DrawnGame],
    ) -> Result<Lane, NoResult> {
        let cards = match &player.entrant {
            Entrant::Builtin(name) => self.play_builtin(*name, games, Purpose::Feedback)?,
            Entrant::Yardstick(name) => self.play_builtin(*name, games, Purpose::MovesOnly)?,
            Entrant::Command(command) => self.play_program(
                || Ok((Launch::in_shell(command), ())),
                Interface::Strict,
                echo,
                games,
                Purpose::Feedback,
            )?,
            Entrant::Student(_, Ok(submission)) => {
                return Ok(self.play_student(submission, echo, games)?);
            }
            Entrant::Student(_, Err(failure)) => return Err(failure.clone()),
        };
        Ok(Lane { cards, repeats: true })
    }

    fn play_student(
        &mut self,
        submission: &Submission,
        echo: &Arc<Echo>,
        games: &[DrawnGame],
    ) -> Result<Lane> {
        let toolkit = self.toolkit.context("a class comes with its toolkit")?;
        let (runnable, interface) = (toolkit.build(submission)?, Interface::of(submission.kind));
        let mut run = |games: &[DrawnGame], purpose: Purpose| {
            self.play_program(|| toolkit.launch(&runnable), interface, echo, games, purpose)
        };
        let cards = run(games, Purpose::Feedback)?;
        if submission.reads_clock {
            wait_for_next_second();
        }
        let replayed = (games.len() / 20).max(LEAST_GAMES_REPLAYED).min(games.len());
        let is_same = |(first, again): (&(usize, Scorecard), &(usize, Scorecard))| {
            first.1.moves == again.1.moves && first.1.score == again.1.score
        };
        let again = run(&games[..replayed], Purpose::MovesOnly);
        let repeats = again.is_ok_and(|again| cards.iter().zip(&again).all(is_same));
        Ok(Lane { cards, repeats })
    }

    /// `prepare` gives a launch, and whatever must last as long as it is run.
    fn play_program<Kept>(
        &mut self,
        prepare: impl Fn() -> Result<(Launch, Kept)>,
        interface: Interface,
        echo: &Arc<Echo>,
        games: &[DrawnGame],
        purpose: Purpose,
    ) -> Result<Cards> {
        let (launch, mut _kept) = prepare()?;
        let mut contestant = Contestant::new(launch, interface, self.arena, echo.clone());
        if purpose == Purpose::MovesOnly {
            self.bar.inc_length(games.len() as u64);
        }
        loop {
            match self.play_through(&mut contestant, games, purpose) {
                Ok(cards) => return Ok(cards),
                Err(LaneStop::Broken(error)) => return Err(error),
                Err(LaneStop::BeginAgain) => self.bar.inc_length(games.len() as u64),
            }
            let launch;
            (launch, _kept) = prepare()?;
            contestant.relaunch(launch);
        }
    }

    fn play_through(
        &mut self,
        contestant: &mut Contestant,
        games: &[DrawnGame],
        purpose: Purpose,
    ) -> Result<Cards, LaneStop> {
        let mut cards = Vec::new();
        for &DrawnGame { game, .. } in games {
            let layout = self.caves.of_game(game).layout;
            let mut graded = GradedGame::for_program(layout, self.arena.course.marking());
            contestant.play(&mut graded, self.caves.schedule.try_number(game))?;
            cards.push((game, self.judge(&graded, game, purpose)));
        }
        contestant.check_it_has_played()?;
        contestant.finish()?;
        Ok(cards)
    }

    fn play_builtin(
        &mut self,
        name: AgentName,
        games: &[DrawnGame],
        purpose: Purpose,
    ) -> Result<Cards> {
        let (course, mut cards) = (&self.arena.course, Vec::new());
        let mut bot = match self.bot.take() {
            Some((last, bot)) if last == name => bot,
            _ => Bot::new(name, 0).blind_if(course.tells_only_percepts()),
        };
        for &DrawnGame { seed, game } in games {
            check_interrupt()?;
            bot.begin(seed);
            let layout = self.caves.of_game(game).layout;
            let graded = GradedGame::of_bot(&mut bot, layout, course.marking(), &mut self.solver);
            cards.push((game, self.judge(&graded, game, purpose)));
        }
        self.bot = Some((name, bot));
        Ok(cards)
    }

    fn judge(&mut self, graded: &GradedGame, game: usize, purpose: Purpose) -> Scorecard {
        self.bar.inc(1);
        // What looks like a gamble may be known from an earlier try.
        if purpose == Purpose::MovesOnly || self.caves.schedule.try_number(game) > 1 {
            Scorecard::of(graded, self.caves.stakes)
        } else {
            Scorecard::reviewed(graded, self.caves.stakes, &mut self.solver)
        }
    }
}

/// Or `srand(time(0))` would seem to repeat.
fn wait_for_next_second() {
    let into_second =
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
    // C's clock lags by up to a tick.
    thread::sleep(Duration::from_millis(1020) - Duration::from_nanos(into_second.into()));
}
