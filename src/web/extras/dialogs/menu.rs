//! The way to everything that is not the map or the story.

use yew::prelude::*;

use crate::deal::Grade;
use crate::play::Mode;
use crate::play::chalk::Destination;
use crate::rules::Rules;
use crate::ui::extras::ScreenRequest;
use crate::ui::route::{Dialog, Page};
use crate::web::widgets::{Button, group, heading};

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub mode: Mode,
    /// Whether it lies over a chalk cave, and so has nothing to do with `mode`'s game.
    pub is_chalk: bool,
    pub shows_odds: bool,
    /// The game in hand, if the logic lab can take it.
    pub in_lab: Option<Page>,
    pub on_request: Callback<ScreenRequest>,
}

#[component]
pub fn MenuDialog(
    MenuProps { mode, is_chalk, shows_odds, in_lab, on_request }: &MenuProps,
) -> Html {
    let entry = |label: &'static str, detail: &'static str, input: ScreenRequest| {
        Button::new(label).detail(detail).sends(on_request, input)
    };
    let dialog = ScreenRequest::OpenDialog;
    let play = vec![
        if *is_chalk {
            entry(
                "Lessons",
                "Five tiny caves that teach chalk",
                ScreenRequest::Show(Page::Chalk(Destination::Lesson(1).to_string())),
            )
        } else {
            entry("New cave", "Deal again", ScreenRequest::NewCave)
        },
        entry("How to play", "The rules and the map’s marks", dialog(Dialog::Rules)),
        entry(
            "Fair cave",
            "Deeper, and never forces a guess",
            ScreenRequest::Choose(Mode::NoGuess(Rules::GROTTO, Grade::Hunt)),
        ),
        entry(
            "Other caves",
            "The daily cave, chalk caves, larger ones and the 1973 original",
            dialog(Dialog::Caves),
        ),
        if *is_chalk {
            entry("Archive", "Past puzzles and your streak", dialog(Dialog::Archive))
        } else {
            entry("Record", "Past games and your average", dialog(Dialog::Record))
        },
        entry("Settings", "Theme, notebook and your data", dialog(Dialog::Settings)),
    ];
    let mut help = vec![
        if *shows_odds {
            entry("Hide the odds", "Back to the plain map", ScreenRequest::ToggleOdds)
        } else {
            entry("Show the odds", "Exact chances in every room", ScreenRequest::ToggleOdds)
        },
        entry("Check my notes", "Which marks can be proved", ScreenRequest::CheckNotes),
    ];
    if let Some(page) = in_lab.clone() {
        help.push(entry(
            "This position in logic",
            "Open it in the logic lab",
            ScreenRequest::Analyse(page),
        ));
    }
    if mode.policy().undo {
        help.push(entry("Undo", "Take back a move of practice", ScreenRequest::Undo));
    }
    let classroom = vec![
        entry("Watch an agent", "Step through its reasoning", ScreenRequest::WatchAgent),
        entry(
            "Workshop",
            "Write an agent in Python, and grade it",
            ScreenRequest::Show(Page::Workshop),
        ),
        entry("World editor", "Open, paste or draw a cave", ScreenRequest::Show(Page::editor())),
        entry(
            "Logic lab",
            "The analysis board: sentences, proofs and odds",
            ScreenRequest::Show(Page::lab()),
        ),
    ];
    let mut parts = vec![group("list", play)];
    if !is_chalk {
        parts.extend([heading("A helping hand"), group("list", help)]);
    }
    parts.extend([heading("Classroom"), group("list", classroom)]);
    parts.into_iter().collect()
}
