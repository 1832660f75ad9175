//! The workshop's worker. `workshop/worker.js` has started Python in it.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::message::{send_to_page, unpack};
use crate::classroom::workshop::{Caves, Ended, Examiner, Job, Python, Report};

const UCI_STAND_IN: &str = include_str!("../../../adapters/uci/Agent.py");
/// The time between two reports of progress.
const PULSE_MILLIS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    /// `run` of `workshop/runner.py`.
    #[wasm_bindgen(js_name = runPython)]
    fn run_python(
        source: &str,
        uci_stand_in: &str,
        seed: u32,
        exchange: &mut dyn FnMut(String, String) -> Option<String>,
    ) -> String;
}

struct Pyodide;

impl Python for Pyodide {
    fn run(&mut self, job: &Job, exchange: &mut dyn FnMut(&str, &str) -> Option<String>) -> Ended {
        let stand_in = if job.setting.caves == Caves::Uci { UCI_STAND_IN } else { "" };
        let ended = run_python(&job.code, stand_in, job.setting.seed, &mut |output, printed| {
            exchange(&output, &printed)
        });
        serde_json::from_str(&ended).expect("the runner is of this release")
    }
}

pub fn serve() {
    let mut examiner = Examiner::default();
    let listener = EventListener::new(js_sys::global().unchecked_ref(), "message", move |event| {
        let job: Job = unpack(event.unchecked_ref::<MessageEvent>().data())
            .expect("both sides are of one release");
        let mut next_pulse = 0.0;
        examiner.work(&job, &mut Pyodide, &mut |report| {
            let (is_pulse, now) = (matches!(report, Report::Playing(_)), js_sys::Date::now());
            if !is_pulse || now >= next_pulse {
                next_pulse = if is_pulse { now + PULSE_MILLIS } else { 0.0 };
                send_to_page(&report);
            }
        });
    });
    listener.forget();
    send_to_page(&Report::Ready);
}
