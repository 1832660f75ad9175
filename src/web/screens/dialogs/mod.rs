//! What opens over a screen.

mod archive;
mod caves;
mod classroom;
mod menu;
mod modal;
mod record;
mod rules;
mod settings;

use caves::CavesDialog;
use modal::Modal;
use record::RecordDialog;
use settings::SettingsDialog;
use yew::prelude::*;

use crate::ui::input::Input;
use crate::ui::route::Dialog;
use crate::ui::shell::Shell;
use crate::web::widgets::note;

pub fn view(shell: &Shell, on_input: &Callback<Input>) -> Html {
    let (midend, feedback) = (&shell.midend, shell.feedback.clone());
    let contents = shell.trail.dialog.map(|dialog| match dialog {
        Dialog::Menu => menu::view(shell, on_input),
        Dialog::Classroom => classroom::view(shell, on_input),
        Dialog::Rules => rules::view(shell),
        Dialog::Archive => shell.archive.iter().map(|read| archive::view(read, on_input)).collect(),
        Dialog::Caves => html! {
            <CavesDialog mode={midend.chance().mode} unfinished_dailies={shell.unfinished_dailies.clone()}
                unfinished_practice={shell.unfinished_practice.clone()} {feedback} {on_input} />
        },
        Dialog::Settings => {
            html! { <SettingsDialog settings={midend.settings().clone()} {feedback} {on_input} /> }
        }
        Dialog::Record => match shell.records.clone() {
            Some(records) => html! { <RecordDialog hides_clock={midend.settings().hides_clock} {records} {feedback} {on_input} /> },
            None => note("Counting your games…"),
        },
    });
    html! {
        <Modal dialog={shell.trail.dialog} on_close={on_input.reform(|()| Input::CloseDialog)}>{ contents }</Modal>
    }
}
