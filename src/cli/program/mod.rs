//! Someone's program, which is asked questions and started again after each fault.

mod confinement;
mod crash;
mod echo;
mod launch;
mod lines;
mod once;
mod patience;
mod process;
mod quota;
mod waiting;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use confinement::{Confine, Confinement, Limits, Reach};
pub use echo::{Echo, printable, progress_bar};
pub use launch::Launch;
pub use lines::LONGEST_LINE;
pub use once::run_once;
pub use patience::Patience;
pub use process::{DRAIN_TIME, Fault, Process};
pub use waiting::{check_interrupt, stop_programs_on_interrupt};

/// A program that has never answered in this many starts is not merely slow to start.
const STARTS_ON_TRUST: usize = 2;

pub struct Program {
    launch: Launch,
    patience: Patience,
    echo: Arc<Echo>,
    process: Option<Process>,
    starts: usize,
    has_answered: bool,
}

impl Program {
    pub fn new(launch: Launch, patience: Patience, echo: Arc<Echo>) -> Self {
        Self { launch, patience, echo, process: None, starts: 0, has_answered: false }
    }

    /// Its process, which is started if there is none.
    pub fn process(&mut self) -> Result<&mut Process> {
        let process = match self.process.take() {
            Some(process) => process,
            None => {
                let mut patience = self.patience;
                if !self.has_answered && self.starts >= STARTS_ON_TRUST {
                    patience.grace = Duration::ZERO;
                }
                self.starts += 1;
                Process::start(&self.launch, patience, self.echo.clone())?
            }
        };
        Ok(self.process.insert(process))
    }

    /// For its next start.
    pub fn relaunch(&mut self, launch: Launch) {
        self.launch = launch;
    }

    pub fn running(&mut self) -> Option<&mut Process> {
        self.process.as_mut()
    }

    pub fn has_ever_answered(&self) -> bool {
        self.has_answered || self.process.as_ref().is_some_and(Process::has_answered)
    }

    pub fn report_forfeit(&self, cause: &str) {
        let last_words = self.process.as_ref().map(Process::last_words);
        self.echo.forfeit(cause, &last_words.unwrap_or_default());
    }

    pub fn kill(&mut self) {
        self.has_answered |= self.process.take().is_some_and(|process| process.has_answered());
    }

    /// Lets it end by itself, and tells whether it had any answer left to give.
    pub fn finish(&mut self, is_answer: fn(&str) -> bool) -> Result<bool> {
        let Some(mut process) = self.process.take() else { return Ok(false) };
        self.has_answered |= process.has_answered();
        // One that never ends must not be waited for in each of its processes.
        let grace = if self.echo.was_killed() { DRAIN_TIME } else { self.patience.grace };
        let had_more = process.close(grace, is_answer)?;
        process.check_quota()?;
        if process.exit_status().is_none() {
            self.echo.killed(self.patience.grace);
        }
        Ok(had_more)
    }
}
