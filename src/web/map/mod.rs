//! The map: a survey of the cave that is also a grid of controls. It knows only its `Scene`.

mod cells;
mod chart;
mod edges;
mod glyphs;
pub mod hosts;
mod lamp;
mod long_press;
mod names;
mod odds;
mod patches;
mod polar;
mod rings;
mod rock;
mod routes;
mod sprites;
mod terrain;
mod viewport;

use std::cell::RefCell;
use std::rc::Rc;

use chart::Bounds;
pub use chart::Chart;
pub use glyphs::{Glyph, Place, icon};
pub use lamp::lamp;
use long_press::LongPress;
use terrain::Terrain;
use web_sys::Element;
use yew::prelude::*;

use super::browser::{self, focus};
use crate::ui::scene::Scene;
use crate::ui::tool::Touch;
use crate::world::{Mark, Room, RoomSet, Rules};

/// Drawn any smaller than this, in pixels, a room is too small for a finger.
const SMALLEST_ROOM: i32 = 44;

pub fn view(scene: Scene, on_touch: Callback<(Room, Touch)>) -> Html {
    annotated(scene, Html::default(), on_touch)
}

/// With a drawing of the screen's own over the rooms, in the units of `Chart`.
pub fn annotated(scene: Scene, annotations: Html, on_touch: Callback<(Room, Touch)>) -> Html {
    html! { <CaveMap scene={Rc::new(scene)} {annotations} {on_touch} /> }
}

#[derive(Properties)]
struct MapProps {
    scene: Rc<Scene>,
    /// They change only when the scene's remarks on them do.
    annotations: Html,
    on_touch: Callback<(Room, Touch)>,
}

/// Comparing drawings would cost every player the code for it.
impl PartialEq for MapProps {
    fn eq(&self, other: &Self) -> bool {
        self.scene == other.scene && self.on_touch == other.on_touch
    }
}

#[derive(Default)]
struct CaveMap {
    frame: NodeRef,
    /// The room that the arrow keys last reached.
    cursor: Option<Room>,
    /// The room that was last scrolled into view, and the rules of its cave.
    followed: Option<(Rules, Room)>,
    /// The same for the rooms that a hint or proof pointed at.
    pointed_at: RoomSet,
    long_press: LongPress,
    /// The last terrain, and its drawing.
    terrain: RefCell<Option<(Terrain, Html)>>,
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
    let cell = browser::closest(event, "[data-room]")?;
    cell.get_attribute("data-room")?.parse().ok().map(Room)
}

fn touch_of(event: &KeyboardEvent, takes_letters: bool) -> Option<Touch> {
    Some(match event.key().to_ascii_lowercase().as_str() {
        "enter" if event.shift_key() => Touch::Inspect,
        "enter" | " " => Touch::Choose,
        _ if !takes_letters => return None,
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
        if let Some(touch) = touch_of(event, props.scene.takes_letters) {
            props.on_touch.emit((room, touch));
        } else {
            let next = Chart::of(&props.scene).beside(room, &event.key())?;
            self.cursor = Some(next);
            focus::move_to(&format!("#{}", cells::id(next)));
        }
        event.prevent_default();
        Some(())
    }

    fn terrain(&self, scene: &Scene, chart: &Chart) -> Html {
        let (terrain, mut last) = (Terrain::of(scene), self.terrain.borrow_mut());
        last.take_if(|(drawn, _)| *drawn != terrain);
        last.get_or_insert_with(|| (terrain, terrain.view(chart))).1.clone()
    }

    /// Keeps the player in sight on a map that is larger than its frame, or else what is pointed at.
    fn follow(&mut self, scene: &Scene, frame: &Element) {
        let show = |room: Room, centre: bool| {
            if let Some(cell) = browser::element(&cells::id(room)) {
                viewport::bring_into_view(frame, &cell, centre);
            }
        };
        let wanted = scene.focus().map(|room| (scene.rules, room));
        let before = std::mem::replace(&mut self.followed, wanted);
        let is_new_size = before.map(|(rules, _)| rules) != Some(scene.rules);
        if let Some((_, room)) = wanted.filter(|_| before != wanted) {
            show(room, is_new_size || scene.visited.len() == 1);
        }
        let spotlight = &scene.overlays.spotlight;
        let pointed_at = spotlight.clues() | spotlight.target;
        if std::mem::replace(&mut self.pointed_at, pointed_at) != pointed_at {
            // If they do not all fit, the target matters most.
            spotlight
                .clues()
                .iter()
                .chain(spotlight.target.iter())
                .for_each(|room| show(room, false));
        }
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
            // Android ends a long press with a `contextmenu`, and others with a click.
            Gesture::Click(event, _) if self.long_press.claims_click() => event.prevent_default(),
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
        let Bounds { left, top, width, height } = chart.bounds;
        // A nested drawing cuts off whatever lies beyond the margin.
        let within_margin = |layers: Html| {
            html! {
                <svg x={left.to_string()} y={top.to_string()} width={width.to_string()} height={height.to_string()} viewBox={chart.bounds.view_box()} aria-hidden="true">
                    { layers }
                </svg>
            }
        };
        let below = [
            self.terrain(scene, &chart),
            routes::view(&scene.overlays, &chart),
            cells::ghosts(scene, &chart),
        ];
        let above = [
            html! { <g id={hosts::UNDER_LAMP} /> },
            lamp::view(scene, &chart).unwrap_or_default(),
            rings::view(&scene.overlays, &chart),
            context.props().annotations.clone(),
            names::view(scene, &chart),
        ];
        let drawing = html! {
            // A cave of another size starts at its own zoom.
            <svg
                key={chart.bounds.view_box()}
                class={classes!("notebook", chart.is_dense().then_some("dense"), (scene.rules.is_chalk() && !scene.is_lit).then_some("receding"))}
                viewBox={chart.bounds.view_box()}
                role="grid"
                aria-label="Notebook"
                width={pixels(width)}
                height={pixels(height)}
                onclick={link.callback(|event| Gesture::Click(event, Touch::Choose))}
                oncontextmenu={link.callback(|event| Gesture::Click(event, Touch::Inspect))}
                onpointerdown={link.callback(Gesture::PointerDown)}
                onpointermove={link.callback(Gesture::PointerMove)}
                onpointerup={link.callback(|_| Gesture::PointerUp)}
                onpointercancel={link.callback(|_| Gesture::PointerUp)}
                onkeydown={link.callback(Gesture::Key)}
            >
                { within_margin(Html::from_iter(below)) }
                { cells::view(scene, &chart, cursor.or(scene.focus()).or(rooms.first())) }
                { within_margin(Html::from_iter(above)) }
                <g aria-hidden="true">{ edges::view(scene, &chart) }<g id={hosts::OVER_LAMP} /></g>
            </svg>
        };
        html! {
            <div class="stage">
                <div class="map" ref={&self.frame}>{ for [drawing] }</div>
                <svg id={hosts::CURTAIN} viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true" />
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(frame) = self.frame.cast::<Element>() {
            self.follow(&context.props().scene, &frame);
        }
    }
}
