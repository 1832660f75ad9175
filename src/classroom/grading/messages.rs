//! Version 1 of what is said to an agent's program, which `docs/agents.md` describes.

use serde::Deserialize;
use serde_json::{Value, json};

use super::GradedGame;
use super::situation::{add_size, percepts, state};
use crate::coach::referee::AgentAction;
use crate::world::Rules;
use crate::world::formats::clipped;

const VERSION: u32 = 1;

pub const ANSWERED_TWICE: &str = "it flooded its output: it answered a turn more than once";

#[derive(Deserialize)]
struct ActionLine {
    action: Value,
}

pub struct Messages {
    pub tells_only_percepts: bool,
}

/// Whether a line is meant as an action, however badly.
pub fn is_action(line: &str) -> bool {
    line.trim_start().starts_with('{') && line.contains("\"action\"")
}

/// The action that a line ends with, perhaps after debugging that had no line of its own.
pub fn closing_action(line: &str) -> Option<&str> {
    let mut tails = line.match_indices('{').map(|(at, _)| &line[at..]);
    tails.find(|tail| {
        tail.contains("\"action\"") && serde_json::from_str::<ActionLine>(tail).is_ok()
    })
}

impl Messages {
    /// Plays the answer to a turn, or says why it is none.
    pub fn play(&self, line: &str, graded: &mut GradedGame) -> Result<(), String> {
        let Ok(ActionLine { action }) = serde_json::from_str(line) else {
            let advice = if is_action(line) { "" } else { "; debugging belongs on standard error" };
            return Err(format!(
                "it talked nonsense: {:?} is not one action, such as {{\"action\": \"go north\"}}{advice}",
                clipped(line.trim())
            ));
        };
        let (view, said) = (graded.turn().view, clipped(&action.to_string()));
        let Some(asked) = action.as_str().and_then(|text| AgentAction::read(text, view.rules()))
        else {
            let all = AgentAction::spellings(view.rules());
            return Err(format!("it talked nonsense: {said} is not an action; try {all}"));
        };
        if let Err(forfeit) = graded.play(asked.actions(view)) {
            let refusal = graded.turn().refused.map(|refusal| format!(" (refused: {refusal})"));
            let refusal = refusal.unwrap_or_default();
            graded.forfeit(format!("{forfeit}, the last being {said}{refusal}"));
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

    pub fn turn(&self, graded: &GradedGame) -> Value {
        let turn = graded.turn();
        if self.tells_only_percepts {
            return json!({ "type": "turn", "percepts": percepts(turn.view, turn.events_seen) });
        }
        let rules = turn.view.rules();
        let mut message = state(turn.view, turn.events_seen);
        (message["type"], message["score"]) = (json!("turn"), json!(graded.score()));
        message["refused"] = json!(turn.refused.map(|refusal| refusal.to_string()));
        if !rules.has_compass() {
            let tunnels = rules.map().neighbours(turn.view.at());
            message["tunnels"] = tunnels.iter().map(|room| room.number()).collect();
        }
        message
    }

    pub fn end(&self, graded: &GradedGame) -> Value {
        let turn = graded.turn();
        let mut message = json!({});
        if !self.tells_only_percepts {
            message = state(turn.view, turn.events_seen);
            message["outcome"] = json!(graded.ending().map(|ending| ending.to_string()));
        }
        (message["type"], message["score"]) = (json!("end"), json!(graded.score()));
        message
    }
}
