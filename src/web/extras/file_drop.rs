//! Files that are dropped on the page, and worlds that are pasted into it.

use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::formats::World;
use crate::web::browser::files::{self, FileKind};
use crate::web::browser::{closest, listen};

/// Each is given the file's text, or why it could not be had.
#[derive(Properties, PartialEq)]
pub struct FileDropProps {
    pub on_world: Callback<Result<String, String>>,
    pub on_export: Callback<Result<String, String>>,
}

/// It draws nothing, and listens for as long as it is mounted.
#[component]
pub fn FileDrop(props: &FileDropProps) -> Html {
    let (on_world, on_export) = (props.on_world.clone(), props.on_export.clone());
    use_effect(move || {
        let on_pasted = on_world.clone();
        let listeners = [
            listen("dragover", Event::prevent_default),
            listen("drop", move |event| {
                let data = event.unchecked_ref::<DragEvent>().data_transfer();
                let Some(file) = data.and_then(|data| data.files()?.get(0)) else { return };
                event.prevent_default();
                if file.name().ends_with(".json")
                    || closest(event, "dialog[aria-label=Settings]").is_some()
                {
                    files::read(file, FileKind::Export, on_export.clone());
                } else {
                    files::read(file, FileKind::World, on_world.clone());
                }
            }),
            listen("paste", move |event| {
                let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
                let Some(text) = data.and_then(|data| data.get_data("text").ok()) else { return };
                if closest(event, "textarea, input:not(#command)").is_none()
                    && World::is_attempted_in(&text)
                {
                    event.prevent_default();
                    on_pasted.emit(Ok(text));
                }
            }),
        ];
        move || drop(listeners)
    });
    Html::default()
}
