use yew::prelude::*;

use super::Dialog;
use crate::play::store::{ImportError, MAX_BACKUP_BYTES};
use crate::text::Preference;
use crate::web::app::App;
use crate::web::browser;
use crate::web::widgets::{heading, note, row, status};

pub fn view(app: &App, confirming_reset: bool) -> Vec<Html> {
    let (ui, settings) = (app.ui(), app.desk.settings());
    let pair = |labels: [&str; 2], first_chosen: bool, preference: fn(bool) -> Preference| {
        let choice = |(label, first): (&str, bool)| {
            ui.toggle(label, first == first_chosen, move |app| {
                app.desk.prefer(preference(first));
            })
        };
        row(labels.into_iter().zip([true, false]).map(choice).collect())
    };
    let confirm = |confirming_reset: bool| {
        move |app: &mut App| app.dialog = Some(Dialog::Settings { confirming_reset })
    };
    let data = if confirming_reset {
        row(vec![
            ui.button("danger", "Yes, erase everything", move |app| {
                app.desk.reset();
                app.feedback = "Everything has been erased.".into();
                confirm(false)(app);
            }),
            ui.button("", "No, keep it", confirm(false)),
        ])
    } else {
        row(vec![
            ui.button("", "Export", App::export),
            ui.file("Import", import),
            ui.button("", "Reset", confirm(true)),
        ])
    };
    vec![
        heading("Theme"),
        pair(["Lamplight", "Paper"], browser::is_dark(settings.dark), Preference::Dark),
        heading("Notebook"),
        pair(["By hand", "Writes what you sense"], settings.by_hand, Preference::ByHand),
        pair(["Exit in the centre", "A1 at top left"], settings.centred, Preference::Centred),
        note("In the notebook, arrow keys move, Enter walks, and B, S, E, K (safe), P and W mark."),
        heading("Your data"),
        note(
            "Games, scores and settings stay in this browser. Export them to keep a copy or move them.",
        ),
        data,
        status(if confirming_reset {
            "Erase every game, score and setting? This cannot be undone."
        } else {
            &app.feedback
        }),
    ]
}

fn import(app: &mut App, file: web_sys::File) {
    app.read_file(file, MAX_BACKUP_BYTES, ImportError::TooLarge.to_string(), |app, text| {
        app.feedback = app.desk.import(&text);
    });
}
