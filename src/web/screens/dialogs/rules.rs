//! How to play, for someone who taps.

use yew::prelude::*;

use crate::ui::shell::Shell;
use crate::web::map::{self, Glyph};
use crate::web::widgets::{group, heading, note, paragraphs};
use crate::words::{Passage, chalk, help};
use crate::world::Rules;

const TOOLS: &str =
    "Under Notes, pick a mark and tap rooms to chalk it. Hint tells a little more each time.";

const CHALK_TAPS: &str = "Tap a dashed room to enter it, and give it a long touch or a right-click to lay a plank. Rooms that are \
    plainly safe, or that the same reasoning proves, open by themselves.\n\
    Touch a clue, or the room with its number, to outline the rooms that it means. It dims once it \
    has nothing more to say.\n\
    Tap a room that is out of reach to mark it, or use Notes. There, One of ties rooms together, and Try \
    supposes a pit or a safe room. Hint tells a little more each time.\n\
    To shoot, press Shoot and tap the wumpus’s room. To shoot from another side, tap that room first.";

const CHALK_MARKS: [(Glyph, &str); 8] = [
    (Glyph::Lantern, "You"),
    (Glyph::Ladder, "The ladder"),
    (Glyph::Wind, "A breeze"),
    (Glyph::Gale, "A gale"),
    (Glyph::Fumes, "A stench"),
    (Glyph::Eyes, "It could be here"),
    (Glyph::Pit, "A pit"),
    (Glyph::Plank, "A plank"),
];

pub fn view(shell: &Shell) -> Html {
    let rules = shell.midend.chance().view().rules();
    let section = |text: Passage| group("status", vec![paragraphs(&text)]);
    if shell.destination().is_some() {
        return Html::from_iter([
            section(
                shell
                    .midend
                    .chalk()
                    .map_or_else(chalk::rules::in_general, |session| {
                        chalk::rules::of(&session.game)
                    })
                    .into(),
            ),
            heading("On the map"),
            legend(&CHALK_MARKS),
            heading("Tapping"),
            section(CHALK_TAPS.into()),
            heading("Typing"),
            section(chalk::rules::TYPING.into()),
        ]);
    }
    let walking = if rules.wumpus_wanders() {
        "Tap a room next door to enter it."
    } else {
        "Tap a dashed room to enter it, or one that you know to walk there."
    };
    Html::from_iter([
        section(help::aim(rules)),
        heading("On the map"),
        legend(&marks_of(rules)),
        note(
            "Orange rings mark a hint’s clues, and white corners the room in question. Red is the arrow’s path.",
        ),
        heading("Tapping"),
        section(format!("{walking} {TOOLS}").into()),
        heading("Typing"),
        section(help::commands(rules).into()),
    ])
}

fn marks_of(rules: Rules) -> Vec<(Glyph, &'static str)> {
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
    marks
}

fn legend(marks: &[(Glyph, &'static str)]) -> Html {
    let line = |(glyph, meaning)| html! { <li>{ map::icon(glyph) }{ meaning }</li> };
    html! { <ul class="legend">{ for marks.iter().copied().map(line) }</ul> }
}
