//! The few things that the page asks of the browser directly.

use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlAnchorElement, HtmlElement, HtmlInputElement, Window};

use crate::play::Moment;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn element(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

pub fn focus(id: &str) {
    if let Some(element) = element(id) {
        // SVG elements have the same method.
        element.unchecked_ref::<HtmlElement>().focus().ok();
    }
}

/// A closing dialog hands the focus back to a field, but Chromium leaves its caret behind.
pub fn restore_caret() {
    if let Some(field) =
        document().active_element().and_then(|element| element.dyn_into::<HtmlInputElement>().ok())
    {
        field.blur().and_then(|()| field.focus()).ok();
    }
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

fn media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// Whether nothing has the focus and no text is selected.
pub fn is_idle() -> bool {
    // Asking about the selection makes the browser lay the page out, so it comes second.
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
        && window().get_selection().ok().flatten().is_none_or(|selection| selection.is_collapsed())
}

pub fn set_theme(dark: bool) {
    if let Some(root) = document().document_element() {
        root.set_class_name(if dark { "lamplight" } else { "paper" });
    }
}

pub fn copy(text: &str, on_copied: yew::Callback<()>) {
    let clipboard = window().navigator().clipboard();
    // Pages served over plain HTTP have none.
    if !clipboard.is_undefined() {
        let written = wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text));
        yew::platform::spawn_local(
            async move { written.await.iter().for_each(|_| on_copied.emit(())) },
        );
    }
}

pub fn download(name: &str, text: &str) {
    let url = gloo_file::ObjectUrl::from(gloo_file::Blob::new(text));
    if let Ok(link) = document().create_element("a") {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
    gloo_timers::callback::Timeout::new(60_000, move || drop(url)).forget();
}

/// `static/boot.js` listens for this, and shows the failure.
pub fn report_panic(cause: &str) {
    report_error(&JsError::new(cause).into());
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);
}
