//! The player: a lantern, and the light that it throws.

use yew::prelude::*;

use super::chart::{Chart, Spot};
use super::glyphs::{Glyph, Place};
use super::hosts;
use crate::ui::scene::{Figure, Scene};
use crate::web::widgets::svg;
use crate::world::Direction;

const POINTER: &str = "M-8-25 0-35 8-25z";

pub fn view(scene: &Scene, chart: &Chart) -> Option<Html> {
    scene.sprites.iter().find_map(|sprite| match sprite.figure {
        Figure::Player(facing) => Some(lamp(chart.spot(sprite.room)?, facing, "light")),
        _ => None,
    })
}

pub fn lamp(spot: Spot, facing: Option<Direction>, class: &'static str) -> Html {
    html! {
        <g id={hosts::LAMP} transform={spot.translation()}>
            <g {class}>
                <circle class="glow" r="130" />
                <circle class="disc" cy="-8" r="24" />
                { Glyph::Lantern.draw(Place { x: 0, y: -5, percent: 85 }, false) }
                if let Some(facing) = facing {
                    { svg::placed("", format!("translate(0 -8)rotate({})", facing as i32 * 90), svg::path("facing", POINTER.into())) }
                }
            </g>
        </g>
    }
}
