//! World files that are dropped on the page or pasted into it.

use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::browser::files::{self, FileKind};
use super::browser::listen;
use crate::formats::World;

#[derive(Properties, PartialEq)]
pub struct WorldDropProps {
    /// Given the text, or why it could not be had.
    pub on_world: Callback<Result<String, String>>,
}

/// It draws nothing, and listens for as long as it is mounted.
#[component]
pub fn WorldDrop(props: &WorldDropProps) -> Html {
    use_effect_with(props.on_world.clone(), |on_world| {
        let (on_dropped, on_pasted) = (on_world.clone(), on_world.clone());
        let listeners = [
            listen("dragover", Event::prevent_default),
            listen("drop", move |event| {
                let data = event.unchecked_ref::<DragEvent>().data_transfer();
                if let Some(file) = data.and_then(|data| data.files()?.get(0)) {
                    event.prevent_default();
                    files::read(file, FileKind::World, on_dropped.clone());
                }
            }),
            listen("paste", move |event| {
                let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
                let text = data.and_then(|data| data.get_data("text").ok());
                if let Some(text) = text.filter(|text| is_world(text)) {
                    event.prevent_default();
                    on_pasted.emit(Ok(text));
                }
            }),
        ];
        move || drop(listeners)
    });
    Html::default()
}

/// Several lines are a world, unless they are words: those are commands.
fn is_world(text: &str) -> bool {
    text.trim().contains('\n')
        && (World::read(text).is_ok()
            || text.contains("..")
            || text.contains(|c: char| c.is_ascii_digit()))
}
