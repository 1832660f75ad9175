//! A program playing one lane of games, and what becomes of its faults.

use std::sync::Arc;

use anyhow::anyhow;

use super::Arena;
use super::adapter::Adapter;
use super::protocol::Protocol;
use crate::cli::program::{Echo, Fault, Launch, Program};
use crate::grading::Bout;
use crate::grading::messages::ANSWERED_TWICE;

/// A student's program that only ever stalls is given up after this many worlds, or it would hold
/// the class up for hours.
const MOST_STALLS: usize = 5;

/// How a program is spoken to.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Our protocol.
    Strict,
    /// Our protocol, with debugging among the answers passed over.
    Lenient,
    /// Through one of our adapters.
    Adapted,
}

/// Why a lane did not reach its end.
pub enum Halt {
    /// The program got out of step, so no result of the lane can be trusted.
    BeginAgain,
    Broken(anyhow::Error),
}

impl From<anyhow::Error> for Halt {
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
    pub fn new(launch: Launch, manner: Manner, arena: &Arena, echo: Arc<Echo>) -> Self {
        let dialect = match manner {
            Manner::Adapted => Dialect::Adapter(Adapter::default()),
            Manner::Strict | Manner::Lenient => Dialect::Protocol(Protocol::new(
                arena.course.tells_only_percepts(),
                manner == Manner::Lenient,
            )),
        };
        Self {
            program: Program::new(launch, arena.patience, echo.clone()),
            dialect,
            echo,
            keeps_memory: arena.plays_in_order(),
            is_student: manner != Manner::Strict,
            worlds_stalled: Some(0),
        }
    }

    /// Plays `bout` to its ending.
    pub fn play(&mut self, bout: &mut Bout, try_number: usize) -> Result<(), Halt> {
        let process = self.program.process()?;
        let result = match &mut self.dialect {
            Dialect::Protocol(protocol) => protocol.play(process, bout, try_number),
            Dialect::Adapter(adapter) => adapter.play(process, bout, try_number),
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
            Err(Fault::Forfeit(cause) | Fault::Stall(cause)) => bout.forfeit(cause),
            Err(Fault::OutOfTurn) => {
                self.grow_wary()?;
                // Which of its answers were played depends on when the extra one came.
                bout.rewind();
                bout.forfeit(ANSWERED_TWICE.into());
            }
        }
        if let Some(cause) = bout.ending().as_ref().and_then(|ending| ending.forfeit()) {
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
    pub fn finish(&mut self) -> Result<(), Halt> {
        let is_answer = match &mut self.dialect {
            Dialect::Protocol(protocol) => protocol.is_answer,
            Dialect::Adapter(adapter) => {
                if let Some(process) = self.program.running() {
                    adapter.leave_world(process);
                }
                |_: &str| false
            }
        };
        if self.program.finish(is_answer)? { self.grow_wary() } else { Ok(()) }
    }

    /// The first answer out of turn begins the lane again, with time taken to see when they come.
    fn grow_wary(&mut self) -> Result<(), Halt> {
        match &mut self.dialect {
            Dialect::Protocol(protocol) if !protocol.is_wary => protocol.is_wary = true,
            _ => return Ok(()),
        }
        self.program.kill();
        self.echo.say_once(
            "It sent an action that no turn had asked for, so its games are played again, slowly.",
        );
        Err(Halt::BeginAgain)
    }
}
