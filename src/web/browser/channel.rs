//! Typed messages between the page's two programs, which share nothing but the window.

use gloo_events::EventListener;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit};
use yew::Callback;

use super::window::{listen, window};
use crate::formats::json;

pub const TO_EXTRAS: &str = "wumpus-extras-state";
pub const FROM_EXTRAS: &str = "wumpus-extras-request";

pub fn send(channel: &str, message: &impl Serialize) {
    let details = CustomEventInit::new();
    details.set_detail(&json::write(message).into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(channel, &details) {
        window().dispatch_event(&event).ok();
    }
}

pub fn receive<T: DeserializeOwned + 'static>(
    channel: &'static str,
    on_message: Callback<T>,
) -> EventListener {
    listen(channel, move |event| {
        let text = event.unchecked_ref::<CustomEvent>().detail().as_string();
        if let Some(message) = text.as_deref().and_then(json::read) {
            on_message.emit(message);
        }
    })
}
