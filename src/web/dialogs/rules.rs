//! How to play, for someone who taps.

use yew::prelude::*;

use crate::text::help;
use crate::web::app::App;
use crate::web::widgets::{group, heading, paragraphs};

const TAPPING: &str = "Tap a dashed room to enter it, or one that you know to walk there. Notes \
    lets you chalk your guesses on the map, and Hint helps when you are stuck.";

pub fn view(app: &App) -> Vec<Html> {
    let rules = app.desk.session().view().rules();
    let section = |text: &str| group("status", vec![paragraphs(text)]);
    vec![
        section(help::aim(rules)),
        heading("Tapping"),
        section(TAPPING),
        heading("Typing"),
        section(&help::commands(rules)),
    ]
}
