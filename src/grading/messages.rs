//! Version 1 of what is said to an agent's program, which `docs/agents.md` describes.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Bout;
use super::situation::{add_size, percepts, state};
use crate::referee::Order;
use crate::rules::Rules;
use crate::text::prose::clipped;

const VERSION: u32 = 1;

pub const ANSWERED_TWICE: &str = "it flooded its output: it answered a turn more than once";

#[derive(Deserialize)]
struct Answer {
    action: Value,
}

pub struct Messages {
    tells_only_percepts: bool,
}

/// Whether a line is meant as an action, however badly.
pub fn is_action(line: &str) -> bool {
    line.trim_start().starts_with('{') && line.contains("\"action\"")
}

/// The action that a line ends with, perhaps after debugging that had no line of its own.
pub fn closing_action(line: &str) -> Option<&str> {
    let mut tails = line.match_indices('{').map(|(at, _)| &line[at..]);
    tails.find(|tail| tail.contains("\"action\"") && serde_json::from_str::<Answer>(tail).is_ok())
}

impl Messages {
    pub fn new(tells_only_percepts: bool) -> Self {
        Self { tells_only_percepts }
    }

    /// Plays the answer to a turn, or says why it is none.
    pub fn play(&self, line: &str, bout: &mut Bout) -> Result<(), String> {
        let Ok(Answer { action }) = serde_json::from_str(line) else {
            let advice = if is_action(line) { "" } else { "; debugging belongs on standard error" };
            return Err(format!(
                "it talked nonsense: {:?} is not one action, such as {{\"action\": \"go north\"}}{advice}",
                clipped(line.trim())
            ));
        };
        let (view, said) = (bout.turn().view, || clipped(&action.to_string()));
        let Some(order) = action.as_str().and_then(|text| Order::read(text, view.rules())) else {
            return Err(format!(
                "it talked nonsense: {} is not an action; the actions are {}",
                said(),
                Order::spellings(view.rules())
            ));
        };
        if let Err(forfeit) = bout.play(order.actions(view)) {
            let refusal = bout.turn().refused.map(|refusal| format!(" (refused: {refusal})"));
            bout.forfeit(format!(
                "{forfeit}, the last being {}{}",
                said(),
                refusal.unwrap_or_default()
            ));
        }
        Ok(())
    }

    pub fn start(&self, rules: Rules, try_number: usize) -> Value {
        let family = rules.family().to_string();
        let mut message =
            json!({ "type": "start", "protocol": VERSION, "rules": family, "try": try_number });
        if !self.tells_only_percepts {
            add_size(&mut message, rules);
            message["wraps"] = json!(rules.grid().is_some_and(|grid| grid.wraps()));
        }
        message
    }

    pub fn turn(&self, bout: &Bout) -> Value {
        let turn = bout.turn();
        if self.tells_only_percepts {
            return json!({ "type": "turn", "percepts": percepts(turn.view, turn.events_seen) });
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

    pub fn end(&self, bout: &Bout) -> Value {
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
