//! Giving and following links to caves.

use super::browser;
use crate::formats::link::{self, LinkError};
use crate::game::Game;

/// Copies a link to the cave with this code, and says so.
pub fn share(code: &str) -> String {
    let page = browser::window().location().href().unwrap_or_default();
    let link = format!("{}#cave={code}", page.split('#').next().unwrap_or(""));
    browser::copy(&link);
    format!("Whoever opens this link gets the same cave:\n{link}")
}

/// The game that the address names, if any. The link is then cleared, so that a reload resumes.
pub fn take() -> Option<Result<Game, String>> {
    let window = browser::window();
    let address = window.location().href().ok()?;
    let (page, _) = address.split_once('#')?;
    let link = link::read(&address)?;
    window
        .history()
        .ok()?
        .replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(page))
        .ok();
    let game =
        link.and_then(|(layout, actions)| Game::replay(layout, &actions).or(Err(LinkError::Moves)));
    Some(game.map_err(|cause| {
        format!("That link cannot be opened: {cause}. Your own game is as you left it.")
    }))
}
