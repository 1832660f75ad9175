use yew::prelude::*;

use super::Dialog;
use crate::play::Mode;
use crate::text::{Command, Screen};
use crate::web::app::App;
use crate::web::widgets::{group, heading};

pub fn view(app: &App) -> Vec<Html> {
    let buttons = |entries: &[(&str, Command)]| -> Vec<Html> {
        entries.iter().map(|&(label, command)| app.ui().command("", label, command)).collect()
    };
    let list = |entries: &[(&str, Command)]| group("list", buttons(entries));
    let rules = app.ui().button("", "How to play\nThe rules, in one screen", |app| {
        app.dialog = Some(Dialog::Rules)
    });
    let odds = if app.desk.settings().odds {
        "Hide the odds\nBack to the plain map"
    } else {
        "Show the odds\nExact chances in every room"
    };
    let mut analysis = vec![
        (odds, Command::Odds),
        ("Check my notes\nWhich marks can be proved", Command::CheckNotes),
    ];
    if app.desk.mode() == Mode::Practice {
        analysis.push(("Undo\nTake back a move of practice", Command::Undo));
    }
    vec![
        group(
            "list",
            [
                vec![rules],
                buttons(&[
                    ("New cave\nDeal again", Command::New),
                    (
                        "Other caves\nDaily, deeper, no-guess, textbook and the original",
                        Command::Open(Screen::Caves),
                    ),
                    ("Record\nPast games and your average", Command::Open(Screen::Record)),
                    ("Settings\nTheme, notebook and your data", Command::Open(Screen::Settings)),
                ]),
            ]
            .concat(),
        ),
        heading("A helping hand"),
        list(&analysis),
        heading("Classroom"),
        list(&[
            ("Watch an agent\nStep through its reasoning", Command::Open(Screen::Watch)),
            ("World editor\nOpen, paste or draw a cave", Command::Open(Screen::Editor)),
            ("Analysis board\nOdds and proofs from clues alone", Command::Open(Screen::Board)),
        ]),
    ]
}
