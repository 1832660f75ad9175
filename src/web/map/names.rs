//! The rooms' names, which lie over everything else so that they can always be read.

use yew::prelude::*;

use super::chart::Chart;
use crate::ui::scene::Scene;
use crate::web::widgets::svg;
use crate::world::RoomSet;

pub fn view(scene: &Scene, chart: &Chart) -> Html {
    let occupied =
        scene.overlays.covered | scene.sprites.iter().map(|sprite| sprite.room).collect();
    let named = named_rooms(scene, chart);
    let mut names = Vec::new();
    for spot in chart.rows.iter().flatten().filter(|spot| named.contains(spot.room)) {
        let name = scene.rules.room_name(spot.room);
        names.push(if occupied.contains(spot.room) || scene.odds_in(spot.room).is_some() {
            svg::text("name corner", spot.x - 28, spot.y - 39, &name)
        } else {
            svg::text("name", spot.x, spot.y, &name)
        });
    }
    names.into_iter().collect()
}

/// Where neither axes nor a walk tell which room is which, all show their names.
fn named_rooms(scene: &Scene, chart: &Chart) -> RoomSet {
    if !scene.rules.has_compass() || scene.lamp.is_none() && !chart.has_axes {
        scene.rules.map().rooms()
    } else {
        scene.named_rooms()
    }
}
