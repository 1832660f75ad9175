//! The odds, written in the rooms.

use yew::prelude::*;

use super::chart::Spot;
use super::glyphs::{Glyph, Place};
use crate::reason::infer::Chances;
use crate::ui::scene::Scene;
use crate::web::widgets::svg;
use crate::words::prose::percent;
use crate::world::Room;

/// A chance that is spelled out even far from the known rooms.
const NOTABLE: f64 = 0.25;

#[derive(Clone, Copy)]
struct Threat {
    glyph: Glyph,
    chance: f64,
}

/// One room's odds, as they are drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct RoomOdds {
    /// That of the wumpus is 0 once it is dead.
    chances: Chances,
    is_near: bool,
}

impl RoomOdds {
    pub fn of(scene: &Scene, room: Room) -> Option<Self> {
        let mut chances = scene.odds_in(room)?;
        if !scene.wumpus_threatens() {
            chances.wumpus = 0.0;
        }
        let is_near = scene.frontier.contains(room) || scene.overlays.selected == Some(room);
        Some(Self { chances, is_near })
    }

    /// A sign for what is certain and a figure for what is not, so that the two never look alike.
    pub fn view(self, spot: Spot) -> Option<Html> {
        let Chances { pit, wumpus, bats, death, .. } = self.chances;
        let mut threats = vec![
            Threat { glyph: Glyph::Pit, chance: pit },
            Threat { glyph: Glyph::Wumpus, chance: wumpus },
            Threat { glyph: Glyph::Bats, chance: bats },
        ];
        threats.retain(|threat| threat.chance > 0.0);
        let marks = if let Some(certain) = threats.iter().find(|threat| threat.chance == 1.0) {
            certain.glyph.draw(Place { x: 0, y: 0, percent: 100 }, false)
        } else if threats.is_empty() {
            Glyph::Safe.draw(Place { x: 0, y: 0, percent: 70 }, false)
        } else if self.is_near || threats.iter().any(|threat| threat.chance >= NOTABLE) {
            listed(&threats)
        } else {
            // Far from the known rooms the odds are much alike, and one quiet figure is enough.
            // Yob's rooms have their numbers there instead.
            return spot.is_in_grid.then(|| svg::text("chance distant", 0, 0, &percent(death)));
        };
        let tint = format!("{}%", (death.sqrt() * 34.0) as u8);
        Some(html! { <g class="odds"><circle r="34" fill-opacity={tint} />{ marks }</g> })
    }
}

fn listed(threats: &[Threat]) -> Html {
    let line = |(at, threat): (i32, &Threat)| {
        let y = 26 * at - 13 * (threats.len() as i32 - 1);
        let sign = threat.glyph.draw(Place { x: -21, y, percent: 40 }, false);
        html! { <>{ sign }{ svg::text("chance", 11, y, &percent(threat.chance)) }</> }
    };
    (0..).zip(threats).map(line).collect()
}
