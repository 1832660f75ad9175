//! A program playing one lane of games, and what becomes of its faults.

use std::sync::Arc;

use anyhow::anyhow;

use super::Arena;
use super::adapter::{Adapter, CRASHED};
use super::excuse::excuse_for;
use super::protocol::Protocol;
use super::submission::AgentKind;
use crate::classroom::grading::messages::ANSWERED_TWICE;
use crate::classroom::grading::{GameEnd, GradedGame};
use crate::cli::program::{Echo, Fault, Launch, Program};

/// A student's program that only ever stalls is given up after this many worlds, or it would hold
/// the class up for hours.
const MOST_STALLS: usize = 5;
/// And one that has not given a single answer, after this many games.
const MOST_SILENT_GAMES: usize = 20;

/// How a program is spoken to.
#[derive(Clone, Copy, PartialEq)]
pub enum Interface {
    /// Our protocol.
    Strict,
    /// Our protocol, with debugging among the answers passed over.
    Lenient,
    /// Through one of our adapters.
    Adapted,
}

impl Interface {
    pub fn of(kind: AgentKind) -> Self {
        if kind.course().is_some() { Self::Adapted } else { Self::Lenient }
    }
}

/// Why a lane did not reach its end.
pub enum LaneStop {
    /// The program got out of step, so no result of the lane can be trusted.
    BeginAgain,
    Broken(anyhow::Error),
}

impl From<anyhow::Error> for LaneStop {
    fn from(error: anyhow::Error) -> Self {
        Self::Broken(error)
    }
}

enum Dialect {
    Protocol(Protocol),
    Adapter(Adapter),
}

pub struct Contestant {
    program: Program,
    dialect: Dialect,
    echo: Arc<Echo>,
    /// Whether a program that forfeits a game but is still sound goes on to the next.
    keeps_memory: bool,
    is_student: bool,
    /// Whether it speaks our protocol, and a course withholds most of that.
    is_kept_blind: bool,
    /// `None` once a game has not stalled.
    worlds_stalled: Option<usize>,
    /// Why it broke down in each game. `None` once it has got through one.
    breakdowns: Option<Vec<String>>,
}

impl Contestant {
    pub fn new(launch: Launch, interface: Interface, arena: &Arena, echo: Arc<Echo>) -> Self {
        let dialect = match interface {
            Interface::Adapted => Dialect::Adapter(Adapter::default()),
            Interface::Strict | Interface::Lenient => Dialect::Protocol(Protocol::new(
                arena.course.tells_only_percepts(),
                interface == Interface::Lenient,
            )),
        };
        Self {
            program: Program::new(launch, arena.patience, echo.clone()),
            dialect,
            echo,
            keeps_memory: arena.plays_in_order(),
            is_student: interface != Interface::Strict,
            is_kept_blind: interface == Interface::Lenient && arena.course.tells_only_percepts(),
            worlds_stalled: Some(0),
            breakdowns: Some(Vec::new()),
        }
    }

    /// Plays `graded` to its ending.
    pub fn play(&mut self, graded: &mut GradedGame, try_number: usize) -> Result<(), LaneStop> {
        let process = self.program.process()?;
        let has_played_before = process.has_answered();
        let result = match &mut self.dialect {
            Dialect::Protocol(protocol) => protocol.play(process, graded, try_number),
            Dialect::Adapter(adapter) => adapter.play(process, graded, try_number),
        };
        let has_not_begun = matches!(result, Err(Fault::Forfeit(_))) && !graded.has_begun();
        if has_not_begun && has_played_before && matches!(self.dialect, Dialect::Adapter(_)) {
            // It may have died of ending the last game, whose score is settled.
            self.program.kill();
            return self.play(graded, try_number);
        }
        let is_sound = result.is_ok();
        let has_stalled = matches!(result, Err(Fault::Stall(_)));
        let earlier = self.worlds_stalled.filter(|_| has_stalled);
        self.worlds_stalled = earlier.map(|worlds| worlds + usize::from(try_number == 1));
        match result {
            Ok(()) => {}
            Err(Fault::Fatal(error)) => {
                return Err(self.excuse(&format!("{error:#}")).unwrap_or(error).into());
            }
            Err(Fault::Stall(cause))
                if self.is_student && self.worlds_stalled == Some(MOST_STALLS) =>
            {
                return Err(anyhow!("in each of its first {MOST_STALLS} worlds {cause}").into());
            }
            Err(Fault::Forfeit(cause) | Fault::Stall(cause)) => graded.forfeit(cause),
            Err(Fault::OutOfTurn) => {
                self.restart_in_slow_mode()?;
                // Which of its answers were played depends on when the extra one came.
                graded.rewind();
                graded.forfeit(ANSWERED_TWICE.into());
            }
        }
        let ending = graded.ending();
        let forfeit = ending.as_ref().and_then(GameEnd::forfeit);
        self.note_breakdown(forfeit.filter(|cause| !is_sound || cause.starts_with(CRASHED)))?;
        if let Some(cause) = forfeit {
            self.program.report_forfeit(cause);
            if !is_sound {
                self.program.kill();
            } else if !self.keeps_memory {
                self.finish()?;
            }
        }
        Ok(())
    }

    /// For a lane that begins again, which must not find what it wrote down the first time.
    pub fn relaunch(&mut self, launch: Launch) {
        self.program.relaunch(launch);
    }

    fn note_breakdown(&mut self, cause: Option<&str>) -> anyhow::Result<()> {
        let Some(cause) = cause else {
            self.breakdowns = None;
            return Ok(());
        };
        self.excuse(cause).map_or(Ok(()), Err)?;
        let Some(breakdowns) = &mut self.breakdowns else { return Ok(()) };
        breakdowns.push(cause.into());
        if breakdowns.len() == MOST_SILENT_GAMES && !self.program.has_ever_answered() {
            self.check_it_has_played()?;
        }
        Ok(())
    }

    fn excuse(&self, crash: &str) -> Option<anyhow::Error> {
        excuse_for(crash).filter(|_| self.is_student)
    }

    /// A submission that breaks down in every game has not played badly. It has not played.
    pub fn check_it_has_played(&self) -> anyhow::Result<()> {
        match self.breakdowns.as_deref() {
            Some([first, ..]) if self.is_kept_blind && first.contains("KeyError") => Err(anyhow!(
                "it got through no game: {first}. A course tells only percepts, so mark the workshop’s agents without --course"
            )),
            Some([first, ..]) if self.is_student => Err(anyhow!("it got through no game: {first}")),
            _ => Ok(()),
        }
    }

    /// Lets the program end, and save what it has learned.
    pub fn finish(&mut self) -> Result<(), LaneStop> {
        let is_answer = match &mut self.dialect {
            Dialect::Protocol(protocol) => protocol.is_answer,
            Dialect::Adapter(adapter) => {
                if let Some(process) = self.program.running() {
                    adapter.leave_world(process);
                }
                |_: &str| false
            }
        };
        if self.program.finish(is_answer)? { self.restart_in_slow_mode() } else { Ok(()) }
    }

    /// The first answer out of turn begins the lane again, with time taken to see when they come.
    fn restart_in_slow_mode(&mut self) -> Result<(), LaneStop> {
        match &mut self.dialect {
            Dialect::Protocol(protocol) if !protocol.is_slow_mode => protocol.is_slow_mode = true,
            _ => return Ok(()),
        }
        self.program.kill();
        self.echo.say_once(
            "It sent an action that no turn had asked for, so its games are played again, slowly.",
        );
        Err(LaneStop::BeginAgain)
    }
}
