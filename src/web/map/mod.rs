//! The map: a survey of the cave that is also a grid of controls. It knows only its `Scene`.

mod cells;
mod chart;
mod glyphs;
mod long_press;
mod odds;
mod patches;
mod polar;
mod rock;
mod scenery;
mod sprites;

use std::rc::Rc;

use chart::Chart;
use long_press::LongPress;
use web_sys::Element;
use yew::prelude::*;

use super::browser::{self, focus};
use crate::cave::Room;
use crate::rules::Rules;
use crate::text::Mark;
use crate::ui::scene::Scene;
use crate::ui::tool::Touch;

/// Drawn any smaller than this, in pixels, a room is too small for a finger.
const SMALLEST_ROOM: i32 = 44;

pub fn view(scene: Scene, on_touch: Callback<(Room, Touch)>) -> Html {
    html! { <CaveMap scene={Rc::new(scene)} {on_touch} /> }
}

#[derive(Properties, PartialEq)]
struct MapProps {
    scene: Rc<Scene>,
    on_touch: Callback<(Room, Touch)>,
}

#[derive(Default)]
struct CaveMap {
    frame: NodeRef,
    /// The room that the arrow keys last reached.
    cursor: Option<Room>,
    /// The room that was last scrolled into view, and the rules of its cave.
    followed: Option<(Rules, Room)>,
    long_press: LongPress,
}

enum Gesture {
    Click(MouseEvent, Touch),
    Key(KeyboardEvent),
    PointerDown(PointerEvent),
    PointerMove(PointerEvent),
    PointerUp,
    Held(Room),
}

fn room_of(event: &Event) -> Option<Room> {
    let cell = event.target_dyn_into::<Element>()?.closest("[data-room]").ok()??;
    cell.get_attribute("data-room")?.parse().ok().map(Room)
}

fn touch_of(key: &str) -> Option<Touch> {
    Some(match key.to_ascii_lowercase().as_str() {
        "enter" | " " => Touch::Choose,
        "m" => Touch::Inspect,
        "b" => Touch::Mark(Mark::Breeze),
        "s" => Touch::Mark(Mark::Stench),
        "e" => Touch::Mark(Mark::Empty),
        "k" => Touch::Mark(Mark::Safe),
        "p" => Touch::Mark(Mark::Pit),
        "w" => Touch::Mark(Mark::Wumpus),
        _ => return None,
    })
}

impl CaveMap {
    fn press(&mut self, props: &MapProps, event: &KeyboardEvent) -> Option<()> {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return None;
        }
        let room = room_of(event)?;
        if let Some(touch) = touch_of(&event.key()) {
            props.on_touch.emit((room, touch));
        } else {
            let next = Chart::of(&props.scene).beside(room, &event.key())?;
            self.cursor = Some(next);
            focus::move_to(&format!("#{}", cells::id(next)));
        }
        event.prevent_default();
        Some(())
    }
}

impl Component for CaveMap {
    type Message = Gesture;
    type Properties = MapProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, gesture: Gesture) -> bool {
        let cursor = self.cursor;
        match gesture {
            Gesture::Key(event) => drop(self.press(context.props(), &event)),
            Gesture::PointerDown(event) => {
                if let Some(room) = room_of(&event) {
                    let link = context.link().clone();
                    self.long_press.begin(&event, move || link.send_message(Gesture::Held(room)));
                }
            }
            Gesture::PointerMove(event) => self.long_press.follow(&event),
            Gesture::PointerUp => self.long_press.end(),
            Gesture::Held(room) => {
                self.long_press.hold();
                context.props().on_touch.emit((room, Touch::Inspect));
            }
            Gesture::Click(_, Touch::Choose) if self.long_press.claims_click() => {}
            Gesture::Click(event, touch) => {
                if let Some(room) = room_of(&event) {
                    event.prevent_default();
                    context.props().on_touch.emit((room, touch));
                }
            }
        }
        self.cursor != cursor
    }

    /// The callback is new at every render, and is no reason to draw again.
    fn changed(&mut self, context: &Context<Self>, old: &MapProps) -> bool {
        context.props().scene != old.scene
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (scene, link) = (&context.props().scene, context.link());
        let (chart, rooms) = (Chart::of(scene), scene.rules.map().rooms());
        let cursor = self.cursor.filter(|&room| rooms.contains(room));
        let pixels = |units: i32| (units * SMALLEST_ROOM / chart::ROOM + 1).to_string();
        html! {
            <div class="map" ref={&self.frame}>
                <svg
                    class={classes!("notebook", chart.is_dense().then_some("dense"))}
                    viewBox={chart.bounds.view_box()} role="grid" aria-label="Notebook"
                    width={pixels(chart.bounds.width)} height={pixels(chart.bounds.height)}
                    onclick={link.callback(|event| Gesture::Click(event, Touch::Choose))}
                    oncontextmenu={link.callback(|event| Gesture::Click(event, Touch::Inspect))}
                    onpointerdown={link.callback(Gesture::PointerDown)}
                    onpointermove={link.callback(Gesture::PointerMove)}
                    onpointerup={link.callback(|_| Gesture::PointerUp)}
                    onpointercancel={link.callback(|_| Gesture::PointerUp)}
                    onkeydown={link.callback(Gesture::Key)}
                >
                    <g aria-hidden="true">{ scenery::view(scene, &chart) }</g>
                    { cells::view(scene, &chart, cursor.or(scene.focus()).or(rooms.first())) }
                </svg>
            </div>
        }
    }

    /// Keeps the player in the middle of a map that is larger than its frame.
    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let scene = &context.props().scene;
        let wanted = scene.focus().map(|room| (scene.rules, room));
        let before = std::mem::replace(&mut self.followed, wanted);
        if before == wanted {
            return;
        }
        let is_new_cave =
            before.map(|(rules, _)| rules) != Some(scene.rules) || scene.visited.len() == 1;
        let cell = wanted.and_then(|(_, room)| browser::element(&cells::id(room)));
        if let (Some(frame), Some(cell)) = (self.frame.cast::<Element>(), cell) {
            bring_into_view(&frame, &cell, is_new_cave);
        }
    }
}

/// Unless it must `centre`, only a cell near an edge moves it, so that it does not slide at each tap.
fn bring_into_view(frame: &Element, cell: &Element, centre: bool) {
    let (outer, inner) = (frame.get_bounding_client_rect(), cell.get_bounding_client_rect());
    let shift = |offset: f64, spare: f64| {
        let is_near_edge = offset < inner.width() || offset > spare - inner.width();
        if centre || is_near_edge { offset - spare / 2.0 } else { 0.0 }
    };
    frame.scroll_by_with_x_and_y(
        shift(inner.x() - outer.x(), outer.width() - inner.width()),
        shift(inner.y() - outer.y(), outer.height() - inner.height()),
    );
}
