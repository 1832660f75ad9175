//! What moves. `styles/motion.css` moves it.

use std::fmt::Write;

use yew::prelude::*;

use crate::ui::motion::{Climax, Motion, Staging};
use crate::web::map::{self, Chart, Glyph, Place};
use crate::web::widgets::svg;
use crate::world::RoomSet;

pub const ARROW_ID: &str = "arrow";
pub const HAUL_ID: &str = "haul";
/// They circle the room, since a wind from one side would seem to point at the pit.
const GUSTS: &str = "M0-48A50 50 0 0 1 34 30M42 24A50 50 0 0 1-43 14M-42 24A50 50 0 0 1 9-44";
const FUMES: &str = "M-30 30q-14-18 0-36t0-40M0 40q-14-20 0-42t0-50M30 30q-14-18 0-36t0-40";
const SPARKS: &str =
    "M0-34v-16M24-24l11-11M34 0h16M24 24l11 11M0 34v16M-24 24l-11 11M-34 0h-16M-24-24l-11-11";
/// The upper jaw. The lower is the same turned round, and their teeth interlock.
const TEETH: &str = "M-9 26q1 22 8 36 6-14 8-36 1 26 8 42 6-16 8-42 1 20 8 33 6-13 8-33 1 19 7 31 6-12 8-31 \
    1 19 8 31 6-12 8-31 1 26 8 42 6-16 8-42 1 22 8 36 6-14 8-36z";
const GUM: &str =
    "M-10-50h120v80l-8 4q-8-9-16 0-8-9-16 0-8-9-16 0-8-9-15 0-8-9-16 0-8-9-16 0-8-9-17 0z";

/// Rock that hides each wave of rooms until its turn.
pub fn veils(motion: &Motion, chart: &Chart) -> Html {
    let veil = |rooms: &RoomSet| {
        let mut squares = String::new();
        for spot in chart.spots.iter().filter(|spot| rooms.contains(spot.room)) {
            write!(squares, "M{} {}h102v102h-102z", spot.x - 51, spot.y - 51).ok();
        }
        svg::path("veil", squares)
    };
    html! {
        <>
            <g class="opening">{ for motion.opened.iter().map(veil) }</g>
            <g class="struck">{ for motion.haul.first().map(|&lair| veil(&RoomSet::of(lair))) }</g>
            <g class="revealing">{ for motion.revealed.iter().map(veil) }</g>
        </>
    }
}

/// What happens in and around the player's room.
pub fn effects(staging: &Staging, chart: &Chart) -> Option<Html> {
    let (motion, spot) = (&staging.motion, chart.spot(staging.at)?);
    let mut parts = Vec::new();
    if motion.breeze {
        parts.push(svg::path("gust", GUSTS.into()));
    }
    if motion.stench {
        parts.push(svg::path("fume", FUMES.into()));
    }
    match motion.climax {
        Some(Climax::Gold | Climax::Daylight) => parts.push(svg::path("sparks", SPARKS.into())),
        Some(Climax::Fall) => parts.push(html! { <circle class="iris" r="900" /> }),
        _ => {}
    }
    // The map has no lamp for one who has died, so the ending brings its own.
    let last_light =
        if motion.climax == Some(Climax::Fall) { "light falling" } else { "light snuffed" };
    Some(html! {
        <>
            if motion.is_fatal {
                { map::lamp(spot, None, last_light) }
            }
            <g transform={spot.translation()}>{ for parts }</g>
            if let Some(lair) = motion.haul.first().and_then(|&lair| chart.spot(lair)) {
                <g transform={lair.translation()}><circle class="dawn" r="90" />{ svg::path("sparks", SPARKS.into()) }</g>
                <g transform={spot.translation()}>{ svg::path("sparks homecoming", SPARKS.into()) }</g>
                <g id={HAUL_ID}>{ Glyph::Gold.draw(Place { x: 0, y: 24, percent: 120 }, false) }</g>
            }
            if !motion.arrow.is_empty() {
                <g id={ARROW_ID}>{ Glyph::Arrow.draw(Place { x: 0, y: 0, percent: 150 }, false) }</g>
            }
        </>
    })
}

/// What fills the whole frame for a moment, however the map is panned.
pub fn curtain(motion: &Motion) -> Html {
    let bat = |(x, y, percent)| Glyph::Bats.draw(Place { x, y, percent }, false);
    match motion.climax {
        Some(Climax::Jaws) => {
            let jaw = |class| {
                html! {
                    <g {class}>
                        { svg::path("teeth", TEETH.into()) }
                        { svg::path("gum", GUM.into()) }
                    </g>
                }
            };
            html! { <><g transform="rotate(180 50 50)">{ jaw("jaw") }</g>{ jaw("jaw") }</> }
        }
        Some(Climax::Bats) => {
            let flock = [
                (20, 30, 50),
                (55, 15, 35),
                (45, 55, 70),
                (80, 45, 45),
                (25, 80, 40),
                (70, 85, 55),
            ];
            html! { <g class="flock">{ for flock.map(bat) }</g> }
        }
        Some(Climax::Daylight) => html! {
            <>
                <linearGradient id="daylight" x2="0" y2="1"><stop /><stop offset="1" /></linearGradient>
                { svg::path("daylight", "M40-5h20l45 110H-5zM46-5h8l22 110H24z".into()) }
            </>
        },
        Some(Climax::Scream | Climax::Slip) => svg::path("scream", "M0 0h100v100H0z".into()),
        _ => Html::default(),
    }
}
