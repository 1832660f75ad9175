//! The drawing under everything else: rock, floors and their tints. Most steps leave it as it was.

use yew::prelude::*;

use super::chart::Chart;
use super::patches::Patches;
use super::rock::{self, EXPLORED, GUESSED};
use super::routes;
use crate::ui::scene::{Figure, Leg, Scene};
use crate::web::widgets::svg;
use crate::world::{Mark, Room, RoomSet, Rules};

/// All that the drawing depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Terrain {
    rules: Rules,
    centre: Option<Room>,
    floored: RoomSet,
    frontier: RoomSet,
    revealed: bool,
    breezy: RoomSet,
    smelly: RoomSet,
}

impl Terrain {
    pub fn of(scene: &Scene) -> Self {
        let marked = |mark| {
            scene.rooms_with(Figure::Sensed(mark))
                | scene.rooms_with(Figure::Marked(mark)) & scene.visited
        };
        Self {
            rules: scene.rules,
            centre: scene.centre,
            floored: scene.floored(),
            frontier: scene.frontier,
            revealed: scene.revealed,
            breezy: (marked(Mark::Breeze) | scene.rooms_with(Figure::Gale)) - scene.overlays.faded,
            smelly: marked(Mark::Stench),
        }
    }

    pub fn view(self, chart: &Chart) -> Html {
        let floor = Patches::floor(chart, self.floored);
        Html::from_iter([
            self.unexplored(chart),
            floor.drawn("wall"),
            floor.drawn("floor"),
            self.tints(chart),
            Patches::of(chart, self.floored, &rock::pebbles).drawn("pebbles"),
        ])
    }

    fn unexplored(self, chart: &Chart) -> Html {
        let unseen = self.rules.map().rooms() - self.floored;
        let dashed = if self.revealed { RoomSet::EMPTY } else { self.frontier };
        // Tunnels that are no plain grid have to be shown.
        let mut plan = Vec::new();
        if self.rules.grid().is_none() {
            plan.extend(
                chart.tunnels.iter().map(|(from, to)| Leg { from: from.room, to: to.room }),
            );
        }
        Html::from_iter([
            svg::path("plan", routes::lines(chart, &plan)),
            Patches::chambers(chart, unseen - dashed, GUESSED)
                .drawn(if self.revealed || !plan.is_empty() { "unseen-room" } else { "far" }),
            Patches::chambers(chart, dashed, GUESSED).drawn("frontier"),
        ])
    }

    fn tints(self, chart: &Chart) -> Html {
        let mut tints = Vec::new();
        for &spot in &chart.spots {
            let class = match (self.breezy.contains(spot.room), self.smelly.contains(spot.room)) {
                (true, true) => "tint both",
                (true, false) => "tint breezy",
                (false, true) => "tint smelly",
                (false, false) => continue,
            };
            let mut outline = String::new();
            rock::chamber(&mut outline, spot, EXPLORED);
            tints.push(svg::path(class, outline));
        }
        tints.into_iter().collect()
    }
}
