//! Where each of a room's sprites sits in it, and what it is drawn as.

use yew::prelude::*;

use super::chart::Spot;
use super::glyphs::{Glyph, Place};
use crate::cave::Room;
use crate::text::Mark;
use crate::ui::scene::{Figure, Scene, Sprite};

pub struct Placed {
    pub sprite: Sprite,
    place: Place,
    /// Drawn over a warning that has its room to itself.
    ornament: Option<Glyph>,
}

/// Lays out the sprites of `room`, which make way for any odds written there.
pub fn arrange(scene: &Scene, room: Room, has_odds: bool) -> Vec<Placed> {
    let sprites: Vec<Sprite> =
        scene.sprites.iter().copied().filter(|sprite| sprite.room == room).collect();
    let Some((first, rest)) = sprites.split_first() else { return Vec::new() };
    let ornament = match first.figure {
        Figure::Sensed(Mark::Breeze) => Some(Glyph::Wind),
        Figure::Sensed(Mark::Stench) => Some(Glyph::Fumes),
        _ => None,
    };
    let is_picture = glyph(first.figure).is_picture();
    if has_odds {
        in_a_row(&sprites, 38, 45)
    } else if ornament.is_some() && rest.is_empty() {
        vec![Placed { sprite: *first, place: Place { x: 0, y: 16, percent: 72 }, ornament }]
    } else if is_picture && !rest.is_empty() {
        in_a_row(&[*first], -11, 88).into_iter().chain(in_a_row(rest, 20, 60)).collect()
    } else {
        in_a_row(&sprites, 0, if is_picture { 115 } else { 80 })
    }
}

/// At `percent` of their size, or smaller if they would not fit.
fn in_a_row(sprites: &[Sprite], y: i32, percent: i32) -> Vec<Placed> {
    let count = sprites.len() as i32;
    let percent = percent.min(190 / count);
    let place = |(at, &sprite): (i32, &Sprite)| {
        let x = (2 * at + 1 - count) * percent * 19 / 100;
        Placed { sprite, place: Place { x, y, percent }, ornament: None }
    };
    (0..).zip(sprites).map(place).collect()
}

fn glyph(figure: Figure) -> Glyph {
    match figure {
        Figure::Player(_) => Glyph::Lantern,
        Figure::Pit => Glyph::Pit,
        Figure::Wumpus => Glyph::Wumpus,
        Figure::DeadWumpus => Glyph::DeadWumpus,
        Figure::Bones => Glyph::Bones,
        Figure::Bats => Glyph::Bats,
        Figure::Gold => Glyph::Gold,
        Figure::Exit => Glyph::Exit,
        Figure::Sensed(Mark::Bats) => Glyph::Letter("R"),
        Figure::Sensed(mark) | Figure::Chalk(mark) => Glyph::of(mark),
    }
}

impl Placed {
    /// Whether it is a thing in the cave, rather than writing on the map.
    pub fn is_piece(&self) -> bool {
        !matches!(self.sprite.figure, Figure::Exit | Figure::Sensed(_) | Figure::Chalk(_))
    }

    /// Its drawing, about the centre of its room.
    pub fn view(&self) -> Html {
        let figure = self.sprite.figure;
        let is_chalk = matches!(figure, Figure::Chalk(_));
        html! {
            <>
                if let Some(ornament) = self.ornament {
                    { ornament.draw(Place { x: 0, y: -13, percent: 66 }, false) }
                }
                { glyph(figure).draw(self.place, is_chalk) }
                if let Figure::Player(Some(facing)) = figure {
                    <path class="facing" d="M-8-41 0-50 8-41"
                        transform={format!("rotate({})", facing as i32 * 90)} />
                }
            </>
        }
    }

    /// Its drawing on the whole map. The element lasts as long as the sprite does.
    pub fn view_at(&self, spot: Spot) -> Html {
        html! { <g key={self.sprite.key()} transform={spot.translation()}>{ self.view() }</g> }
    }
}
