//! Version 1 of what is said to an agent's program, which `docs/agents.md` describes.
//!
//! An answer does not say which turn it is for, so one too many shows only as one left over.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};

use super::bout::{Bout, Ending};
use crate::cli::json::{self, state};
use crate::cli::program::{Fault, GLIMPSE, LONGEST_LINE, Process, printable};
use crate::referee::Order;
use crate::rules::Rules;
use crate::text::prose::clipped;

const VERSION: u32 = 1;
/// The least time that a wary arena listens for an answer too many.
const VIGIL: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
struct Answer {
    action: String,
}

pub struct Protocol {
    tells_only_percepts: bool,
    allows_chatter: bool,
    pub is_answer: fn(&str) -> bool,
    /// Whether it listens after each game's last answer, and after its `end`.
    pub is_wary: bool,
    slowest_answer: Duration,
    /// By the present process.
    games_ended: usize,
    /// Answers already read, since an agent gives the same few again and again.
    understood: HashMap<(Rules, String), Order>,
}

/// Whether a line is meant as an action, however badly.
fn is_action(line: &str) -> bool {
    line.trim_start().starts_with('{') && line.contains("\"action\"")
}

/// The action that a line ends with, perhaps after debugging that had no line of its own.
fn closing_action(line: &str) -> Option<&str> {
    let mut tails = line.match_indices('{').map(|(at, _)| &line[at..]);
    tails.find(|tail| tail.contains("\"action\"") && serde_json::from_str::<Answer>(tail).is_ok())
}

impl Protocol {
    pub fn new(tells_only_percepts: bool, allows_chatter: bool) -> Self {
        Self {
            tells_only_percepts,
            allows_chatter,
            is_answer: if allows_chatter {
                |line| closing_action(line).is_some()
            } else {
                is_action
            },
            is_wary: false,
            slowest_answer: Duration::ZERO,
            games_ended: 0,
            understood: HashMap::new(),
        }
    }

    pub fn play(
        &mut self,
        process: &mut Process,
        bout: &mut Bout,
        try_number: usize,
    ) -> Result<(), Fault> {
        self.hear_out_last_game(process)?;
        let rules = bout.turn().view.rules();
        process.tell(self.start_message(rules, try_number));
        // Words printed at the end of one game are no move in the next.
        let mut allows_chatter = self.allows_chatter || self.games_ended > 0;
        while bout.ending().is_none() {
            process.tell(self.turn_message(bout));
            let answer = self.ask(process, allows_chatter)?;
            let actions = self.order(rules, &answer)?.actions(bout.turn().view);
            if let Err(forfeit) = bout.play(actions) {
                let refusal = bout.turn().refused.map(|refusal| format!(" (refused: {refusal})"));
                let last = clipped(printable(&answer).trim());
                bout.forfeit(format!(
                    "{forfeit}, the last being {last}{}",
                    refusal.unwrap_or_default()
                ));
            }
            allows_chatter = self.allows_chatter;
        }
        // Answers that lag behind their turns are one way to go in circles.
        let is_suspect = self.is_wary || matches!(bout.ending(), Some(Ending::Forfeited(_)));
        let wait = if self.is_wary { self.vigil() } else { GLIMPSE + self.slowest_answer };
        if is_suspect && process.overhear(wait, self.is_answer)? {
            return Err(Fault::OutOfTurn);
        }
        process.tell(self.end_message(bout));
        self.games_ended += 1;
        Ok(())
    }

    /// Keeps a program's reply to `end` from passing for the first move of the next game.
    fn hear_out_last_game(&mut self, process: &mut Process) -> Result<(), Fault> {
        if !process.has_answered() {
            self.games_ended = 0;
        } else if self.is_wary {
            process.overhear(self.vigil(), self.is_answer)?;
        } else if self.games_ended == 1 && process.overhear(GLIMPSE, self.is_answer)? {
            return Err(Fault::OutOfTurn);
        }
        Ok(())
    }

    fn vigil(&self) -> Duration {
        VIGIL.max(2 * self.slowest_answer)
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

    fn order(&mut self, rules: Rules, line: &str) -> Result<Order, Fault> {
        let key = (rules, line.to_owned());
        if let Some(&order) = self.understood.get(&key) {
            return Ok(order);
        }
        let answer = serde_json::from_str::<Answer>(line).ok();
        let Some(order) = answer.and_then(|answer| Order::read(&answer.action, rules)) else {
            let advice = if is_action(line) { "" } else { "; debugging belongs on standard error" };
            return Err(Fault::Forfeit(format!(
                "it talked nonsense: {:?} is not one action, such as {{\"action\": \"go north\"}}{advice}",
                clipped(line.trim())
            )));
        };
        self.understood.insert(key, order);
        Ok(order)
    }

    fn start_message(&self, rules: Rules, try_number: usize) -> Value {
        let family = rules.family().to_string();
        let mut message =
            json!({ "type": "start", "protocol": VERSION, "rules": family, "try": try_number });
        if !self.tells_only_percepts {
            json::add_size(&mut message, rules);
            message["wraps"] = json!(rules.grid().is_some_and(|grid| grid.wraps()));
        }
        message
    }

    fn turn_message(&self, bout: &Bout) -> Value {
        let turn = bout.turn();
        if self.tells_only_percepts {
            return json!({ "type": "turn", "percepts": json::percepts(turn.view, turn.events_seen) });
        }
        let rules = turn.view.rules();
        let mut message = state(turn.view, turn.events_seen);
        (message["type"], message["score"]) = (json!("turn"), json!(bout.score()));
        message["refused"] = json!(turn.refused.map(|refusal| refusal.to_string()));
        if !rules.has_compass() {
            let tunnels = rules.map().neighbours(turn.view.at());
            message["tunnels"] = tunnels.iter().map(|room| room.number()).collect();
        }
        message
    }

    fn end_message(&self, bout: &Bout) -> Value {
        let turn = bout.turn();
        let mut message = json!({});
        if !self.tells_only_percepts {
            message = state(turn.view, turn.events_seen);
            message["outcome"] = json!(bout.ending().map(|ending| ending.to_string()));
        }
        (message["type"], message["score"]) = (json!("end"), json!(bout.score()));
        message
    }
}
