//! The layout of a screen: the map, and what stands beside it.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::button::Button;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::web::browser::{self, focus};
use crate::web::hooks::{Key, use_keys};
use crate::words::prose;

pub fn screen(class: &'static str, map: Html, side: Html) -> Html {
    html! { <main {class}>{ map }<div class="side">{ side }</div></main> }
}

/// The button that leads to the screen that this one was opened from.
#[derive(Clone, PartialEq)]
pub struct WayBack {
    label: &'static str,
    on_input: Callback<Input>,
}

impl WayBack {
    pub fn to(origin: &Page, on_input: &Callback<Input>) -> Self {
        let label = match origin {
            Page::Chance | Page::Chalk(_) => "Back to the game",
            Page::Proofs(_) => "Back to the proofs",
            Page::Review(..) => "Back to the review",
            Page::Watch(..) => "Back to the agent",
            Page::Editor => "Back to the editor",
            Page::Lab => "Back to the lab",
            Page::Exercises => "All topics",
            Page::Exercise(_) => "Back to the exercise",
            Page::Workshop => "Back to the workshop",
        };
        Self { label, on_input: on_input.clone() }
    }
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub title: &'static str,
    pub map: Html,
    /// It scrolls.
    pub body: Vec<Html>,
    /// They stay in sight under the body.
    pub controls: Vec<Html>,
    pub way_back: WayBack,
    #[prop_or("staged")]
    pub class: &'static str,
    /// Called with −1 and 1 for the keys that go back and forward.
    #[prop_or_default]
    pub on_step: Option<Callback<isize>>,
}

/// A screen that takes the game's place.
#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let on_leave = props.way_back.on_input.clone();
    use_keys(Callback::from(move |key| {
        if key == Key::Escape {
            on_leave.emit(Input::Leave);
        }
    }));
    use_step_keys(props.on_step.clone());
    use_effect(focus::recover);
    let side = html! {
        <section class="panel" aria-labelledby="panel-title">
            <div class="title">
                <h2 id="panel-title" tabindex="-1">{ props.title }</h2>
                { Button::new(props.way_back.label).quiet().sends(&props.way_back.on_input, Input::Leave) }
            </div>
            <div class="panel-body" tabindex="0">{ for props.body.clone() }</div>
            <div class="controls">{ for props.controls.clone() }</div>
        </section>
    };
    screen(props.class, props.map.clone(), side)
}

/// The arrows, and the keys that a presenter's clicker sends. A list with the focus gets neither.
#[hook]
fn use_step_keys(on_step: Option<Callback<isize>>) {
    use_effect(move || {
        let listener = on_step.map(|on_step| {
            browser::listen("keydown", move |event| {
                if let Some(by) = event.dyn_ref().and_then(step_of) {
                    event.prevent_default();
                    on_step.emit(by);
                }
            })
        });
        move || drop(listener)
    });
}

fn step_of(event: &KeyboardEvent) -> Option<isize> {
    let is_in = |places: &str| browser::closest(event, places).is_some();
    if event.ctrl_key() || event.meta_key() || event.alt_key() || is_in("dialog, textarea") {
        return None;
    }
    match event.key().as_str() {
        "PageUp" => Some(-1),
        "PageDown" => Some(1),
        // A field and the map have their own use for the arrows.
        _ if is_in("input, svg") => None,
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        _ => None,
    }
}

/// Says that something could not be had, and offers another try.
pub fn failure(lack: &str, cause: impl std::fmt::Display, on_retry: &Callback<()>) -> Html {
    html! {
        <div class="notice" role="alert">
            <span>{ prose::sentence(format!("{lack}: {cause}")) }</span>
            { Button::new("Try again").sends(on_retry, ()) }
        </div>
    }
}

/// A new key makes new buttons, so that a second Enter cannot press what took a button's place.
pub fn keyed(key: &'static str, rows: Vec<Html>) -> Html {
    Html::from_iter([html! { <div {key} class="controls">{ for rows }</div> }])
}
