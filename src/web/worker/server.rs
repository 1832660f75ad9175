//! The worker's side.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::coach::Analyst;
use crate::formats::json;
use crate::ui::queue::{Job, Report};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
}

/// A job that cannot be read is a panic, which reaches the page as the worker's failure.
pub fn serve() {
    let mut analyst = Analyst::default();
    let listener = EventListener::new(js_sys::global().unchecked_ref(), "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        let job: Job = text.as_deref().and_then(json::read).expect("both sides are of one release");
        post_message(&json::write(&Report::Done {
            id: job.id,
            answer: analyst.answer(&job.query),
        }));
    });
    listener.forget();
    post_message(&json::write(&Report::Ready));
}
