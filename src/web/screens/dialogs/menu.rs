//! The way to everything that is not the map or the story.

use yew::prelude::*;

use crate::parse::Command;
use crate::play::Destination;
use crate::ui::input::Input;
use crate::ui::route::{Dialog, Page};
use crate::ui::shell::Shell;
use crate::web::widgets::{Button, group, row};

pub fn view(shell: &Shell, on_input: &Callback<Input>) -> Html {
    let is_chalk = shell.destination().is_some();
    let entry = |label: &'static str, detail: &'static str, input: Input| {
        Button::new(label).detail(detail).sends(on_input, input)
    };
    let dialog = Input::OpenDialog;
    let mut entries = if is_chalk {
        vec![
            entry("Archive", "Every earlier day’s puzzle", dialog(Dialog::Archive)),
            entry(
                "Lessons",
                "Five tiny caves that teach chalk",
                Input::Show(Page::Chalk(Destination::Lesson(1))),
            ),
        ]
    } else {
        vec![entry("New cave", "Deal again", Command::New.into())]
    };
    entries.extend([
        entry("How to play", "The rules and the map’s marks", dialog(Dialog::Rules)),
        entry("Other caves", "Larger, fair, chalked, or from 1973", dialog(Dialog::Caves)),
        entry("Record", "Your average, streak and best times", dialog(Dialog::Record)),
        entry("Settings", "Theme, notebook and your data", dialog(Dialog::Settings)),
        entry("Classroom", "For AI students and teachers", dialog(Dialog::Classroom)),
    ]);
    let mut parts = vec![group("list", entries)];
    if !is_chalk {
        parts.push(helping_hand(shell, on_input));
    }
    parts.into_iter().collect()
}

fn helping_hand(shell: &Shell, on_input: &Callback<Input>) -> Html {
    let button =
        |label: &'static str, command: Command| Button::new(label).sends(on_input, command.into());
    let odds = if shell.midend.shows_odds() { "Hide the odds" } else { "Show the odds" };
    let mut buttons =
        vec![button(odds, Command::Odds), button("Check my notes", Command::CheckNotes)];
    if shell.midend.chance().mode.policy().undo {
        buttons.push(button("Undo", Command::Undo));
    }
    row(buttons)
}
