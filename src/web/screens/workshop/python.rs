//! Fetching Python, running its worker, and keeping watch on it.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::scripts::Scripts;
use crate::classroom::workshop::Report;
use crate::ui::workshop::{Download, PATIENCE_SECONDS, Python, Workshop, WorkshopInput};
use crate::web::worker::Running;

const START_MILLIS: u32 = 120_000;

#[hook]
pub fn use_python(
    scripts: Option<Scripts>,
    workshop: &Workshop,
    on_input: &Callback<WorkshopInput>,
) {
    let to_model = on_input.clone();
    let to_fetch_with = scripts.clone().filter(|_| workshop.python == Python::Absent);
    use_effect_with(to_fetch_with, move |scripts| {
        if let Some(scripts) = scripts.clone() {
            spawn_local(fetch(scripts, to_model));
        }
    });

    let on_report = on_input.reform(|report: Option<Report>| {
        report.map_or(WorkshopInput::WorkerDied, WorkshopInput::Heard)
    });
    let is_fetched = matches!(workshop.python, Python::Starting | Python::Ready);
    let worker = use_memo((scripts.filter(|_| is_fetched), workshop.worker), |(scripts, _)| {
        scripts.as_ref().map(|scripts| Running::new(scripts.start_worker(), on_report))
    });
    let work = workshop.work.as_ref().filter(|_| workshop.python == Python::Ready);
    use_effect_with(work.map(|work| work.job.clone()), move |job| {
        if let (Some(job), Some(worker)) = (job, &*worker) {
            worker.send(&**job);
        }
    });

    // Pyodide says nothing if its wasm will not load.
    let on_late = on_input.clone();
    use_effect_with(
        (workshop.python == Python::Starting, workshop.worker),
        move |&(is_starting, _)| {
            let give_up = move || on_late.emit(WorkshopInput::WorkerDied);
            let timer = is_starting.then(|| Timeout::new(START_MILLIS, give_up));
            move || drop(timer)
        },
    );

    let on_silence = on_input.clone();
    use_effect_with(work.and_then(|work| Some((work.games_played, work.pulse?))), move |pulse| {
        let give_up = move || on_silence.emit(WorkshopInput::Silence);
        let timer = pulse.map(|_| Timeout::new(1000 * PATIENCE_SECONDS, give_up));
        move || drop(timer)
    });
}

async fn fetch(scripts: Scripts, on_input: Callback<WorkshopInput>) {
    let on_python = on_input.reform(WorkshopInput::Python);
    let on_progress = on_python.clone();
    let progress = Closure::<dyn Fn(f64, f64)>::new(move |share: f64, bytes: f64| {
        on_progress.emit(Python::Fetching(Download { share, megabytes: bytes / 1e6 }));
    });
    let fetched = JsFuture::from(scripts.fetch_python(progress.as_ref())).await;
    on_python.emit(if fetched.is_ok() { Python::Starting } else { Python::Failed });
}
