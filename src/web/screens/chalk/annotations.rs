//! What a chalk cave draws over the map: its clues' numbers and outlines, and unseen hazards.

use std::fmt::Write;

use yew::prelude::*;

use crate::chalk::Pencil;
use crate::ui::chalk::{Annotated, Annotations, Outline};
use crate::ui::tool::Touch;
use crate::web::map::{self, Chart, Glyph, Place};
use crate::web::widgets::svg;
use crate::world::{Direction, Grid, Room, RoomSet};

/// How far from a room's centre the first outline runs. Each further one runs inside the last.
const OUTERMOST: i32 = 48;
const SPACING: i32 = 6;
pub const COLOURS: [&str; 3] = ["first", "second", "third"];

/// The sign of each “one of these” group.
const GROUP_SIGNS: [&str; 3] =
    ["M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0", "M-10 8 0-10l10 18z", "M-8-8H8V8H-8z"];

pub fn map(Annotated { scene, annotations }: Annotated, on_touch: Callback<(Room, Touch)>) -> Html {
    let drawing =
        Drawing { chart: Chart::of(&scene), grid: scene.rules.grid().expect("it is a grid") };
    map::annotated(scene, drawing.view(&annotations), on_touch)
}

struct Drawing {
    chart: Chart,
    grid: Grid,
}

impl Drawing {
    fn view(&self, annotations: &Annotations) -> Html {
        let outlines =
            annotations.outlines.iter().enumerate().map(|(at, one)| self.outline(at, one));
        let pits = annotations.pits().iter().map(|room| (room, Glyph::Pit));
        let hazards = pits.chain(annotations.wumpus().map(|room| (room, Glyph::Wumpus)));
        let hazards = hazards.map(|(room, glyph)| self.hazard(room, glyph, annotations));
        let eyes = |room: Room| {
            let drawing =
                self.placed("", room, Glyph::Eyes.draw(Place { x: 0, y: 28, percent: 68 }, false));
            html! { <g key={room.index()}>{ drawing }</g> }
        };
        let badge = |(at, &room): (usize, &Room)| {
            let place = annotations.outlines.iter().position(|outline| outline.number == at + 1);
            let colour = place.map(|place| COLOURS[place % COLOURS.len()]);
            self.placed("tag", room, html! { <g class={colour}>{ tag(at + 1) }</g> })
        };
        let class = if annotations.imagined.is_some() { "imagined" } else { "located" };
        html! {
            <g class="annotations">
                <g>{ for outlines }</g>
                <g class="lairs">{ for annotations.lairs.iter().map(eyes) }</g>
                <g class="sketch">{ for annotations.sketch.iter().map(|&(room, pencil)| self.pencil(room, pencil)) }</g>
                { svg::path("danger", self.border(annotations.danger, OUTERMOST)) }
                // A new key lets an imagined cave appear afresh.
                { for [html! { <g key={class} {class}>{ for hazards }</g> }] }
                <g>{ for annotations.walls.iter().enumerate().map(badge) }</g>
            </g>
        }
    }

    fn placed(&self, class: &'static str, room: Room, drawing: Html) -> Html {
        let spot = self.chart.spot(room).expect("every room is on the chart");
        svg::placed(class, spot.translation(), drawing)
    }

    fn pencil(&self, room: Room, pencil: Pencil) -> Html {
        let supposed = |glyph: Glyph| glyph.draw(Place { x: 4, y: -2, percent: 90 }, true);
        let drawing = match pencil {
            Pencil::OneOf(group) => {
                let sign = svg::path("sign", GROUP_SIGNS[usize::from(group)].into());
                svg::placed("", format!("translate(34 {})", 24 * i32::from(group) - 24), sign)
            }
            Pencil::SupposedPit => supposed(Glyph::Pit),
            Pencil::SupposedSafe => supposed(Glyph::Safe),
        };
        self.placed("", room, drawing)
    }

    fn hazard(&self, room: Room, glyph: Glyph, annotations: &Annotations) -> Html {
        let is_fatal = annotations.culprit == Some(room);
        let (class, percent) = if is_fatal { ("fatal", 160) } else { ("", 120) };
        let drawing = glyph.draw(Place { x: 0, y: 4, percent }, false);
        self.placed(class, room, html! { <g>{ drawing }</g> })
    }

    fn outline(&self, at: usize, outline: &Outline) -> Html {
        let reach = OUTERMOST - SPACING * (at % COLOURS.len()) as i32;
        let mut wash = String::new();
        for spot in outline.rooms.iter().filter_map(|room| self.chart.spot(room)) {
            write!(wash, "M{} {}h100v100h-100z", spot.x - 50, spot.y - 50).ok();
        }
        html! {
            <g class={classes!("outline", COLOURS[at % COLOURS.len()])}>
                { svg::path("wash", wash) }
                { svg::path("edge", self.border(outline.rooms, reach)) }
                { svg::path("edge rival", self.border(outline.minus, reach - 2)) }
            </g>
        }
    }

    /// The edge of `rooms`, which runs `reach` from the centres of those along it.
    fn border(&self, rooms: RoomSet, reach: i32) -> String {
        let member = |room: Option<Room>| room.filter(|&room| rooms.contains(room));
        let mut path = String::new();
        for spot in rooms.iter().filter_map(|room| self.chart.spot(room)) {
            let is_edge = |side: &Direction| member(self.grid.step(spot.room, *side)).is_none();
            for side in Direction::ALL.into_iter().filter(is_edge) {
                for (command, along) in [('M', side.left()), ('L', side.right())] {
                    let length = match member(self.grid.step(spot.room, along)) {
                        None => reach,
                        Some(next) if member(self.grid.step(next, side)).is_none() => 50,
                        // The edge turns outwards here.
                        Some(_) => 100 - reach,
                    };
                    let ((out_x, out_y), (on_x, on_y)) = (unit(side), unit(along));
                    let (x, y) = (out_x * reach + on_x * length, out_y * reach + on_y * length);
                    write!(path, "{command}{} {}", spot.x + x, spot.y + y).ok();
                }
            }
        }
        path
    }
}

fn unit(direction: Direction) -> (i32, i32) {
    match direction {
        Direction::North => (0, -1),
        Direction::East => (1, 0),
        Direction::South => (0, 1),
        Direction::West => (-1, 0),
    }
}

fn tag(number: usize) -> Html {
    html! {
        <>
            <rect x="17" y="-49" width="32" height="29" rx="7" />
            { svg::text("", 33, -34, &number.to_string()) }
        </>
    }
}
