//! Stops a double tap or a second Enter before any control hears of it, and keeps typing in its place.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::focus;
use super::window::{closest, window};
use crate::ui::slips::{SlipGuard, Tap};

const CONTROLS: &str = "button, a, label, [data-room], dialog";

/// It guards the page for as long as the listeners are kept.
pub fn guard() -> Vec<EventListener> {
    let taps = Rc::new(RefCell::new(SlipGuard::default()));
    let (keys, is_mouse) = (taps.clone(), Rc::new(Cell::new(false)));
    let was_mouse = is_mouse.clone();
    vec![
        first_to_hear("click", move |event| {
            if tap_of(event.unchecked_ref()).is_some_and(|tap| !taps.borrow_mut().allows_tap(tap)) {
                swallow(event);
            }
        }),
        first_to_hear("keydown", move |event| {
            let is_enter =
                event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Enter");
            if is_enter
                && !keys.borrow_mut().allows_enter(event.time_stamp(), is_in_empty_line(event))
            {
                swallow(event);
            }
        }),
        first_to_hear("pointerdown", move |event| {
            is_mouse.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse");
        }),
        // Whoever plays by mouse has a hand free for the keyboard, and is typing a command.
        first_to_hear("mousedown", move |event| {
            let is_on_game = closest(
                event,
                ":is(header, aside, main:not(:has(.panel))) :is(button, [data-room])",
            )
            .is_some();
            if was_mouse.get() && is_on_game && focus::move_to(focus::COMMAND_LINE) {
                event.prevent_default();
            }
        }),
    ]
}

fn first_to_hear(name: &'static str, react: impl FnMut(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, react)
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// `None` for a click that a key made, and for one on no control.
fn tap_of(event: &MouseEvent) -> Option<Tap> {
    if event.detail() == 0 {
        return None;
    }
    let control = closest(event, CONTROLS)?;
    Some(Tap {
        millis: event.time_stamp(),
        x: event.client_x().into(),
        y: event.client_y().into(),
        is_on_map: control.has_attribute("data-room"),
        control: control
            .get_attribute("aria-label")
            .or(control.get_attribute("data-room"))
            .or(control.text_content())?,
    })
}

fn is_in_empty_line(event: &Event) -> bool {
    let line = closest(event, focus::COMMAND_LINE);
    line.is_some_and(|line| line.unchecked_ref::<HtmlInputElement>().value().trim().is_empty())
}
