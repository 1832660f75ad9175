//! The theme, the notebook, and the player's data.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::chalk::LONGEST_NAME;
use crate::parse::Preference;
use crate::store::Settings;
use crate::ui::input::Input;
use crate::web::browser::files::FileKind;
use crate::web::browser::{self, focus, persistence};
use crate::web::widgets::{Button, file_button, heading, note, row, status};

const KEPT: &str = "Games, scores and settings are saved in this browser. Export them to keep a copy or move them.";
const NOT_KEPT: &str = "Games, scores and settings are saved in this browser, which has not promised to keep \
    them: Safari erases them after a week without a visit. Export them to keep a copy or move them.";

#[derive(Properties, PartialEq)]
pub struct SettingsProps {
    pub settings: Settings,
    pub feedback: String,
    pub on_input: Callback<Input>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reset {
    Ask,
    Confirm,
    Cancel,
}

#[component]
pub fn SettingsDialog(SettingsProps { settings, feedback, on_input }: &SettingsProps) -> Html {
    let is_asking = use_state(|| false);
    let is_kept = use_state(|| true);
    let set_kept = is_kept.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { set_kept.set(persistence::is_granted().await) })
    });
    use_effect(focus::recover);
    let (set_asking, on_erase) = (is_asking.setter(), on_input.clone());
    let on_reset = Callback::from(move |step: Reset| {
        set_asking.set(step == Reset::Ask);
        if step == Reset::Confirm {
            on_erase.emit(Input::EraseEverything);
        }
    });
    let either =
        |if_on: &'static str, if_off: &'static str, is_on: bool, set: fn(bool) -> Preference| {
            row(vec![
                Button::new(if_on).pressed(is_on).sends(on_input, Input::Prefer(set(true))),
                Button::new(if_off).pressed(!is_on).sends(on_input, Input::Prefer(set(false))),
            ])
        };
    let (data, message) = if *is_asking {
        let answers = vec![
            Button::new("Yes, erase everything").class("danger").sends(&on_reset, Reset::Confirm),
            Button::new("No, keep it").sends(&on_reset, Reset::Cancel),
        ];
        (answers, "Erase every game, score and setting? This cannot be undone.".into())
    } else {
        let choices = vec![
            Button::new("Export").sends(on_input, Input::Export),
            file_button("Import", FileKind::Export, on_input.reform(Input::Import)),
            Button::new("Reset").sends(&on_reset, Reset::Ask),
        ];
        (choices, feedback.clone())
    };
    Html::from_iter([
        heading("Theme"),
        either("Lamplight", "Paper", browser::is_dark(settings.dark), Preference::Dark),
        heading("Sound and vibration"),
        either("On", "Off", settings.sound, Preference::Sound),
        heading("Notebook"),
        either("By hand", "Writes what you sense", settings.by_hand, Preference::ByHand),
        either("Exit in the centre", "A1 at top left", settings.centred, Preference::Centred),
        note(
            "In the notebook, arrow keys move, Enter walks and, while Notes is open, B, S, E, K (safe), P and W mark.",
        ),
        heading("Puzzles"),
        either("Show my times", "Hide the clock", !settings.hides_clock, Preference::Clock),
        name_field(&settings.name, on_input),
        heading("Your data"),
        note(if *is_kept { KEPT } else { NOT_KEPT }),
        row(data),
        status(&message.into()),
        html! { <p class="note"><a href="on-demand/notices.txt" target="_blank">{ "Licences" }</a></p> },
    ])
}

fn name_field(name: &str, on_input: &Callback<Input>) -> Html {
    let rename =
        |event: Event| Input::Rename(event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{ "A name for the results that you share, if you like" }</span>
            <input type="text" value={name.to_owned()} maxlength={LONGEST_NAME.to_string()} onchange={on_input.reform(rename)} />
        </label>
    }
}
