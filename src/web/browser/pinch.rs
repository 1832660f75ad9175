//! Zooming the map with two fingers, or with a pinch on a trackpad.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, TouchEvent, WheelEvent};

use super::window::{closest, listen};

/// The drawing grows no wider than this, in pixels.
const WIDEST: f64 = 2400.0;

struct Fingers {
    /// The point between them.
    x: f64,
    y: f64,
    spread: f64,
}

pub fn hear() -> [EventListener; 3] {
    let spread = Rc::new(Cell::new(None));
    let first_spread = spread.clone();
    [
        listen("touchstart", move |event| first_spread.set(fingers(event).map(|two| two.spread))),
        listen("touchmove", move |event| {
            if let Some((now, before)) = fingers(event).zip(spread.get()) {
                spread.set(Some(now.spread));
                zoom(event, now.spread / before, now.x, now.y);
            }
        }),
        listen("wheel", |event| {
            let wheel: &WheelEvent = event.unchecked_ref();
            if wheel.ctrl_key() {
                let factor = 1.0 - wheel.delta_y().clamp(-20.0, 20.0) / 100.0;
                zoom(event, factor, wheel.client_x().into(), wheel.client_y().into());
            }
        }),
    ]
}

fn fingers(event: &Event) -> Option<Fingers> {
    let touches = event.unchecked_ref::<TouchEvent>().touches();
    let (one, other) = (touches.get(0)?, touches.get(1)?);
    let (x, y) = (f64::from(one.client_x()), f64::from(one.client_y()));
    let (dx, dy) = (f64::from(other.client_x()) - x, f64::from(other.client_y()) - y);
    Some(Fingers { x: x + dx / 2.0, y: y + dy / 2.0, spread: dx.hypot(dy).max(1.0) })
}

/// Scales the map that `event` is on about a point of the screen. It never gets smaller than its frame.
fn zoom(event: &Event, factor: f64, x: f64, y: f64) -> Option<()> {
    let frame = closest(event, ".map")?;
    let drawing = frame.first_element_child()?;
    event.prevent_default();
    let before = drawing.get_bounding_client_rect();
    let factor = factor.min(WIDEST / before.width());
    // SVG elements have the same property.
    let style = drawing.unchecked_ref::<HtmlElement>().style();
    for (side, pixels) in [("width", before.width()), ("height", before.height())] {
        style.set_property(side, &format!("{}px", (pixels * factor).round())).ok()?;
    }
    let after = drawing.get_bounding_client_rect();
    frame.scroll_by_with_x_and_y(
        after.x() + (x - before.x()) * after.width() / before.width() - x,
        after.y() + (y - before.y()) * after.height() / before.height() - y,
    );
    Some(())
}
