//! `wumpus play`.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Context, Result};
use clap::Args;
use rustyline::error::ReadlineError;
use serde_json::json;

use super::analysis;
use super::cave::CaveFlags;
use super::json::state;
use crate::game::Game;
use crate::play::store::Store;
use crate::play::{Desk, Errand, Mode, Moment, Reply};
use crate::rules::Outcome;
use crate::solve::Exact;
use crate::text::Screen;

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

fn now() -> Moment {
    let now = jiff::Zoned::now();
    let local_seconds = now.timestamp().as_second() + i64::from(now.offset().seconds());
    Moment {
        millis: now.timestamp().as_millisecond(),
        day: local_seconds.div_euclid(86_400) as i32,
    }
}

impl Play {
    pub fn run(&self) -> Result<()> {
        let mut desk = Desk::open(
            Store::new(None),
            Box::new(Exact::default()),
            now,
            super::fresh_seed()?,
            None,
        );
        match (self.cave.named_game()?, self.cave.seed) {
            (Some((layout, actions)), _) => {
                let game = Game::replay(layout, &actions)
                    .context("the link’s moves do not fit its cave")?;
                desk.practise(game, None);
                desk.deal_next(Mode::Dealt(layout.rules()));
            }
            (None, Some(seed)) => {
                desk.practise(Game::new(self.cave.deal(seed)?), None);
                desk.deal_next(self.cave.mode()?);
            }
            (None, None) => desk.choose(self.cave.mode()?)?,
        }
        let text = desk.entries().last().map(|entry| entry.text.clone()).unwrap_or_default();
        self.print(&mut desk, &Reply { text, ..Reply::default() }, 0)?;
        if io::stdin().is_terminal() && !self.json {
            return self.converse(&mut desk);
        }
        for line in io::stdin().lock().split(b'\n') {
            self.answer(&mut desk, &String::from_utf8_lossy(&line?))?;
        }
        Ok(())
    }

    fn converse(&self, desk: &mut Desk) -> Result<()> {
        let mut editor = rustyline::DefaultEditor::new()?;
        loop {
            let line = match editor.readline("\n› ") {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
                line => line?,
            };
            editor.add_history_entry(&line)?;
            let was_over = desk.session().is_over();
            let understood = self.answer(desk, &line)?;
            if desk.session().view().outcome() == Some(Outcome::Quit)
                || was_over && understood == ["quit"]
            {
                return Ok(());
            }
        }
    }

    fn answer(&self, desk: &mut Desk, line: &str) -> Result<Vec<String>> {
        let seen = desk.session().view().events().len();
        let mut reply = desk.type_line(line);
        let shows_odds =
            desk.settings().odds && !desk.session().is_over() && !reply.understood.is_empty();
        let addition = match &reply.errand {
            None => shows_odds.then(|| analysis::odds_in_words(desk.session().view())),
            Some(Errand::Share(code)) => {
                Some(format!("Anyone can play this cave with --cave {code}"))
            }
            Some(Errand::Open(Screen::Watch)) => Some("For that, run “wumpus watch”.".into()),
            Some(Errand::Open(Screen::Board)) => Some("For that, run “wumpus odds”.".into()),
            Some(Errand::Boast(result)) => Some(result.clone()),
            Some(Errand::Open(Screen::Review)) => analysis::review_in_words(desk),
            Some(_) => Some("That is only in the browser game.".into()),
        };
        reply.text = [reply.text]
            .into_iter()
            .filter(|text| !text.is_empty())
            .chain(addition)
            .collect::<Vec<_>>()
            .join("\n");
        self.print(desk, &reply, seen)?;
        Ok(reply.understood)
    }

    /// `seen` is how many events there were before this reply.
    fn print(&self, desk: &mut Desk, reply: &Reply, seen: usize) -> Result<()> {
        if !self.json {
            return Ok(writeln!(io::stdout(), "{}", reply.text)?);
        }
        let view = desk.session().view();
        let mut object = state(view, seen);
        object["cave"] = json!(desk.session().game.code());
        object["understood"] = json!(reply.understood);
        object["text"] = json!(reply.text);
        if self.analyse {
            analysis::add_to(&mut object, desk);
        }
        Ok(writeln!(io::stdout(), "{object}")?)
    }
}
