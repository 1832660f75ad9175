//! The odds, written in the rooms.

use yew::prelude::*;

use super::Sheet;
use super::glyphs::{self, Glyph};
use crate::cave::Room;
use crate::infer::Odds;
use crate::text::prose::percent;

/// A chance that is spelled out even far from the known rooms.
const NOTABLE: f64 = 0.25;

/// A sign for what is certain and a figure for what is not, so that the two never look alike.
pub fn drawn(sheet: &Sheet, odds: &Odds, room: Room) -> Option<Html> {
    let wumpus = if sheet.survey.screamed { 0.0 } else { odds.wumpus(room) };
    let hazards =
        [(Glyph::Pit, odds.pit(room)), (Glyph::Wumpus, wumpus), (Glyph::Bats, odds.bats(room))];
    let hazards: Vec<(Glyph, f64)> = hazards.into_iter().filter(|hazard| hazard.1 > 0.0).collect();
    let line = |(at, &(glyph, chance)): (i32, &(Glyph, f64))| {
        let y = 26 * at - 13 * (hazards.len() as i32 - 1);
        html! { <>{ glyph.draw(-21, y, 40, false) }{ glyphs::text("chance", 11, y, &percent(chance)) }</> }
    };
    // Far from the known rooms the odds are much alike, and one quiet figure is enough.
    let near = sheet.survey.frontier().contains(room) || sheet.selected == Some(room);
    let notable = near || hazards.iter().any(|hazard| hazard.1 >= NOTABLE);
    let marks = match hazards.iter().find(|hazard| hazard.1 == 1.0) {
        Some((glyph, _)) => glyph.draw(0, 0, 100, false),
        None if hazards.is_empty() => Glyph::Safe.draw(0, 0, 70, false),
        None if !notable && sheet.rules().grid().is_none() => return None,
        None if !notable => {
            return Some(glyphs::text("chance distant", 0, 0, &percent(odds.death(room))));
        }
        None => (0..).zip(&hazards).map(line).collect(),
    };
    let tint = format!("{}%", (odds.death(room).sqrt() * 34.0) as u8);
    Some(html! { <g class="odds"><circle r="34" fill-opacity={tint} />{ marks }</g> })
}
