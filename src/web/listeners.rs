//! Events of the whole window: other tabs, links, stray typing, and dropped or pasted worlds.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};
use yew::prelude::*;

use super::app::App;
use super::browser;
use super::command_line::INPUT_ID;
use super::stages::editor;
use super::widgets::Ui;
use crate::formats::World;

pub fn attach(ui: &Ui) -> Vec<EventListener> {
    let on = |name: &'static str, react: Box<dyn Fn(&Event)>| {
        EventListener::new_with_options(
            &browser::window(),
            name,
            EventListenerOptions::enable_prevent_default(),
            react,
        )
    };
    let tell = |change: fn(&mut App, ())| -> Box<dyn Fn(&Event)> {
        let callback = ui.callback(change);
        Box::new(move |_| callback.emit(()))
    };
    let (open_file, open_text) = (ui.callback(editor::open_file), ui.callback(editor::open_text));
    let dropped = move |event: &Event| {
        if let Some(file) =
            event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()?.get(0))
        {
            event.prevent_default();
            open_file.emit(file);
        }
    };
    let pasted = move |event: &Event| {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        // Several lines are a world, unless they are words: those are commands.
        let is_world = |text: &String| {
            text.trim().contains('\n')
                && (World::read(text).is_ok()
                    || text.contains("..")
                    || text.contains(|c: char| c.is_ascii_digit()))
        };
        if let Some(text) = text.filter(is_world) {
            event.prevent_default();
            open_text.emit(text);
        }
    };
    vec![
        on("storage", tell(|app, ()| app.sync())),
        on("hashchange", tell(|app, ()| app.open_link())),
        on("keydown", Box::new(redirect_typing)),
        on("dragover", Box::new(Event::prevent_default)),
        on("drop", Box::new(dropped)),
        on("paste", Box::new(pasted)),
    ]
}

/// Letters typed anywhere but in a field or the notebook go to the input.
fn redirect_typing(event: &Event) {
    let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
    let is_letter = key.key().len() == 1
        && key.key() != " "
        && !(key.ctrl_key() || key.meta_key() || key.alt_key());
    let target = event.target_dyn_into::<Element>();
    if is_letter
        && target
            .and_then(|target| target.closest("input, textarea, select, svg, dialog").ok()?)
            .is_none()
    {
        browser::focus(INPUT_ID);
    }
}
