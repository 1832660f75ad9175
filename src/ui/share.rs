//! What is offered to others: a sentence that spoils nothing, and a link.

use crate::deal::daily;
use crate::game::link;
use crate::play::DailyResult;
use crate::story;
use crate::view::View;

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

    pub fn daily(site: &str, result: &DailyResult) -> Self {
        let link = format!("{site}#daily={}", daily::number(result.day));
        let sentence = story::record::daily_result(result);
        Self { text: format!("{sentence}\n{link}"), sentence, link }
    }
}
