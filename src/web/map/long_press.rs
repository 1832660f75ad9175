//! A finger held on a room. It is told from pointer events, since iPhones send no `contextmenu`.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

const HOLD_MILLIS: u32 = 450;
/// A finger that moves further than this, in pixels, is panning.
const STILL: i32 = 10;

#[derive(Default)]
pub struct LongPress {
    press: Option<Press>,
    /// Whether the click that may end this press must be ignored.
    was_held: bool,
}

struct Press {
    x: i32,
    y: i32,
    _timer: Timeout,
}

impl LongPress {
    pub fn begin(&mut self, event: &PointerEvent, on_held: impl FnOnce() + 'static) {
        *self = Self::default();
        // A second finger makes it a pinch.
        if event.pointer_type() != "mouse" && event.is_primary() {
            let timer = Timeout::new(HOLD_MILLIS, on_held);
            self.press = Some(Press { x: event.client_x(), y: event.client_y(), _timer: timer });
        }
    }

    pub fn follow(&mut self, event: &PointerEvent) {
        let has_moved = |press: &mut Press| {
            (event.client_x() - press.x).abs().max((event.client_y() - press.y).abs()) > STILL
        };
        self.press.take_if(has_moved);
    }

    pub fn hold(&mut self) {
        self.was_held = true;
    }

    pub fn end(&mut self) {
        self.press = None;
    }

    /// Whether this click only ends a long press.
    pub fn claims_click(&mut self) -> bool {
        std::mem::take(&mut self.was_held)
    }
}
