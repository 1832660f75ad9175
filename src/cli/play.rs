//! `wumpus play`.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Context, Result};
use clap::Args;
use rustyline::error::ReadlineError;
use serde_json::json;

use super::analysis;
use super::cave::CaveFlags;
use super::chalk::{ChalkTerminal, Output};
use super::json::{add_size, state};
use super::now;
use crate::coach::Analyst;
use crate::game::Game;
use crate::play::store::Store;
use crate::play::{Beat, Caution, Midend, Mode, Refused, Reply, Request};
use crate::rules::Outcome;
use crate::story;
use crate::text::{AppCommand, Passage, Screen};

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
        if let Some(choice) = self.cave.chalk()? {
            let mut terminal = ChalkTerminal::open(choice, self.cave.seed, self.output())?;
            return converse(is_interactive, |line| terminal.answer(line));
        }
        let caution = if is_interactive { Caution::AskFirst } else { Caution::JustDoIt };
        let midend = Midend::open(Store::new(None), now, super::fresh_seed()?, None, caution);
        let mut terminal = Terminal { flags: self, midend, analyst: Analyst::default() };
        let opening = terminal.open_cave()?;
        terminal.print(&opening, 0)?;
        converse(is_interactive, |line| terminal.answer(line))
    }

    fn output(&self) -> Output {
        match (self.json, self.analyse) {
            (false, _) => Output::Text,
            (true, false) => Output::Json,
            (true, true) => Output::JsonWithAnalysis,
        }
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
    fn open_cave(&mut self) -> Result<Reply> {
        let cave = &self.flags.cave;
        let (game, next) = if let Some((layout, actions)) = cave.named_game()? {
            let game = Game::replay(layout, &actions);
            (game.context("the link’s moves do not fit its cave")?, Mode::Dealt(layout.rules()))
        } else if let Some(seed) = cave.seed {
            (Game::new(cave.deal(seed)?), cave.mode()?)
        } else {
            let reply = self.midend.choose(cave.mode()?);
            let reply = self.midend.settle(reply, &mut self.analyst);
            return match reply.beats[..] {
                [Beat::Refused(Refused::NoSuchCave(why))] => Err(why.into()),
                _ => Ok(reply),
            };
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
        Ok(has_quit || was_over && reply.commands == [AppCommand::Quit.into()])
    }

    /// The story, and then in words what the page would show.
    fn text(&mut self, reply: &Reply) -> String {
        let session = self.midend.session();
        let shows_odds = self.midend.settings().odds && !session.is_over();
        let addition = match reply.requests().last() {
            None if shows_odds && !reply.commands.is_empty() => {
                analysis::odds_in_words(session.view())
            }
            None => String::new(),
            Some(Request::ShareCave(code)) => {
                format!("Anyone can play this cave with --cave {code}")
            }
            Some(Request::ShareDaily(result)) => story::record::daily_result(result),
            Some(Request::Open(Screen::Watch)) => "For that, run “wumpus watch”.".into(),
            Some(Request::Open(Screen::Board)) => "For that, run “wumpus odds”.".into(),
            Some(Request::Open(Screen::Review)) => {
                analysis::review_in_words(&session.game, &mut self.analyst)
            }
            Some(Request::Open(_) | Request::Export) => "That is only in the browser game.".into(),
        };
        Passage::join(vec![story::tell(reply), addition.into()], "\n").to_string()
    }

    /// `events_seen` is how many events there were before this reply.
    fn print(&mut self, reply: &Reply, events_seen: usize) -> Result<()> {
        let text = self.text(reply);
        if !self.flags.json {
            return Ok(writeln!(io::stdout(), "{text}")?);
        }
        let game = &self.midend.session().game;
        let mut object = state(game.view(), events_seen);
        add_size(&mut object, game.view().rules());
        object["cave"] = json!(game.code());
        object["understood"] =
            reply.commands.iter().map(|command| command.spelled(reply.rules)).collect();
        object["text"] = json!(text);
        if self.flags.analyse {
            analysis::add_to(&mut object, game, &mut self.analyst);
        }
        Ok(writeln!(io::stdout(), "{object}")?)
    }
}
