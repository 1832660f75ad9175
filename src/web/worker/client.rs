//! The page's side. A worker is started when one is needed, and afresh after each failure.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::Worker;
use yew::Callback;

use super::running::Running;
use crate::coach::{Answer, Failure, Query};
use crate::ui::queue::{Queue, Report, Urgency};

const LOAD_MILLIS: u32 = 10_000;
const ANSWER_MILLIS: u32 = 60_000;
/// How long a cancelled job may keep the player waiting. Stopping it loses what the worker knew.
const CANCELLED_MILLIS: u32 = 1500;

type OnAnswer = Callback<Result<Answer, Failure>>;

#[wasm_bindgen]
extern "C" {
    /// `static/boot.js` knows the release's files.
    #[wasm_bindgen(catch, js_namespace = wumpusFiles, js_name = startWorker)]
    fn start_worker(module: JsValue) -> Result<Worker, JsValue>;
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

#[derive(Default)]
struct Client {
    queue: Queue<OnAnswer>,
    connection: Option<Connection>,
}

struct Connection {
    worker: Running,
    is_ready: bool,
    deadline: Option<Timeout>,
    impatience: Option<Timeout>,
}

/// A query that has been asked. Dropping it cancels the query.
pub struct Asked(u32);

pub fn ask(query: Query, urgency: Urgency, on_answer: OnAnswer) -> Asked {
    Asked(with_client(|client| client.queue.push(query, urgency, on_answer)))
}

impl Drop for Asked {
    fn drop(&mut self) {
        with_client(|client| client.queue.cancel(self.0));
    }
}

/// Makes a change, and then gives the worker whatever is next.
fn with_client<T>(change: impl FnOnce(&mut Client) -> T) -> T {
    let (result, advanced) = CLIENT.with_borrow_mut(|client| (change(client), client.advance()));
    if let Err(failure) = advanced {
        fail(failure);
    }
    result
}

fn fail(failure: Failure) {
    let askers = with_client(|client| {
        client.connection = None;
        client.queue.fail_all()
    });
    askers.iter().for_each(|asker| asker.emit(Err(failure)));
}

fn hear(report: Option<Report>) {
    let Some(report) = report else {
        let was_ready =
            CLIENT.with_borrow(|client| client.connection.as_ref().is_some_and(|to| to.is_ready));
        return fail(if was_ready { Failure::Stopped } else { Failure::NotLoaded });
    };
    let answered = with_client(|client| {
        let connection = client.connection.as_mut()?;
        connection.is_ready = true;
        connection.deadline = None;
        match report {
            Report::Ready => None,
            Report::Done { id, answer } => Some((client.queue.finish(id)?, answer)),
        }
    });
    if let Some((asker, answer)) = answered {
        asker.emit(answer);
    }
}

fn stop_cancelled_job() {
    with_client(|client| {
        client.connection = None;
        client.queue.abandon_running();
    });
}

impl Client {
    fn advance(&mut self) -> Result<(), Failure> {
        let Some(connection) = &mut self.connection else {
            if !self.queue.is_empty() {
                self.connection = Some(Connection::open()?);
            }
            return Ok(());
        };
        if connection.is_ready
            && let Some(job) = self.queue.start_next()
        {
            connection.worker.send(job);
            connection.deadline = Some(Timeout::new(ANSWER_MILLIS, || fail(Failure::Stopped)));
        }
        if !self.queue.is_held_up() {
            connection.impatience = None;
        } else if connection.impatience.is_none() {
            connection.impatience = Some(Timeout::new(CANCELLED_MILLIS, stop_cancelled_job));
        }
        Ok(())
    }
}

impl Connection {
    fn open() -> Result<Self, Failure> {
        let worker = Running::new(
            start_worker(wasm_bindgen::module()).or(Err(Failure::NotLoaded))?,
            hear.into(),
        );
        let deadline = Some(Timeout::new(LOAD_MILLIS, || fail(Failure::NotLoaded)));
        Ok(Self { worker, is_ready: false, deadline, impatience: None })
    }
}
