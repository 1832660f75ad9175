//! The rim of a grid: the fade where it wraps, and the names of its rows and columns.

use yew::prelude::*;

use super::chart::{Chart, ROOM, Spot};
use crate::ui::scene::Scene;
use crate::web::widgets::svg;
use crate::world::Family;

pub fn view(scene: &Scene, chart: &Chart) -> Html {
    let Some(grid) = scene.rules.grid() else { return Html::default() };
    let (width, height) = (i32::from(grid.width()) * ROOM, i32::from(grid.height()) * ROOM);
    let margin = -chart.bounds.left;
    let mut parts = Vec::new();
    if grid.wraps() {
        // It overlaps the cut edge of the drawing, which would otherwise show as a hairline.
        let reach = margin + 2;
        let sides = [
            (width, 0, 0, height),
            (width, height, 90, width),
            (0, height, 180, height),
            (0, 0, 270, width),
        ];
        parts.extend(sides.map(|(x, y, turn, length)| {
            let d = format!("M0 -{reach}h{reach}v{}H0z", length + 2 * reach);
            svg::placed("", format!("translate({x} {y})rotate({turn})"), svg::path("fade", d))
        }));
    }
    if chart.has_axes {
        let inset = -margin / 2;
        // The textbook counts from the bottom left.
        let columns_at =
            if scene.rules.family() == Family::Textbook { height - inset } else { inset };
        let names = |spot: &Spot| scene.rules.axis_names(spot.room);
        parts.extend(
            chart.rows[0].iter().map(|spot| svg::text("axis", spot.x, columns_at, &names(spot)[0])),
        );
        parts.extend(
            chart.rows.iter().map(|row| svg::text("axis", inset, row[0].y, &names(&row[0])[1])),
        );
    }
    parts.into_iter().collect()
}
