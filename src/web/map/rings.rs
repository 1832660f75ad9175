//! What points at rooms: the line of fire, a hint's clues, and each step of a proof.

use yew::prelude::*;

use super::chart::Chart;
use super::patches::Patches;
use super::rock::EXPLORED;
use crate::ui::scene::Overlays;
use crate::web::widgets::svg;
use crate::world::RoomSet;

const CORNERS: &str = "M-46-24v-22h22M24-46h22v22M46 24v22H24M-24 46h-22V24";

pub fn view(overlays: &Overlays, chart: &Chart) -> Html {
    let spotlight = &overlays.spotlight;
    let ring = |class, rooms| Patches::chambers(chart, rooms, EXPLORED).drawn(class);
    let mut numbered = RoomSet::EMPTY;
    let mut steps = Vec::new();
    for (number, &rooms) in (1..).zip(&spotlight.steps) {
        let mut badges = Vec::new();
        for spot in
            rooms.iter().filter_map(|room| chart.spot(room)).filter(|_| spotlight.steps.len() > 1)
        {
            // A room that is cited twice has its second number lower down.
            let y = if numbered.contains(spot.room) { -6 } else { -35 };
            let badge =
                html! { <><circle r="14" />{ svg::text("", 0, 0, &number.to_string()) }</> };
            badges.push(svg::placed(
                "badge",
                format!("translate({} {})", spot.x + 36, spot.y + y),
                badge,
            ));
        }
        numbered |= rooms;
        steps.push(html! { <g class="proof-step">{ ring("lit", rooms) }{ for badges }</g> });
    }
    let target = |room| {
        Some(svg::placed("", chart.spot(room)?.translation(), svg::path("target", CORNERS.into())))
    };
    html! {
            <>
                { ring("aimed", overlays.aimed) }
                { ring("lit", spotlight.lit) }
                // Each reply has its own group, so that a proof plays again.
    { for [html! { <g key={overlays.reply}>{ for steps }</g> }] }
                { for spotlight.target.iter().filter_map(target) }
            </>
        }
}
