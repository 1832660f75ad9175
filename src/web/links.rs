//! Giving and following links to caves.

use super::app::App;
use super::browser;
use crate::formats::link::{self, LinkError};
use crate::game::Game;

const DAILY: &str = "#daily";

/// Where a link leads.
pub enum Destination {
    Daily,
    Game(Box<Game>),
    Nowhere(LinkError),
}

/// The page's own address, without any link.
fn page() -> String {
    let address = browser::window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or("").into()
}

/// Copies `text`, and shows it too, since a browser may not allow the copy.
fn offer(app: &mut App, about: &str, text: &str) {
    app.tell(format!("{about}\n{text}"));
    browser::copy(text, app.ui().callback(|app, ()| app.copied = true));
}

pub fn share_cave(app: &mut App, code: &str) {
    offer(app, "Whoever opens this link gets the same cave:", &format!("{}#cave={code}", page()));
}

pub fn share_daily(app: &mut App, result: &str) {
    offer(app, "Your result spoils nothing:", &format!("{result}\n{}{DAILY}", page()));
}

/// The link in the address, if any. It is then cleared, so that a reload resumes.
pub fn take() -> Option<Destination> {
    let window = browser::window();
    let address = window.location().href().ok()?;
    let destination = if address.ends_with(DAILY) {
        Destination::Daily
    } else {
        link::read(&address)?
            .and_then(|(layout, actions)| Game::replay(layout, &actions).or(Err(LinkError::Moves)))
            .map_or_else(Destination::Nowhere, |game| Destination::Game(game.into()))
    };
    window
        .history()
        .ok()?
        .replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&page()))
        .ok();
    Some(destination)
}
