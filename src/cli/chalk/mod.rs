//! `wumpus play`, in a chalk cave.

mod json;
mod map;

use std::io::{self, Write};

use anyhow::{Result, bail};

use super::cave::ChalkChoice;
use crate::chalk::Pace;
use crate::play::chalk::{ChalkBeat, ChalkMidend, ChalkReply, ChalkRequest, ChalkSession};
use crate::play::store::Store;
use crate::rules::Outcome;
use crate::story::chalk as story;
use crate::text::{AppCommand, Command};

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Text,
    Json,
    JsonWithAnalysis,
}

pub struct ChalkTerminal {
    midend: ChalkMidend,
    output: Output,
}

impl ChalkTerminal {
    pub fn open(choice: ChalkChoice, seed: Option<u64>, output: Output) -> Result<Self> {
        let pace = if output == Output::Text { Pace::Brisk } else { Pace::Literal };
        let mut midend = ChalkMidend::new(Store::new(None), super::now, super::fresh_seed()?, pace);
        let mut reply = ChalkReply::default();
        match choice {
            ChalkChoice::Level(level) => {
                midend.open_level(level, seed.map_or_else(super::fresh_seed, Ok)?)
            }
            ChalkChoice::Address(destination) => reply = midend.open(destination),
        }
        let mut terminal = Self { midend, output };
        terminal.finish(&mut reply, 0)?;
        Ok(terminal)
    }

    /// Tells whether the player has quit.
    pub fn answer(&mut self, line: &str) -> Result<bool> {
        let before = self.midend.session().expect("a terminal is only opened on a cave");
        let (events_seen, was_over) = (before.view().events().len(), before.is_over());
        let mut reply = self.midend.type_line(line);
        self.finish(&mut reply, events_seen)?;
        let outcome = self.midend.session().and_then(|session| session.view().outcome());
        Ok(outcome == Some(Outcome::Quit)
            || was_over && reply.commands == [AppCommand::Quit.into()])
    }

    /// Deals any cave that `reply` waits for, and prints it.
    fn finish(&mut self, reply: &mut ChalkReply, events_seen: usize) -> Result<()> {
        if let Some(order) = self.midend.order() {
            reply.beats.extend(self.midend.receive(order.deal()).beats);
        }
        let Some(session) = self.midend.session() else {
            bail!("{}", story::tell(reply, None));
        };
        let mut lines = vec![story::tell(reply, Some(session)).to_string()];
        lines.extend(reply.beats.iter().filter_map(|beat| self.addition(beat, session)));
        if self.output == Output::Text && reply.beats.iter().any(changes_the_map) {
            lines.push(map::drawn(session, reply.beats.iter().find_map(ChalkBeat::imagined_cave)));
        }
        lines.retain(|line| !line.is_empty());
        let text = lines.join("\n");
        if self.output == Output::Text {
            return Ok(writeln!(io::stdout(), "{text}")?);
        }
        let mut object = json::situation(reply, session, events_seen);
        object["text"] = text.into();
        if self.output == Output::JsonWithAnalysis {
            json::add_analysis(&mut object, session);
        }
        Ok(writeln!(io::stdout(), "{object}")?)
    }

    /// In words, what the page would show.
    fn addition(&self, beat: &ChalkBeat, session: &ChalkSession) -> Option<String> {
        let rules = session.view().rules();
        Some(match beat {
            ChalkBeat::Requested(ChalkRequest::Show(_)) => return None,
            ChalkBeat::Requested(ChalkRequest::Share) => {
                format!("Anyone can play this cave with --cave {}", session.game.code())
            }
            ChalkBeat::Requested(ChalkRequest::Proofs) => {
                let proof = |at: usize| {
                    let (before, explanation) = session.game.proof_of(at);
                    let words = story::proof::explanation(&explanation, &before.knowledge());
                    format!("{}. {words}", at + 1)
                };
                (0..session.game.deductions().len()).map(proof).collect::<Vec<_>>().join("\n")
            }
            ChalkBeat::Requested(ChalkRequest::PassOn(command))
                if Command::from(*command).is_weighty() =>
            {
                "For another game, run “wumpus play” without --rules chalk.".into()
            }
            ChalkBeat::Requested(_) => "That is only in the browser game.".into(),
            _ if self.output == Output::Text => return None,
            _ => map::imagined(beat.imagined_cave()?, rules),
        })
    }
}

fn changes_the_map(beat: &ChalkBeat) -> bool {
    match beat {
        ChalkBeat::Opened { .. } | ChalkBeat::Mapped => true,
        ChalkBeat::Advanced(advance) => advance.asked.last().is_none_or(|view| !view.has_gold()),
        _ => beat.imagined_cave().is_some(),
    }
}
