//! A program playing one lane of games, and what becomes of its faults.

use std::sync::Arc;

use anyhow::anyhow;

use super::Arena;
use super::adapter::Adapter;
use super::protocol::Protocol;
use crate::classroom::grading::GradedGame;
use crate::classroom::grading::messages::ANSWERED_TWICE;
use crate::cli::program::{Echo, Fault, Launch, Program};

/// A student's program that only ever stalls is given up after this many worlds, or it would hold
/// the class up for hours.
const MOST_STALLS: usize = 5;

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
    /// `None` once a game has not stalled.
    worlds_stalled: Option<usize>,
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
            worlds_stalled: Some(0),
        }
    }

    /// Plays `graded` to its ending.
    pub fn play(&mut self, graded: &mut GradedGame, try_number: usize) -> Result<(), LaneStop> {
        let process = self.program.process()?;
        let result = match &mut self.dialect {
            Dialect::Protocol(protocol) => protocol.play(process, graded, try_number),
            Dialect::Adapter(adapter) => adapter.play(process, graded, try_number),
        };
        let is_sound = result.is_ok();
        let has_stalled = matches!(result, Err(Fault::Stall(_)));
        let earlier = self.worlds_stalled.filter(|_| has_stalled);
        self.worlds_stalled = earlier.map(|worlds| worlds + usize::from(try_number == 1));
        match result {
            Ok(()) => {}
            Err(Fault::Fatal(error)) => return Err(error.into()),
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
        if let Some(cause) = graded.ending().as_ref().and_then(|ending| ending.forfeit()) {
            self.program.report_forfeit(cause);
            if !is_sound {
                self.program.kill();
            } else if !self.keeps_memory {
                self.finish()?;
            }
        }
        Ok(())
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
