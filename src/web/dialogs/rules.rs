//! How to play, for someone who taps.

use yew::prelude::*;

use crate::text::help;
use crate::web::app::App;
use crate::web::widgets::{group, heading, paragraphs};

const TOOLS: &str =
    "Notes lets you chalk your guesses on the map, and Hint helps when you are stuck.";

pub fn view(app: &App) -> Vec<Html> {
    let rules = app.desk.session().view().rules();
    let section = |text: &str| group("status", vec![paragraphs(text)]);
    let walking = match rules.grid() {
        Some(_) => "Tap a dashed room to enter it, or one that you know to walk there.",
        None => "Tap a room next door to enter it.",
    };
    vec![
        section(help::aim(rules)),
        heading("Tapping"),
        section(&format!("{walking} {TOOLS}")),
        heading("Typing"),
        section(&help::commands(rules)),
    ]
}
