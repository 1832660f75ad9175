//! The window, its clock and its look.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Date;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, Element, Event, Window};
use yew::{Callback, TargetCast};

use crate::play::Moment;
use crate::ui::share::Share;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn element(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

/// The nearest element that `selector` finds, from where `event` happened outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}

/// Hears the whole window's events of this name, until the listener is dropped.
pub fn listen(name: &'static str, react: impl FnMut(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), name, options, react)
}

/// The page's own address, without any query or fragment.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

pub fn now() -> Moment {
    let date = Date::new_0();
    let local_minutes = date.get_time() / 60_000.0 - date.get_timezone_offset();
    Moment { millis: date.get_time() as i64, day: (local_minutes / 1440.0).floor() as i32 }
}

pub fn seed() -> u64 {
    getrandom::u64().expect("browsers that run WebAssembly have crypto.getRandomValues")
}

/// Whether there is a mouse, and so most likely a keyboard that will not cover the page.
pub fn has_mouse() -> bool {
    media("(pointer: fine)")
}

pub fn is_dark(chosen: Option<bool>) -> bool {
    chosen.unwrap_or_else(|| !media("(prefers-color-scheme: light)"))
}

pub fn media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn set_theme(dark: bool) {
    if let Some(root) = document().document_element() {
        root.set_class_name(if dark { "lamplight" } else { "paper" });
    }
}

/// Opens the system's share sheet or, where that is missing or refused, copies the text.
pub fn offer(offered: Share, on_copied: Callback<()>) {
    let data = js_sys::Object::new();
    for (name, text) in [("text", &offered.sentence), ("url", &offered.link)] {
        js_sys::Reflect::set(&data, &name.into(), &text.into()).ok();
    }
    let Ok(sheet) = open_share_sheet(&data) else { return copy(&offered.text, on_copied) };
    spawn_local(async move {
        let Err(refusal) = JsFuture::from(sheet).await else { return };
        let was_closed = refusal.unchecked_into::<js_sys::Error>().name() == "AbortError";
        if !was_closed {
            copy(&offered.text, on_copied);
        }
    });
}

pub fn print() {
    window().print().ok();
}

/// Where the browser refuses, as in a frame or over plain HTTP, the text is shown to be copied by hand.
pub fn copy(text: &str, on_copied: Callback<()>) {
    let (written, text) = (write_to_clipboard(text), text.to_owned());
    spawn_local(async move {
        if async { JsFuture::from(written?).await }.await.is_ok() {
            on_copied.emit(());
        } else {
            window().prompt_with_message_and_default("Copy this:", &text).ok();
        }
    });
}

/// `static/boot.js` listens for this, and shows the failure.
pub fn report_panic(cause: &str) {
    report_error(&JsError::new(cause).into());
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &JsValue) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
}
