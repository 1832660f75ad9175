//! Files that are dropped on the page, and worlds and notebooks that are pasted into it.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::files::{self, FileKind};
use super::window::{closest, listen, window};
use crate::ui::input::Input;
use crate::ui::lab::plain_notebook;
use crate::world::formats::World;

#[derive(Properties, PartialEq)]
pub struct FileDropProps {
    pub on_input: Callback<Input>,
    /// Otherwise a paste that looks like no file is left for the command line.
    pub takes_any_text: bool,
    /// There every file is an agent, and every paste is the editor's.
    pub is_in_workshop: bool,
}

/// It draws nothing, and listens for as long as it is mounted.
#[component]
pub fn FileDrop(props: &FileDropProps) -> Html {
    let (on_text, on_export) =
        (props.on_input.reform(Input::Bring), props.on_input.reform(Input::Import));
    let on_agent = props.on_input.reform(Input::BringAgent);
    let FileDropProps { takes_any_text, is_in_workshop, .. } = *props;
    // The code editor would otherwise put a dropped file in the middle of the code.
    let first_of_all = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    use_effect(move || {
        let on_pasted = on_text.clone();
        let listeners = [
            listen("dragover", Event::prevent_default),
            EventListener::new_with_options(&window(), "drop", first_of_all, move |event| {
                let data = event.unchecked_ref::<DragEvent>().data_transfer();
                let Some(file) = data.and_then(|data| data.files()?.get(0)) else { return };
                event.prevent_default();
                event.stop_propagation();
                if file.name().ends_with(".json")
                    || closest(event, "dialog[aria-label=Settings]").is_some()
                {
                    files::read(file, FileKind::Export, on_export.clone());
                } else if is_in_workshop || file.name().to_lowercase().ends_with(".py") {
                    files::read(file, FileKind::Agent, on_agent.clone());
                } else {
                    files::read(file, FileKind::World, on_text.clone());
                }
            }),
            listen("paste", move |event| {
                let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
                let Some(text) = data.and_then(|data| data.get_data("text").ok()) else { return };
                if !is_in_workshop && is_meant_as_file(event, &text, takes_any_text) {
                    event.prevent_default();
                    on_pasted.emit(Ok(text));
                }
            }),
        ];
        move || drop(listeners)
    });
    Html::default()
}

fn is_meant_as_file(paste: &Event, text: &str, takes_any_text: bool) -> bool {
    if closest(paste, "textarea").is_some() {
        return false;
    }
    // A field of one line has no use for a notebook.
    if plain_notebook(text).is_some() {
        return true;
    }
    let is_in_field = closest(paste, "input:not(#command)").is_some();
    !is_in_field && (World::is_attempted_in(text) || takes_any_text && !text.trim().is_empty())
}
