//! Lines from room to room: the trail, the bats' flights and the arrow's trace.

use std::fmt::Write;

use yew::prelude::*;

use super::chart::{Chart, Spot};
use crate::ui::scene::{Leg, Overlays};
use crate::web::widgets::svg;

/// A line stops this short of each centre, which the glyphs need.
const CLEARANCE: i32 = 37;

pub fn view(overlays: &Overlays, chart: &Chart) -> Html {
    let arrow = overlays.arrow_shown();
    let last_stretch = arrow.last().and_then(|&leg| chart.stretches(leg).pop());
    Html::from_iter([
        svg::path("trail", lines(chart, &overlays.trail)),
        svg::path("flight", arcs(chart, &overlays.flights)),
        svg::path("trace", lines(chart, &arrow) + &last_stretch.map(arrowhead).unwrap_or_default()),
    ])
}

/// The part of the way from one centre to the next that is kept clear.
fn clearance((from, to): (Spot, Spot)) -> (i32, i32) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = (dx * dx + dy * dy).isqrt().max(1);
    (dx * CLEARANCE / length, dy * CLEARANCE / length)
}

pub fn lines(chart: &Chart, legs: &[Leg]) -> String {
    let mut path = String::new();
    for (from, to) in legs.iter().flat_map(|&leg| chart.stretches(leg)) {
        let (x, y) = clearance((from, to));
        write!(path, "M{} {}L{} {}", from.x + x, from.y + y, to.x - x, to.y - y).ok();
    }
    path
}

fn arrowhead((from, to): (Spot, Spot)) -> String {
    let (x, y) = clearance((from, to));
    let barb = |side: i32| {
        format!("M{} {}l{} {}", to.x - x, to.y - y, (side * y - x) / 4, (-side * x - y) / 4)
    };
    barb(1) + &barb(-1)
}

fn arcs(chart: &Chart, legs: &[Leg]) -> String {
    let mut path = String::new();
    for (a, b) in legs.iter().filter_map(|&Leg { from, to }| chart.spot(from).zip(chart.spot(to))) {
        let (x, y) = ((a.x + b.x) / 2 + (b.y - a.y) / 4, (a.y + b.y) / 2 - (b.x - a.x) / 4);
        write!(path, "M{} {}Q{x} {y} {} {}", a.x, a.y, b.x, b.y).ok();
    }
    path
}
