//! Version 1 of what is said to an agent's program, which `docs/agents.md` describes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::echo::Echo;
use super::process::{Fault, Process};
use crate::cli::json::state;
use crate::referee::{Limits, Order, Referee, Stop, Turn};
use crate::rules::Rules;
use crate::text::prose;

const VERSION: u32 = 1;

pub fn limits(rules: Rules) -> Limits {
    Limits { idle_turns: 20 * rules.map().rooms().len().max(10), refusal_forfeits: false }
}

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
    understood: HashMap<(Rules, String), Order>,
}

impl<'a> Contestant<'a> {
    pub fn new(command: &'a str, timeout: Duration, echo: Arc<Echo>) -> Self {
        Self { command, timeout, echo, process: None, understood: HashMap::new() }
    }

    /// Plays the referee's game, and returns the cause if it was forfeited.
    pub fn play(&mut self, referee: &mut Referee) -> Result<Option<String>> {
        let mut process = self
            .process
            .take()
            .map_or_else(|| Process::start(self.command, self.echo.clone()), Ok)?;
        match self.converse(&mut process, referee) {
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

    fn converse(&mut self, process: &mut Process, referee: &mut Referee) -> Result<(), Fault> {
        let rules = referee.turn().view.rules();
        process.tell(&start_message(rules));
        let mut answer = String::new();
        let ending = referee.run(|turn| {
            process.tell(&turn_message(&turn));
            answer = process.ask(self.timeout)?;
            Ok(self.order(rules, &answer)?.actions(turn.view))
        });
        let turn = referee.turn();
        match ending {
            Ok(()) => {
                let mut message = state(turn.view, turn.events_seen);
                message["type"] = json!("end");
                process.tell(&message);
                Ok(())
            }
            Err(Stop::Fault(fault)) => Err(fault),
            Err(Stop::Forfeit(forfeit)) => {
                let last: String = answer.trim().chars().filter(|c| !c.is_control()).collect();
                let mut cause = format!("{forfeit}, the last being {}", prose::clipped(&last));
                if let Some(refusal) = turn.refused {
                    cause += &format!(" (refused: {refusal})");
                }
                Err(Fault::Forfeit(cause))
            }
        }
    }

    fn order(&mut self, rules: Rules, line: &str) -> Result<Order, Fault> {
        let key = (rules, line.to_owned());
        if let Some(&order) = self.understood.get(&key) {
            return Ok(order);
        }
        let answer = serde_json::from_str::<Answer>(line).ok();
        let Some(order) = answer.and_then(|answer| Order::read(&answer.action, rules)) else {
            return Err(Fault::Forfeit(format!(
                "it talked nonsense: {:?} is not one action, such as {{\"action\": \"go north\"}}",
                prose::clipped(line.trim())
            )));
        };
        self.understood.insert(key, order);
        Ok(order)
    }
}

fn start_message(rules: Rules) -> Value {
    let grid = rules.grid();
    json!({
        "type": "start",
        "protocol": VERSION,
        "rules": rules.family().to_string(),
        "pits": rules.pits(),
        "width": grid.map(|grid| grid.width()),
        "height": grid.map(|grid| grid.height()),
        "wraps": grid.is_some_and(|grid| grid.wraps()),
    })
}

fn turn_message(turn: &Turn) -> Value {
    let rules = turn.view.rules();
    let mut message = state(turn.view, turn.events_seen);
    message["type"] = json!("turn");
    message["refused"] = json!(turn.refused.map(|refusal| refusal.to_string()));
    if !rules.has_compass() {
        let tunnels = rules.map().neighbours(turn.view.at());
        message["tunnels"] = tunnels.iter().map(|room| room.number()).collect();
    }
    message
}
