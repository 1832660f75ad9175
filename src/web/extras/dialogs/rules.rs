//! How to play, for someone who taps.

use yew::prelude::*;

use crate::rules::Rules;
use crate::text::{Passage, help};
use crate::web::map::{self, Glyph};
use crate::web::widgets::{group, heading, note, paragraphs};

const TOOLS: &str =
    "Under Notes, pick a mark and tap rooms to chalk it. Hint tells a little more each time.";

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
        heading("On the map"),
        legend(rules),
        note(
            "Orange rings mark a hint’s clues, and white corners the room in question. Red is the arrow’s path.",
        ),
        heading("Tapping"),
        section(format!("{walking} {TOOLS}").into()),
        heading("Typing"),
        section(help::commands(rules).into()),
    ])
}

fn legend(rules: Rules) -> Html {
    let mut marks = vec![(Glyph::Lantern, "You")];
    if rules.has_gold() {
        marks.extend([(Glyph::Ladder, "X, the ladder"), (Glyph::Gold, "The gold")]);
    }
    marks.extend([
        (Glyph::Letter("E"), "No warning"),
        (Glyph::Wind, "B, a breeze"),
        (Glyph::Pit, "A pit"),
        (Glyph::Fumes, "S, a stench"),
        (Glyph::Wumpus, "The wumpus"),
    ]);
    if rules.has_bats() {
        marks.extend([(Glyph::Letter("R"), "Rustling"), (Glyph::Bats, "Bats")]);
    }
    let line = |(glyph, meaning)| html! { <li>{ map::icon(glyph) }{ meaning }</li> };
    html! { <ul class="legend">{ for marks.into_iter().map(line) }</ul> }
}
