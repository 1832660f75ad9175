//! The worker's side.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::message::{send_to_page, unpack};
use crate::coach::Analyst;
use crate::ui::queue::{Job, Report};

/// A job that cannot be read is a panic, which reaches the page as the worker's failure.
pub fn serve() {
    let mut analyst = Analyst::default();
    let listener = EventListener::new(js_sys::global().unchecked_ref(), "message", move |event| {
        let job: Job = unpack(event.unchecked_ref::<MessageEvent>().data())
            .expect("both sides are of one release");
        send_to_page(&Report::Done { id: job.id, answer: analyst.answer(&job.query) });
    });
    listener.forget();
    send_to_page(&Report::Ready);
}
