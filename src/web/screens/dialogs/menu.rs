//! The way to everything that is not the map or the story.

use yew::prelude::*;

use crate::coach::deal::Grade;
use crate::parse::{Command, Screen};
use crate::play::Destination;
use crate::reason::logic::Board;
use crate::store::Mode;
use crate::ui::input::Input;
use crate::ui::route::{Dialog, Page};
use crate::ui::shell::Shell;
use crate::web::widgets::{Button, group, heading};
use crate::world::Rules;

pub fn view(shell: &Shell, on_input: &Callback<Input>) -> Html {
    let (game, is_chalk) = (shell.midend.chance(), shell.destination().is_some());
    let entry = |label: &'static str, detail: &'static str, input: Input| {
        Button::new(label).detail(detail).sends(on_input, input)
    };
    let dialog = Input::OpenDialog;
    let play = vec![
        if is_chalk {
            entry(
                "Lessons",
                "Five tiny caves that teach chalk",
                Input::Show(Page::Chalk(Destination::Lesson(1))),
            )
        } else {
            entry("New cave", "Deal again", Command::New.into())
        },
        entry("How to play", "The rules and the map’s marks", dialog(Dialog::Rules)),
        entry(
            "Fair cave",
            "Deeper, and never forces a guess",
            Input::Choose(Mode::NoGuess(Rules::GROTTO, Grade::Hunt)),
        ),
        entry(
            "Other caves",
            "The daily cave, chalk caves, larger ones and the 1973 original",
            dialog(Dialog::Caves),
        ),
        if is_chalk {
            entry("Archive", "Past puzzles and your streak", dialog(Dialog::Archive))
        } else {
            entry("Record", "Past games and your average", dialog(Dialog::Record))
        },
        entry("Settings", "Theme, notebook and your data", dialog(Dialog::Settings)),
    ];
    let mut help = vec![
        if shell.midend.shows_odds() {
            entry("Hide the odds", "Back to the plain map", Command::Odds.into())
        } else {
            entry("Show the odds", "Exact chances in every room", Command::Odds.into())
        },
        entry("Check my notes", "Which marks can be proved", Command::CheckNotes.into()),
    ];
    if let Some(board) = Board::of_game(game.view()) {
        help.push(entry(
            "This position in logic",
            "Open it in the logic lab",
            Input::Analyse(board),
        ));
    }
    if game.mode.policy().undo {
        help.push(entry("Undo", "Take back a move of practice", Command::Undo.into()));
    }
    let classroom = vec![
        entry("Watch an agent", "Step through its reasoning", Command::Open(Screen::Watch).into()),
        entry("Workshop", "Write an agent in Python, and grade it", Input::Show(Page::Workshop)),
        entry("World editor", "Open, paste or draw a cave", Input::Show(Page::Editor)),
        entry(
            "Logic lab",
            "The analysis board: sentences, proofs and odds",
            Input::Show(Page::Lab),
        ),
    ];
    let mut parts = vec![group("list", play)];
    if !is_chalk {
        parts.extend([heading("A helping hand"), group("list", help)]);
    }
    parts.extend([heading("Classroom"), group("list", classroom)]);
    parts.into_iter().collect()
}
