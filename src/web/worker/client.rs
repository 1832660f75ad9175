//! The page's side. A worker is started when one is needed, and afresh after each failure.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use crate::coach::{Answer, Failure, Query};
use crate::ui::queue::{Queue, Report, Urgency};
use crate::web::browser::channel::{pack, unpack};

const LOAD_MILLIS: u32 = 10_000;
const ANSWER_MILLIS: u32 = 60_000;
/// How long a cancelled job may keep the player waiting. Stopping it loses what the worker knew.
const CANCELLED_MILLIS: u32 = 1500;

type OnAnswer = Callback<Result<Answer, Failure>>;

#[wasm_bindgen]
extern "C" {
    /// `static/boot.js` knows the release's files.
    #[wasm_bindgen(catch, js_namespace = wumpusFiles, js_name = startWorker)]
    fn start_worker() -> Result<Worker, JsValue>;
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

#[derive(Default)]
struct Client {
    queue: Queue<OnAnswer>,
    connection: Option<Connection>,
}

/// A running worker, which is stopped when this is dropped.
struct Connection {
    worker: Worker,
    is_ready: bool,
    deadline: Option<Timeout>,
    impatience: Option<Timeout>,
    _listeners: [EventListener; 2],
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

fn hear(event: &Event) {
    let Some(report) = unpack(event.unchecked_ref::<MessageEvent>().data()) else {
        return fail(Failure::NotLoaded);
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

fn hear_error(event: &Event) {
    // Otherwise it goes on to the window, where an error from wasm ends the game.
    event.prevent_default();
    let was_ready =
        CLIENT.with_borrow(|client| client.connection.as_ref().is_some_and(|to| to.is_ready));
    fail(if was_ready { Failure::Stopped } else { Failure::NotLoaded });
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
            connection.worker.post_message(&pack(job)).or(Err(Failure::Stopped))?;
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
        let worker = start_worker().or(Err(Failure::NotLoaded))?;
        let options = gloo_events::EventListenerOptions::enable_prevent_default();
        let listeners = [
            EventListener::new(&worker, "message", hear),
            EventListener::new_with_options(&worker, "error", options, hear_error),
        ];
        let deadline = Some(Timeout::new(LOAD_MILLIS, || fail(Failure::NotLoaded)));
        Ok(Self { worker, is_ready: false, deadline, impatience: None, _listeners: listeners })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
