//! What can take the game's place on the page: each has the map and a panel beside it.

pub mod board;
pub mod editor;
pub mod review;
pub mod watch;

use yew::prelude::*;

use super::app::App;
use super::table;

pub enum Stage {
    Game,
    Review(Box<review::Reviewing>),
    Watch(Box<watch::Watching>),
    Editor,
    Board,
}

/// What a key asks for, outside any field.
#[derive(Clone, Copy)]
pub enum Key {
    Leave,
    Back,
    Next,
}

pub fn press(app: &mut App, key: Key) {
    match (key, &mut app.stage) {
        (Key::Leave, _) => app.return_to_game(),
        (Key::Back, Stage::Review(reviewing)) => reviewing.step_by(-1),
        (Key::Next, Stage::Review(reviewing)) => reviewing.step_by(1),
        (Key::Back, Stage::Watch(_)) => watch::step_back(app),
        (Key::Next, Stage::Watch(_)) => watch::step_on(app),
        _ => {}
    }
}

/// The map, and what stands beside it.
pub fn view(app: &App) -> (Html, Html) {
    match &app.stage {
        Stage::Game => table::view(app),
        Stage::Review(reviewing) => panel(app, "Review", &|| review::view(app, reviewing)),
        Stage::Watch(watching) => panel(app, "Watch an agent", &|| watch::view(app, watching)),
        Stage::Editor => panel(app, "World editor", &|| editor::view(app)),
        Stage::Board => panel(app, "Analysis board", &|| board::view(app)),
    }
}

// Browsers compile a function when it is first called, so start-up is quicker with the parts apart.
fn panel(app: &App, title: &str, parts: &dyn Fn() -> Parts) -> (Html, Html) {
    let (map, body, controls) = parts();
    let panel = html! {
        <section class="panel" aria-labelledby={TITLE_ID}>
            <div class="title">
                <h2 id={TITLE_ID} tabindex="-1">{ title }</h2>
                { app.ui().button("quiet", "Back to the game", App::return_to_game) }
            </div>
            <div class="panel-body" tabindex="0">{ for body }</div>
            <div class="controls">{ for controls }</div>
        </section>
    };
    (map, panel)
}

pub const TITLE_ID: &str = "stage";

/// A stage's map, the body of its panel, and the controls that stay in sight under it.
type Parts = (Html, Vec<Html>, Vec<Html>);
