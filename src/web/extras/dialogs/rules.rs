//! How to play, for someone who taps.

use yew::prelude::*;

use crate::rules::Rules;
use crate::text::{Passage, help};
use crate::web::widgets::{group, heading, paragraphs};

const TOOLS: &str =
    "Notes lets you chalk your guesses on the map, and Hint helps when you are stuck.";

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub rules: Rules,
}

#[component]
pub fn RulesDialog(&RulesProps { rules }: &RulesProps) -> Html {
    let section = |text: Passage| group("status", vec![paragraphs(&text)]);
    let walking = if rules.wumpus_wanders() {
        "Tap a room next door to enter it."
    } else {
        "Tap a dashed room to enter it, or one that you know to walk there."
    };
    Html::from_iter([
        section(help::aim(rules)),
        heading("Tapping"),
        section(format!("{walking} {TOOLS}").into()),
        heading("Typing"),
        section(help::commands(rules).into()),
    ])
}
