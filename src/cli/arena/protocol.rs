//! Taking a program through a game in our protocol.
//!
//! An answer does not say which turn it is for, so one too many shows only as one left over.

use std::time::{Duration, Instant};

use crate::classroom::grading::messages::{Messages, closing_action, is_action};
use crate::classroom::grading::{GameEnd, GradedGame};
use crate::cli::program::{DRAIN_TIME, Fault, LONGEST_LINE, Process};

/// The least time that slow mode listens for an answer too many.
const LEAST_SLOW_WAIT: Duration = Duration::from_millis(200);

pub struct Protocol {
    messages: Messages,
    allows_chatter: bool,
    pub is_answer: fn(&str) -> bool,
    /// Whether it listens after each game's last answer, and after its `end`.
    pub is_slow_mode: bool,
    slowest_answer: Duration,
    /// By the present process.
    games_ended: usize,
}

impl Protocol {
    pub fn new(tells_only_percepts: bool, allows_chatter: bool) -> Self {
        Self {
            messages: Messages { tells_only_percepts },
            allows_chatter,
            is_answer: if allows_chatter {
                |line| closing_action(line).is_some()
            } else {
                is_action
            },
            is_slow_mode: false,
            slowest_answer: Duration::ZERO,
            games_ended: 0,
        }
    }

    pub fn play(
        &mut self,
        process: &mut Process,
        graded: &mut GradedGame,
        try_number: usize,
    ) -> Result<(), Fault> {
        self.hear_out_last_game(process)?;
        let rules = graded.turn().view.rules();
        process.tell(self.messages.start(rules, try_number));
        // Words printed at the end of one game are no move in the next.
        let mut allows_chatter = self.allows_chatter || self.games_ended > 0;
        while graded.ending().is_none() {
            process.tell(self.messages.turn(graded));
            let answer = self.ask(process, allows_chatter)?;
            self.messages.play(&answer, graded).map_err(Fault::Forfeit)?;
            allows_chatter = self.allows_chatter;
        }
        // Answers that lag behind their turns are one way to go in circles.
        let is_suspect =
            self.is_slow_mode || matches!(graded.ending(), Some(GameEnd::Forfeited(_)));
        let wait =
            if self.is_slow_mode { self.slow_wait() } else { DRAIN_TIME + self.slowest_answer };
        if is_suspect && process.drain(wait, self.is_answer)? {
            return Err(Fault::OutOfTurn);
        }
        process.tell(self.messages.end(graded));
        self.games_ended += 1;
        Ok(())
    }

    /// Keeps a program's reply to `end` from passing for the first move of the next game.
    fn hear_out_last_game(&mut self, process: &mut Process) -> Result<(), Fault> {
        if !process.has_answered() {
            self.games_ended = 0;
        } else if self.is_slow_mode {
            process.drain(self.slow_wait(), self.is_answer)?;
        } else if self.games_ended == 1 && process.drain(DRAIN_TIME, self.is_answer)? {
            return Err(Fault::OutOfTurn);
        }
        Ok(())
    }

    fn slow_wait(&self) -> Duration {
        LEAST_SLOW_WAIT.max(2 * self.slowest_answer)
    }

    fn ask(&mut self, process: &mut Process, allows_chatter: bool) -> Result<String, Fault> {
        let (began, had_started) = (Instant::now(), process.has_answered());
        let answer = match process.ask(|line| !allows_chatter || (self.is_answer)(line)) {
            Ok(line) if self.allows_chatter => closing_action(&line).unwrap_or(&line).to_owned(),
            // What was taken for words at the end of the last game was a poor try at an answer.
            Err(Fault::Stall(_))
                if !self.allows_chatter && process.passed_over.starts_with('{') =>
            {
                process.passed_over.clone()
            }
            other => other?,
        };
        if had_started {
            self.slowest_answer = self.slowest_answer.max(began.elapsed());
        }
        if answer.len() >= LONGEST_LINE {
            return Err(Fault::Forfeit(
                "it flooded its output: an answer is one short line".into(),
            ));
        }
        if is_action(&answer) && process.holds_answer(self.is_answer) {
            return Err(Fault::OutOfTurn);
        }
        Ok(answer)
    }
}
