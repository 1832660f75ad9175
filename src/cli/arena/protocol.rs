//! Version 1 of what is said to an agent's program, which `docs/agents.md` describes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;

use super::echo::Echo;
use super::process::{Fault, Process};
use crate::cli::json::state;
use crate::game::Game;
use crate::rules::{Action, Rules};
use crate::text::{Command, Parser, prose};
use crate::trial::Patience;
use crate::view::View;

const VERSION: u32 = 1;
/// Actions without a new room, for each room of the cave, that count as walking in circles.
const PATIENCE: usize = 20;

#[derive(Deserialize)]
struct Answer {
    action: String,
}

/// An agent's program, started again after each fault.
pub struct Contestant<'a> {
    command: &'a str,
    timeout: Duration,
    echo: Arc<Echo>,
    process: Option<Process>,
    /// Answers already read, since an agent gives the same few again and again.
    understood: HashMap<(Rules, String), Command>,
}

impl<'a> Contestant<'a> {
    pub fn new(command: &'a str, timeout: Duration, echo: Arc<Echo>) -> Self {
        Self { command, timeout, echo, process: None, understood: HashMap::new() }
    }

    /// Plays `game`, and returns the cause if it was forfeited.
    pub fn play(&mut self, game: &mut Game) -> Result<Option<String>> {
        let mut process = self
            .process
            .take()
            .map_or_else(|| Process::start(self.command, self.echo.clone()), Ok)?;
        match self.converse(&mut process, game) {
            Ok(()) => {
                self.process = Some(process);
                Ok(None)
            }
            Err(Fault::Forfeit(cause)) => {
                self.echo.forfeit(&cause, &process.last_words());
                Ok(Some(cause))
            }
            Err(Fault::Fatal(error)) => Err(error),
        }
    }

    fn converse(&mut self, process: &mut Process, game: &mut Game) -> Result<(), Fault> {
        let rules = game.view().rules();
        let grid = rules.grid();
        process.tell(&json!({
            "type": "start", "protocol": VERSION, "rules": rules.family().to_string(), "pits": rules.pits(),
            "width": grid.map(|grid| grid.width()), "height": grid.map(|grid| grid.height()),
            "wraps": grid.is_some_and(|grid| grid.wraps()),
        }));
        let mut patience = Patience::new(PATIENCE * rules.map().rooms().len().max(10));
        let (mut seen, mut answer, mut refused) = (0, String::new(), None::<String>);
        loop {
            let view = game.view();
            let mut message = state(view, seen);
            if view.outcome().is_some() {
                message["type"] = json!("end");
                process.tell(&message);
                return Ok(());
            }
            patience.spend(game).map_err(|circling| {
                let refusal = refused.as_ref().map(|why| format!(" (refused: {why})"));
                let last: String = answer.trim().chars().filter(|c| !c.is_control()).collect();
                Fault::Forfeit(format!(
                    "{circling}, the last being {}{}",
                    prose::clipped(&last),
                    refusal.unwrap_or_default()
                ))
            })?;
            (message["type"], message["refused"]) = (json!("turn"), json!(refused));
            if grid.is_none() {
                message["tunnels"] =
                    rules.map().neighbours(view.at()).iter().map(|room| room.number()).collect();
            }
            process.tell(&message);
            answer = process.ask(self.timeout)?;
            let actions = self.actions(view, &answer).map_err(Fault::Forfeit)?;
            seen = view.events().len();
            refused = actions
                .into_iter()
                .find_map(|action| game.act(action).err())
                .map(|refusal| refusal.to_string());
        }
    }

    fn actions(&mut self, view: &View, line: &str) -> Result<Vec<Action>, String> {
        let nonsense = || {
            format!(
                "it talked nonsense: {:?} is not one action, such as {{\"action\": \"go north\"}}",
                prose::clipped(line.trim())
            )
        };
        let key = (view.rules(), line.to_owned());
        let command = match self.understood.get(&key) {
            Some(&command) => command,
            None => {
                let answer: Answer = serde_json::from_str(line).map_err(|_| nonsense())?;
                let reading = Parser::default()
                    .read(&answer.action, view.rules(), false)
                    .map_err(|_| nonsense())?;
                let ([command], []) = (&reading.commands[..], &reading.corrections[..]) else {
                    return Err(nonsense());
                };
                *self.understood.entry(key).or_insert(*command)
            }
        };
        match command {
            Command::GoTo(room) if view.rules().grid().is_none() => Ok(vec![Action::Move(room)]),
            _ => command.deeds(view).ok_or_else(nonsense),
        }
    }
}
