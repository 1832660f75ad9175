//! What is offered to others: a sentence that spoils nothing, and a link.

use crate::play::{ChalkSession, DailyResult};
use crate::words;
use crate::world::{View, days, link};

#[derive(Debug, PartialEq)]
pub struct Share {
    pub sentence: String,
    pub link: String,
    /// What is copied where there is no share sheet.
    pub text: String,
}

impl Share {
    /// `view` is the player's own game in the cave with this code.
    pub fn cave(site: &str, code: &str, view: &View) -> Self {
        let sentence = match view.outcome() {
            Some(_) if view.won() => "I beat this cave in Hunt the Wumpus. Can you?",
            Some(_) => "This cave beat me in Hunt the Wumpus. Can you do better?",
            None => "Try this cave in Hunt the Wumpus.",
        };
        let link = link::to_cave(site, code);
        Self { sentence: sentence.into(), text: link.clone(), link }
    }

    pub fn chalk(site: &str, session: &ChalkSession) -> Self {
        let (sentence, destination) = words::chalk::result::shared(session);
        let link = format!("{site}#{destination}");
        Self { text: format!("{sentence}\n{link}"), sentence, link }
    }

    pub fn daily(site: &str, result: &DailyResult) -> Self {
        let link = format!("{site}#daily={}", days::number(result.day));
        let sentence = words::record::daily_result(result);
        Self { text: format!("{sentence}\n{link}"), sentence, link }
    }
}
