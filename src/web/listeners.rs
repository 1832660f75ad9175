//! Events of the whole window: other tabs, links, keys, and dropped or pasted worlds.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};
use yew::prelude::*;

use super::app::App;
use super::browser;
use super::command_line::INPUT_ID;
use super::stages::{self, Key, editor};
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
    let press = ui.callback(stages::press);
    let pressed = move |event: &Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_in = |places: &str| {
            event
                .target_dyn_into::<Element>()
                .and_then(|target| target.closest(places).ok()?)
                .is_some()
        };
        if event.ctrl_key()
            || event.meta_key()
            || event.alt_key()
            || is_in("input, textarea, select, dialog")
        {
            return;
        }
        match event.key().as_str() {
            "Escape" => press.emit(Key::Leave),
            _ if is_in("svg") => {}
            "ArrowLeft" => press.emit(Key::Back),
            "ArrowRight" => press.emit(Key::Next),
            // Stray typing goes to the input.
            letter if letter.len() == 1 && letter != " " => browser::focus(INPUT_ID),
            _ => {}
        }
    };
    vec![
        on("storage", tell(|app, ()| app.sync())),
        on("hashchange", tell(|app, ()| app.open_link())),
        on("keydown", Box::new(pressed)),
        on("dragover", Box::new(Event::prevent_default)),
        on("drop", Box::new(dropped)),
        on("paste", Box::new(pasted)),
    ]
}
