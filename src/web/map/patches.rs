//! Drawings that are cut into patches of a few rooms. A browser redraws the whole of any path that
//! changes or lies under a change, and one path for a large cave takes it a third of a second.

use yew::prelude::*;

use super::chart::{Bounds, Chart, ROOM, Spot};
use super::rock;
use crate::world::RoomSet;

const SIDE: i32 = 2 * ROOM;

pub struct Patches<'a> {
    chart: &'a Chart,
    paths: Vec<String>,
}

impl<'a> Patches<'a> {
    fn new(chart: &'a Chart) -> Self {
        let Bounds { width, height, .. } = chart.bounds;
        Self {
            chart,
            paths: vec![String::new(); ((width / SIDE + 1) * (height / SIDE + 1)) as usize],
        }
    }

    /// The path that `spot` belongs to.
    fn at(&mut self, spot: Spot) -> &mut String {
        let Bounds { left, top, width, .. } = self.chart.bounds;
        &mut self.paths
            [((spot.y - top) / SIDE * (width / SIDE + 1) + (spot.x - left) / SIDE) as usize]
    }

    /// Whatever `draw` adds for each of these rooms.
    pub fn of(chart: &'a Chart, rooms: RoomSet, draw: &dyn Fn(&mut String, Spot)) -> Self {
        let mut patches = Self::new(chart);
        for &spot in chart.spots.iter().filter(|spot| rooms.contains(spot.room)) {
            draw(patches.at(spot), spot);
        }
        patches
    }

    pub fn chambers(chart: &'a Chart, rooms: RoomSet, radius: i32) -> Self {
        Self::of(chart, rooms, &|path, spot| rock::chamber(path, spot, radius))
    }

    /// These rooms and the tunnels that leave them.
    pub fn floor(chart: &'a Chart, rooms: RoomSet) -> Self {
        let mut patches = Self::chambers(chart, rooms, rock::EXPLORED);
        for &(from, to) in &chart.tunnels {
            let open = [rooms.contains(from.room), rooms.contains(to.room)];
            if open != [false; 2] {
                rock::tunnel(patches.at(from), (from, to), open);
            }
        }
        patches
    }

    pub fn drawn(&self, class: &'static str) -> Html {
        let patch = |(at, d): (usize, &String)| html! { <path key={at} {class} d={d.clone()} /> };
        self.paths.iter().enumerate().filter(|patch| !patch.1.is_empty()).map(patch).collect()
    }
}
