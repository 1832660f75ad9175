//! Links to caves: `#cave=CODE`, and `&moves=…` for a game played in one.

use super::browser;
use crate::formats::moves;
use crate::game::Game;
use crate::rules::Layout;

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
    let (page, fragment) = address.split_once('#')?;
    let field = |name: &str| fragment.split('&').find_map(|field| field.strip_prefix(name));
    let code = field("cave=")?;
    window
        .history()
        .ok()?
        .replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(page))
        .ok();
    let game = Layout::from_code(code).map_err(|error| error.to_string()).and_then(|layout| {
        let actions = moves::read(field("moves=").unwrap_or(""));
        actions
            .and_then(|actions| Game::replay(layout, &actions).ok())
            .ok_or("its moves are damaged".into())
    });
    Some(game.map_err(|cause| {
        format!("That link cannot be opened: {cause}. Your own game is as you left it.")
    }))
}
