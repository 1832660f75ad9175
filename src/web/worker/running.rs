//! A worker that has been started, whichever program it runs.

use gloo_events::{EventListener, EventListenerOptions};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::message::{pack, unpack};

/// It is stopped when this is dropped.
pub struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Running {
    /// `on_report` is given `None` if the worker fails, or says what cannot be read.
    pub fn new<Report: DeserializeOwned + 'static>(
        worker: Worker,
        on_report: Callback<Option<Report>>,
    ) -> Self {
        let on_failure = on_report.clone();
        let messages = EventListener::new(&worker, "message", move |event| {
            on_report.emit(unpack(event.unchecked_ref::<MessageEvent>().data()));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise it goes on to the window, where an error from wasm ends the game.
            event.prevent_default();
            on_failure.emit(None);
        });
        Self { worker, _listeners: [messages, errors] }
    }

    pub fn send(&self, job: &impl Serialize) {
        self.worker.post_message(&pack(job)).expect("bytes can always be sent");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
