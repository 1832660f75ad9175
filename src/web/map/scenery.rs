//! The drawing under the cells: rock, lamplight, routes and the edges of the cave.

use std::fmt::Write;

use yew::prelude::*;

use super::cells;
use super::chart::{Bounds, Chart, MARGIN, ROOM, Spot};
use super::patches::Patches;
use super::rock::{EXPLORED, GUESSED};
use crate::cave::Grid;
use crate::ui::scene::{Leg, Scene};
use crate::web::widgets::svg;

/// How far the lamp shines.
const LAMPLIGHT: i32 = 190;

pub fn view(scene: &Scene, chart: &Chart) -> Html {
    let (map, overlays) = (scene.rules.map(), &scene.overlays);
    let explored = Patches::floor(chart, scene.visited, &|_| true);
    let lamp = scene.lamp.and_then(|room| chart.spot(room));
    let (lamp_x, lamp_y) = lamp.map_or((-9999, -9999), |spot| (spot.x, spot.y));
    let is_lamplit = |spot: Spot| (spot.x - lamp_x).abs().max((spot.y - lamp_y).abs()) < LAMPLIGHT;
    let (cx, cy) = (lamp_x.to_string(), lamp_y.to_string());
    let unexplored = if scene.revealed {
        let whole = Patches::floor(chart, map.rooms(), &|_| true);
        let class = if scene.visited.is_empty() { "" } else { "flood" };
        html! { <g {class}>{ whole.drawn("wall") }{ whole.drawn("floor") }</g> }
    } else {
        let frontier = Patches::chambers(chart, scene.frontier, GUESSED);
        html! { <g>{ uncharted(scene, chart) }{ frontier.drawn("frontier") }</g> }
    };
    let layers = [
        unexplored,
        if chart.is_dense() { Html::default() } else { explored.drawn("hachures") },
        explored.drawn("wall"),
        explored.drawn("floor"),
        svg::path("lamplit", Patches::floor(chart, scene.visited, &is_lamplit).joined()),
        Patches::chambers(chart, overlays.aimed, GUESSED).drawn("aimed"),
        Patches::chambers(chart, overlays.lit, EXPLORED + 8).drawn("lit"),
        svg::path("trail", lines(chart, &overlays.trail)),
        svg::path("flight", arcs(chart, &overlays.flights)),
        svg::path("arrow", lines(chart, &overlays.arrow)),
        cells::ghosts(scene, chart),
    ];
    let Bounds { left, top, width, height } = chart.bounds;
    // Near the paper's edge the halo shrinks, so that it is never cut off.
    let halo = [lamp_x - left, left + width - lamp_x, lamp_y - top, top + height - lamp_y]
        .into_iter()
        .fold(LAMPLIGHT, i32::min)
        .max(0);
    html! {
        <>
            <radialGradient id="lamplight" gradientUnits="userSpaceOnUse" cx={cx} cy={cy} r={LAMPLIGHT.to_string()}>
                { for ["0", ".25", "1"].map(|offset| html! { <stop {offset} /> }) }
            </radialGradient>
            <radialGradient id="halo" href="#lamplight" r={halo.to_string()} />
            <linearGradient id="fade" gradientUnits="userSpaceOnUse" x1="0" x2={MARGIN.to_string()}>
                { for ["0", ".3", ".9", "1"].map(|offset| html! { <stop {offset} /> }) }
            </linearGradient>
            <svg x={left.to_string()} y={top.to_string()} width={width.to_string()} height={height.to_string()}
                viewBox={chart.bounds.view_box()}>
                { svg::path("glow", format!("M{} {}h{side}v{side}h-{side}z", lamp_x - halo, lamp_y - halo, side = 2 * halo)) }
                { for layers }
            </svg>
            { scene.rules.grid().map(|grid| edges(scene, chart, grid)) }
        </>
    }
}

