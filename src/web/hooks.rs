//! What several screens need: state of their own, the analyst's answers, and keys.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::browser::{self, focus};
use super::worker;
use crate::coach::{Answer, Failure, Query};
use crate::ui::queue::Urgency;

/// How long the last answer stands in for the next, so that a quick one does not flicker.
const STAND_IN_MILLIS: u32 = 150;

/// A screen's state, and the callback through which `update` changes it.
#[hook]
pub fn use_model<State, Input, Init, Update>(init: Init, update: Update) -> (State, Callback<Input>)
where
    State: Clone + 'static,
    Init: FnOnce() -> State,
    Update: Fn(&mut State, Input) + 'static,
{
    let (state, redraw) = (use_mut_ref(init), use_force_update());
    use_effect(focus::recover);
    let current = state.borrow().clone();
    let on_input = Callback::from(move |input| {
        update(&mut state.borrow_mut(), input);
        redraw.force_update();
    });
    (current, on_input)
}

/// How a query stands.
#[derive(Clone)]
pub enum Analysis {
    Pending,
    Ready(Rc<Answer>),
    /// With the callback that asks again.
    Failed(Failure, Callback<()>),
}

impl Analysis {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Ready(answer) => Some(answer),
            Self::Pending | Self::Failed(..) => None,
        }
    }
}

struct Answered {
    query: Query,
    result: Result<Rc<Answer>, Failure>,
}

/// Has the worker answer `query`, and cancels that when the query changes or the screen closes.
#[hook]
pub fn use_analysis(query: Option<Query>) -> Analysis {
    let (answered, tries) = (use_state(|| None::<Answered>), use_state(|| 0_u32));
    let setter = answered.setter();
    use_effect_with((query.clone(), *tries), move |(query, _)| {
        let forget = setter.clone();
        let expiry =
            Rc::new(std::cell::Cell::new(Some(Timeout::new(STAND_IN_MILLIS, move || {
                forget.set(None)
            }))));
        let running = expiry.clone();
        let asked = query.clone().map(|query| {
            let asked_about = query.clone();
            let on_answer = move |result: Result<Answer, Failure>| {
                running.set(None);
                setter.set(Some(Answered {
                    query: asked_about.clone(),
                    result: result.map(Rc::new),
                }));
            };
            worker::ask(query, Urgency::Now, on_answer.into())
        });
        move || drop((asked, expiry))
    });
    match (&query, &*answered) {
        (Some(query), Some(earlier)) if query.has_subject_of(&earlier.query) => {
            match &earlier.result {
                Ok(answer) => Analysis::Ready(answer.clone()),
                Err(failure) => {
                    Analysis::Failed(*failure, Callback::from(move |()| tries.set(*tries + 1)))
                }
            }
        }
        _ => Analysis::Pending,
    }
}

/// A key that was pressed outside any field or dialog.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Escape,
    Character,
}

#[hook]
pub fn use_keys(on_key: Callback<Key>) {
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = on_key;
    use_effect_with((), move |()| {
        let listener = browser::listen("keydown", move |event| {
            if let Some(key) = event.dyn_ref().and_then(key_of) {
                let on_key = latest.borrow().clone();
                on_key.emit(key);
            }
        });
        move || drop(listener)
    });
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let target = event.target_dyn_into::<Element>()?;
    let is_in = |places: &str| target.closest(places).is_ok_and(|found| found.is_some());
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    match event.key().as_str() {
        "Escape" if is_in(focus::COMMAND_LINE) => Some(Key::Escape),
        _ if is_in("input, textarea, select, dialog") => None,
        "Escape" => Some(Key::Escape),
        // The map has taken it.
        _ if event.default_prevented() => None,
        " " => None,
        key => (key.len() == 1).then_some(Key::Character),
    }
}
