//! Typed messages between the page's programs, which share no memory.

use gloo_events::EventListener;
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, CustomEventInit};
use yew::Callback;

use super::window::{listen, window};
use crate::formats::message;

pub const TO_EXTRAS: &str = "wumpus-extras-state";
pub const FROM_EXTRAS: &str = "wumpus-extras-request";

pub fn pack(contents: &impl Serialize) -> JsValue {
    Uint8Array::from(&message::write(contents)[..]).into()
}

pub fn unpack<T: DeserializeOwned>(packed: JsValue) -> Option<T> {
    message::read(&packed.dyn_into::<Uint8Array>().ok()?.to_vec())
}

pub fn send(channel: &str, contents: &impl Serialize) {
    let details = CustomEventInit::new();
    details.set_detail(&pack(contents));
    if let Ok(event) = CustomEvent::new_with_event_init_dict(channel, &details) {
        window().dispatch_event(&event).ok();
    }
}

pub fn receive<T: DeserializeOwned + 'static>(
    channel: &'static str,
    on_message: Callback<T>,
) -> EventListener {
    listen(channel, move |event| {
        if let Some(contents) = unpack(event.unchecked_ref::<CustomEvent>().detail()) {
            on_message.emit(contents);
        }
    })
}