/// A survey point for each room not yet reached and, where they are not a plain grid, the tunnels.
fn uncharted(scene: &Scene, chart: &Chart) -> Html {
    let far = scene.rules.map().rooms() - scene.visited - scene.frontier;
    if scene.rules.grid().is_none() {
        let all: Vec<Leg> =
            chart.tunnels.iter().map(|(from, to)| Leg { from: from.room, to: to.room }).collect();
        return html! { <>{ svg::path("plan", lines(chart, &all)) }{ Patches::chambers(chart, far, GUESSED).drawn("far") }</> };
    }
    let mut points = Patches::new(chart);
    for &spot in chart
        .spots
        .iter()
        .filter(|spot| far.contains(spot.room) && !spot.ghost && scene.overlays.odds.is_none())
    {
        write!(points.at(spot), "M{} {}h8m-4-4v8", spot.x - 4, spot.y).ok();
    }
    points.drawn("station")
}

/// A line for each leg: along its tunnel, at both edges if it wraps, or else straight across.
fn lines(chart: &Chart, legs: &[Leg]) -> String {
    let mut path = String::new();
    for &Leg { from, to } in legs {
        let joins = |(a, b): &&(Spot, Spot)| {
            (a.room, b.room) == (from, to) || (a.room, b.room) == (to, from)
        };
        let mut tunnels: Vec<(Spot, Spot)> = chart.tunnels.iter().filter(joins).copied().collect();
        if tunnels.is_empty() {
            tunnels.extend(chart.spot(from).zip(chart.spot(to)));
        }
        for (a, b) in tunnels {
            // It stops short of each centre, which the glyphs need.
            let (dx, dy) = (b.x - a.x, b.y - a.y);
            let length = (dx * dx + dy * dy).isqrt().max(1);
            let (x, y) = (dx * 28 / length, dy * 28 / length);
            write!(path, "M{} {}L{} {}", a.x + x, a.y + y, b.x - x, b.y - y).ok();
        }
    }
    path
}

fn arcs(chart: &Chart, legs: &[Leg]) -> String {
    let mut path = String::new();
    for (a, b) in legs.iter().filter_map(|&Leg { from, to }| chart.spot(from).zip(chart.spot(to))) {
        let (x, y) = ((a.x + b.x) / 2 + (b.y - a.y) / 4, (a.y + b.y) / 2 - (b.x - a.x) / 4);
        write!(path, "M{} {}Q{x} {y} {} {}", a.x, a.y, b.x, b.y).ok();
    }
    path
}

/// The wall round a grid or the fading seam where it wraps, and the names of its rows and columns.
fn edges(scene: &Scene, chart: &Chart, grid: Grid) -> Html {
    let (width, height) = (i32::from(grid.width()) * ROOM, i32::from(grid.height()) * ROOM);
    let mut parts = Vec::new();
    if grid.wraps() {
        let sides = [
            (width, 0, 0, height),
            (width, height, 90, width),
            (0, height, 180, height),
            (0, 0, 270, width),
        ];
        parts.extend(sides.map(|(x, y, turn, length)| {
            let d = format!("M0 -{MARGIN}h{}v{}H0z", MARGIN + 6, length + 2 * MARGIN);
            html! { <path class="fade" transform={format!("translate({x} {y})rotate({turn})")} {d} /> }
        }));
        parts.push(svg::path("seam", format!("M0 0H{width}V{height}H0z")));
    } else {
        let frame = format!("M-4-4H{}V{}H-4z", width + 4, height + 4);
        parts.extend([svg::path("hachures", frame.clone()), svg::path("boundary", frame)]);
    }
    let inset = chart.bounds.left + 14;
    // The textbook counts from the bottom left.
    let columns_at = if grid.wraps() { inset } else { height - inset };
    let names = |spot: &Spot| scene.rules.axis_names(spot.room);
    parts.extend(
        chart.rows[0].iter().map(|spot| svg::text("axis", spot.x, columns_at, &names(spot)[0])),
    );
    parts.extend(
        chart.rows.iter().map(|row| svg::text("axis", inset, row[0].y, &names(&row[0])[1])),
    );
    parts.into_iter().collect()
}
