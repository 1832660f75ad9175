//! What is said to the programs in `adapters/`, which run a course's agents. They are built into this
//! one, so it may change freely.
//!
//! An adapter first says `ready`, or `!` and why the student's code cannot be loaded. Then it hears:
//!
//! | Line | Meaning |
//! |---|---|
//! | `world`, `leave` | Before the first try at a world, and after the last |
//! | `game`, `end SCORE` | Around each try |
//! | `turn 01000 N` | Stench, breeze, glitter, bump and scream, and that up to N actions may follow |
//!
//! It answers a turn with a letter for each action, and may go on for as long as it can foresee the
//! percepts. If the agent failed, `!` and the error follow. An empty line says that it is still busy.

use anyhow::anyhow;

use crate::classroom::grading::GradedGame;
use crate::classroom::grading::situation::percepts;
use crate::cli::program::{Fault, Process, printable};
use crate::coach::referee::AgentAction;
use crate::world::{Action, Family, Way};

const PERCEPTS: [&str; 5] = ["stench", "breeze", "glitter", "bump", "scream"];
/// So that an answer fits in a line.
const MOST_ACTIONS_AT_ONCE: usize = 2000;
pub const CRASHED: &str = "it crashed";
const STALLED: &str =
    "it stalled: it chose no action within --timeout; is there a loop that never ends?";
const STALLED_AT_FIRST: &str = "it stalled: ending the last game, starting this one and choosing \
                                a first action took longer than --timeout";

#[derive(Default)]
pub struct Adapter {
    is_in_world: bool,
}

impl Adapter {
    pub fn play(
        &mut self,
        process: &mut Process,
        graded: &mut GradedGame,
        try_number: usize,
    ) -> Result<(), Fault> {
        if graded.turn().view.rules().family() != Family::Textbook {
            return Err(
                anyhow!("it is written for a course, and can play only textbook caves; add --course, or --rules textbook").into()
            );
        }
        if !process.has_answered() {
            await_ready(process)?;
            self.is_in_world = false;
        }
        if try_number == 1 {
            self.leave_world(process);
        }
        if !self.is_in_world {
            process.tell("world");
            self.is_in_world = true;
        }
        process.tell("game");
        let mut stalled = STALLED_AT_FIRST;
        while graded.ending().is_none() {
            take_turns(process, graded).map_err(|fault| match fault {
                Fault::Stall(_) => Fault::Stall(stalled.into()),
                other => other,
            })?;
            stalled = STALLED;
        }
        process.tell(format_args!("end {}", graded.score()));
        Ok(())
    }

    pub fn leave_world(&mut self, process: &mut Process) {
        if std::mem::take(&mut self.is_in_world) {
            process.tell("leave");
        }
    }
}

fn await_ready(process: &mut Process) -> Result<(), Fault> {
    let cause = match process.ask(|line| line.trim() == "ready" || line.starts_with('!')) {
        Ok(line) => match line.strip_prefix('!') {
            Some(error) => printable(error),
            None => return Ok(()),
        },
        Err(Fault::Forfeit(cause)) => cause,
        Err(Fault::Stall(_)) => "it was still starting when --grace ran out".into(),
        Err(fault) => return Err(fault),
    };
    Err(anyhow!("it cannot be loaded: {cause}").into())
}

fn take_turns(process: &mut Process, graded: &mut GradedGame) -> Result<(), Fault> {
    let turn = graded.turn();
    let perceived = percepts(turn.view, turn.events_seen);
    let bits =
        String::from_iter(PERCEPTS.map(|name| if perceived.contains(&name) { '1' } else { '0' }));
    process.tell(format_args!("turn {bits} {}", graded.turns_left().min(MOST_ACTIONS_AT_ONCE)));
    let mut answer = String::new();
    while answer.trim().is_empty() {
        answer = process.ask(|_| true)?;
    }
    let (letters, error) = answer.split_once('!').unwrap_or((&answer, ""));
    for letter in letters.trim().chars() {
        let verdict = match action_of(letter) {
            Some(asked) => graded.play(asked.actions(graded.turn().view)),
            None => graded.pass(),
        };
        if let Err(forfeit) = verdict {
            graded.forfeit(forfeit.to_string());
        }
        if graded.ending().is_some() {
            return Ok(());
        }
    }
    if !error.is_empty() {
        graded.forfeit(format!("{CRASHED}: {}", printable(error)));
    }
    Ok(())
}

fn action_of(letter: char) -> Option<AgentAction> {
    Some(match letter {
        'F' => AgentAction::Go(Way::Forward),
        'L' => AgentAction::Face(Way::Left),
        'R' => AgentAction::Face(Way::Right),
        'G' => AgentAction::Plain(Action::Take),
        'S' => AgentAction::Plain(Action::Shoot),
        'C' => AgentAction::Plain(Action::Climb),
        _ => return None,
    })
}
