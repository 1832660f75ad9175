//! The notebook: a survey of the cave that is also a grid of controls.

mod cells;
mod chart;
mod glyphs;
mod overlay;
mod patches;
mod rock;
mod scenery;
mod sheet;

use std::rc::Rc;

use chart::Chart;
pub use glyphs::text;
pub use scenery::shape;
pub use sheet::Sheet;
use web_sys::Element;
use yew::prelude::*;

use super::browser;
use crate::cave::Room;
use crate::text::Mark;

/// Drawn any smaller than this, in pixels, a room is too small for a finger.
const SMALLEST_ROOM: i32 = 44;

/// What the player did to a room.
#[derive(Clone, Copy)]
pub enum Touch {
    Choose,
    /// A right click or a long press.
    Inspect,
    Mark(Mark),
}

#[derive(Properties, PartialEq)]
struct NotebookProps {
    sheet: Rc<Sheet>,
    on_touch: Callback<(Room, Touch)>,
}

pub fn view(sheet: Sheet, on_touch: Callback<(Room, Touch)>) -> Html {
    html! { <Notebook sheet={Rc::new(sheet)} {on_touch} /> }
}

enum Gesture {
    Click(MouseEvent, Touch),
    Key(KeyboardEvent),
}

#[derive(Default)]
struct Notebook {
    frame: NodeRef,
    /// The room that the arrow keys last reached.
    cursor: Option<Room>,
    /// The room that was last scrolled into view.
    followed: Option<(crate::rules::Rules, Room)>,
}

fn room_of(event: &Event) -> Option<Room> {
    let cell = event.target_dyn_into::<Element>()?.closest("[data-room]").ok()??;
    cell.get_attribute("data-room")?.parse().ok().map(Room)
}

fn touch_of(key: &str) -> Option<Touch> {
    let mark = match key {
        "enter" | " " => return Some(Touch::Choose),
        "m" => return Some(Touch::Inspect),
        "b" => Mark::Breeze,
        "s" => Mark::Stench,
        "e" => Mark::Empty,
        "k" => Mark::Safe,
        "p" => Mark::Pit,
        "w" => Mark::Wumpus,
        _ => return None,
    };
    Some(Touch::Mark(mark))
}

impl Component for Notebook {
    type Message = Gesture;
    type Properties = NotebookProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, gesture: Gesture) -> bool {
        let (event, touch, key): (&Event, _, _) = match &gesture {
            Gesture::Click(event, touch) => (event, Some(*touch), String::new()),
            Gesture::Key(event) if event.ctrl_key() || event.meta_key() || event.alt_key() => {
                return false;
            }
            Gesture::Key(event) => {
                (event, touch_of(&event.key().to_ascii_lowercase()), event.key())
            }
        };
        let Some(room) = room_of(event) else { return false };
        if let Some(touch) = touch {
            context.props().on_touch.emit((room, touch));
        } else if let Some(next) = Chart::of(&context.props().sheet).beside(room, &key) {
            self.cursor = Some(next);
            browser::focus(&cells::id(next));
        } else {
            return false;
        }
        event.prevent_default();
        touch.is_none()
    }

    /// The callback is new at every render, and is no reason to draw again.
    fn changed(&mut self, context: &Context<Self>, old: &NotebookProps) -> bool {
        context.props().sheet != old.sheet
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (sheet, link) = (&context.props().sheet, context.link());
        let chart = Chart::of(sheet);
        let rooms = sheet.rules().map().rooms();
        let cursor = self
            .cursor
            .filter(|&room| rooms.contains(room))
            .or(sheet.centre_of_interest())
            .or(rooms.first());
        let [left, top, width, height] = chart.bounds;
        let least = |units: i32| (units * SMALLEST_ROOM / chart::ROOM + 1).to_string();
        html! {
            <div class="map" ref={&self.frame}>
                <svg
                    class={classes!("notebook", chart.is_dense().then_some("dense"))}
                    viewBox={format!("{left} {top} {width} {height}")} width={least(width)} height={least(height)}
                    role="grid" aria-label="Notebook"
                    onclick={link.callback(|event| Gesture::Click(event, Touch::Choose))}
                    oncontextmenu={link.callback(|event| Gesture::Click(event, Touch::Inspect))}
                    onkeydown={link.callback(Gesture::Key)}
                >
                    <g aria-hidden="true">{ scenery::view(sheet, &chart) }</g>
                    { cells::view(sheet, &chart, cursor) }
                </svg>
            </div>
        }
    }

    /// Keeps the player in the middle of a map that is larger than its frame.
    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let sheet = &context.props().sheet;
        let wanted = sheet.centre_of_interest().map(|room| (sheet.rules(), room));
        let before = std::mem::replace(&mut self.followed, wanted);
        if before == wanted {
            return;
        }
        let is_new_cave =
            before.map(|before| before.0) != Some(sheet.rules()) || sheet.survey.visited.len() == 1;
        let cell = wanted.and_then(|(_, room)| browser::element(&cells::id(room)));
        let (Some(frame), Some(cell)) = (self.frame.cast::<Element>(), cell) else { return };
        let (outer, inner) = (frame.get_bounding_client_rect(), cell.get_bounding_client_rect());
        let (dx, dy) = (inner.x() - outer.x(), inner.y() - outer.y());
        let (spare_x, spare_y) = (outer.width() - inner.width(), outer.height() - inner.height());
        // Only near an edge, so that the map does not slide under each tap.
        let nudge = |offset: f64, spare: f64| {
            if is_new_cave || offset < inner.width() || offset > spare - inner.width() {
                offset - spare / 2.0
            } else {
                0.0
            }
        };
        frame.scroll_by_with_x_and_y(nudge(dx, spare_x), nudge(dy, spare_y));
    }
}

/// Moves the focus to the room where the arrow keys would start.
pub fn focus() {
    if let Ok(Some(cell)) = browser::document().query_selector(".cell[tabindex='0']") {
        browser::focus(&cell.id());
    }
}
