//! What is offered to others: a sentence that spoils nothing, and a link.

use super::route::CHALLENGE;
use crate::chalk::Challenge;
use crate::play::ChalkSession;
use crate::words;
use crate::world::{View, link};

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

    pub fn chalk(
        site: &str,
        session: &ChalkSession,
        result: Option<Challenge>,
        rival: Option<Challenge>,
    ) -> Self {
        let (sentence, destination) =
            words::chalk::sharing::shared(session, result.as_ref(), rival.as_ref());
        let challenge = result.map(|result| format!("{CHALLENGE}{}", result.code()));
        let link = format!("{site}#{destination}{}", challenge.unwrap_or_default());
        Self { text: format!("{sentence}\n{link}"), sentence, link }
    }
}
