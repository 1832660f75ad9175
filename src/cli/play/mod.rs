//! `wumpus play`.

mod analysis;
mod chalk_json;
mod chalk_map;
mod telling;

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Context, Result, bail};
use clap::Args;
use rustyline::error::ReadlineError;

use super::cave::{CaveFlags, ChalkChoice};
use super::{json, now};
use crate::chalk::PlayedBy;
use crate::coach::Analyst;
use crate::parse::Command;
use crate::play::{Beat, Midend, Refused, Reply, Session};
use crate::store::{Mode, Store};
use crate::words;
use crate::world::{Game, Outcome};

#[derive(Args)]
pub struct Play {
    /// Print one JSON object at the start and one for each line of input
    #[arg(long)]
    json: bool,
    /// Add the odds, the best command and the expected score to the JSON
    #[arg(long, alias = "analyze", requires = "json")]
    analyse: bool,
    #[command(flatten)]
    cave: CaveFlags,
}

impl Play {
    pub fn run(&self) -> Result<()> {
        let is_interactive = io::stdin().is_terminal() && !self.json;
        let chalk = self.cave.chalk()?;
        // A chalk cave in plain text is laid out for a person, even through a pipe.
        let is_person = is_interactive || chalk.is_some() && !self.json;
        let played_by = if is_person { PlayedBy::Person } else { PlayedBy::Script };
        let midend = Midend::open(Store::new(None), now, super::fresh_seed()?, None, played_by);
        let mut terminal = Terminal { flags: self, midend, analyst: Analyst::default() };
        let reply = terminal.choose_cave(chalk)?;
        let opening = terminal.midend.settle(reply, &mut terminal.analyst);
        match opening.beats[..] {
            [Beat::Refused(Refused::NoSuchCave(why))] => return Err(why.into()),
            [Beat::Refused(_)] => bail!("{}", words::tell(&opening)),
            _ => {}
        }
        terminal.print(&opening, 0)?;
        converse(is_interactive, |line| terminal.answer(line))
    }
}

/// `answer` tells whether the player has quit. Only a person is then let go: a script ends with its input.
fn converse(is_interactive: bool, mut answer: impl FnMut(&str) -> Result<bool>) -> Result<()> {
    if !is_interactive {
        for line in io::stdin().lock().split(b'\n') {
            answer(&String::from_utf8_lossy(&line?))?;
        }
        return Ok(());
    }
    let mut editor = rustyline::DefaultEditor::new()?;
    loop {
        let line = match editor.readline("\n› ") {
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            line => line?,
        };
        editor.add_history_entry(&line)?;
        if answer(&line)? {
            return Ok(());
        }
    }
}

/// The front end that has the analyst at hand, and so never waits.
struct Terminal<'a> {
    flags: &'a Play,
    midend: Midend,
    analyst: Analyst,
}

impl Terminal<'_> {
    fn choose_cave(&mut self, chalk: Option<ChalkChoice>) -> Result<Reply> {
        let cave = &self.flags.cave;
        match chalk {
            Some(ChalkChoice::Level(level)) => {
                return Ok(self
                    .midend
                    .choose_level(level, cave.seed.map_or_else(super::fresh_seed, Ok)?));
            }
            Some(ChalkChoice::Address(destination)) => {
                return Ok(self.midend.choose_chalk(destination));
            }
            None => {}
        }
        let (game, next) = if let Some((layout, actions)) = cave.named_game()? {
            let game = Game::replay(layout, &actions);
            (game.context("the link’s moves do not fit its cave")?, Mode::Dealt(layout.rules()))
        } else if let Some(seed) = cave.seed {
            (Game::new(cave.deal(seed)?), cave.mode()?)
        } else {
            return Ok(self.midend.choose(cave.mode()?));
        };
        self.midend.deal_next(next);
        Ok(self.midend.practise(game))
    }

    /// Tells whether the player has quit.
    fn answer(&mut self, line: &str) -> Result<bool> {
        let session = self.midend.session();
        let (events_seen, was_over) = (session.view().events().len(), session.is_over());
        let reply = self.midend.type_line(line);
        let reply = self.midend.settle(reply, &mut self.analyst);
        self.print(&reply, events_seen)?;
        let has_quit = self.midend.session().view().outcome() == Some(Outcome::Quit);
        Ok(has_quit || was_over && reply.commands == [Command::Quit])
    }

    /// `events_seen` is how many events there were before this reply.
    fn print(&mut self, reply: &Reply, events_seen: usize) -> Result<()> {
        let text = telling::text(reply, &self.midend, &mut self.analyst, !self.flags.json);
        if !self.flags.json {
            return Ok(writeln!(io::stdout(), "{text}")?);
        }
        let session = self.midend.session();
        let mut object =
            json::state(session.view(), if reply.opens_a_cave() { 0 } else { events_seen });
        json::add_size(&mut object, session.view().rules());
        object["cave"] = session.code().into();
        object["understood"] =
            reply.commands.iter().map(|command| command.spelled(reply.rules)).collect();
        object["text"] = text.into();
        match session {
            Session::Chance(chance) if self.flags.analyse => {
                analysis::add_to(&mut object, &chance.game, &mut self.analyst)
            }
            Session::Chance(_) => {}
            Session::Chalk(chalk) => {
                chalk_json::add_clues(&mut object, reply, chalk);
                if self.flags.analyse {
                    chalk_json::add_analysis(&mut object, chalk);
                }
            }
        }
        Ok(writeln!(io::stdout(), "{object}")?)
    }
}
