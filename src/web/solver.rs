//! The exact solver, in a Web Worker so that the page never waits for it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use gloo_timers::callback::Timeout;
use gloo_worker::{Codec, HandlerId, Registrable, Spawnable, Worker, WorkerBridge, WorkerScope};
use js_sys::Uint8Array;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::solve::{Choice, Exact, Position, Solver};

/// The default codec spells its errors out, which costs the page all of Rust's float formatting.
struct Postcard;

impl Codec for Postcard {
    fn encode<I: Serialize>(message: I) -> JsValue {
        Uint8Array::from(&postcard::to_allocvec(&message).expect("messages are plain data")[..])
            .into()
    }

    fn decode<O: DeserializeOwned>(message: JsValue) -> O {
        postcard::from_bytes(&Uint8Array::from(message).to_vec())
            .expect("both sides are of one release")
    }
}

struct SolverWorker(Exact);

impl Worker for SolverWorker {
    type Message = ();
    type Input = Position;
    type Output = (Position, Vec<Choice>);

    fn create(_: &WorkerScope<Self>) -> Self {
        Self(Exact::default())
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, position: Position, asker: HandlerId) {
        scope.respond(asker, (position, self.0.solve(position).to_vec()));
    }
}

/// Starts the worker's side.
pub fn serve() {
    SolverWorker::registrar().encoding::<Postcard>().register();
}

#[derive(Default)]
struct Answers {
    /// `None` for a position that has been asked about.
    known: FxHashMap<Position, Option<Arc<[Choice]>>>,
    awaited: usize,
}

/// The page's side.
pub struct Remote {
    answers: Rc<RefCell<Answers>>,
    bridge: Option<WorkerBridge<SolverWorker>>,
    /// Called whenever nothing is awaited any more.
    on_ready: Callback<()>,
    /// Called with a message if the worker never answers at all.
    on_silence: Callback<String>,
}

impl Remote {
    /// Older answers are let go beyond this many, so that memory stays flat.
    const KEPT: usize = 2000;

    /// Milliseconds. A worker that fails to load gives no sign of it.
    const PATIENCE: u32 = 10_000;

    pub fn new(on_ready: Callback<()>, on_silence: Callback<String>) -> Self {
        Self { answers: Rc::default(), bridge: None, on_ready, on_silence }
    }

    fn bridge(&mut self) -> &WorkerBridge<SolverWorker> {
        let (answers, on_ready) = (self.answers.clone(), self.on_ready.clone());
        let answered = move |(position, choices): (Position, Vec<Choice>)| {
            let mut answers = answers.borrow_mut();
            answers.known.insert(position, Some(choices.into()));
            answers.awaited -= 1;
            if answers.awaited == 0 {
                drop(answers);
                on_ready.emit(());
            }
        };
        if self.bridge.is_none() {
            let (answers, on_silence) = (self.answers.clone(), self.on_silence.clone());
            let check = move || {
                let is_silent = answers.borrow().awaited == answers.borrow().known.len();
                if is_silent {
                    on_silence.emit("The solver has not started, so exact hints and reviews must wait. Reloading may help; your game is kept.".into());
                }
            };
            Timeout::new(Self::PATIENCE, check).forget();
        }
        // The default way of spawning never answers under Trunk, and shows no error.
        self.bridge.get_or_insert_with(|| {
            SolverWorker::spawner()
                .encoding::<Postcard>()
                .callback(answered)
                .with_loader(true)
                .as_module(false)
                .spawn("./solver_loader.js")
        })
    }
}

impl Solver for Remote {
    fn choices(&mut self, position: Position) -> Option<Arc<[Choice]>> {
        let mut answers = self.answers.borrow_mut();
        if let Some(answer) = answers.known.get(&position) {
            return answer.clone();
        }
        if answers.awaited == 0 && answers.known.len() > Self::KEPT {
            answers.known.clear();
        }
        answers.known.insert(position, None);
        answers.awaited += 1;
        drop(answers);
        self.bridge().send(position);
        None
    }
}
