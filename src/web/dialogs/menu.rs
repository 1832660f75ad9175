use yew::prelude::*;

use crate::text::{Command, Screen};
use crate::web::app::App;
use crate::web::widgets::group;

pub fn view(app: &App) -> Vec<Html> {
    let list = |entries: &[(&str, Command)]| {
        group(
            "list",
            entries.iter().map(|&(label, command)| app.ui().command("", label, command)).collect(),
        )
    };
    vec![list(&[
        ("How to play\nThe rules, in one screen", Command::Help),
        ("New cave\nDeal again", Command::New),
        ("Record\nPast games and your average", Command::Open(Screen::Record)),
        ("Settings\nTheme, notebook and your data", Command::Open(Screen::Settings)),
    ])]
}
