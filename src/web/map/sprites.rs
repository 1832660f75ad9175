//! Where each of a room's sprites sits in it, and what it is drawn as.

use yew::prelude::*;

use super::glyphs::{Glyph, Place};
use crate::ui::scene::{Figure, Sprite};
use crate::world::Mark;

/// One room's sprites, which make way for the lamp and for any odds that are written there.
pub fn view(sprites: &[Sprite], has_odds: bool) -> Html {
    let has_lamp = sprites.iter().any(|sprite| matches!(sprite.figure, Figure::Player(_)));
    let mut drawn = sprites.to_vec();
    // A calm room says so only if it has nothing else to show.
    drawn.retain(|sprite| match sprite.figure {
        Figure::Player(_) => false,
        Figure::Sensed(Mark::Empty) => sprites.len() == 1,
        _ => true,
    });
    let Some((first, rest)) = drawn.split_first() else { return Html::default() };
    let parts = if first.figure == Figure::Plank {
        // The lamp stands on it.
        in_a_row(&[*first], 2, 175)
    } else if has_lamp {
        beside_lamp(&drawn)
    } else if has_odds {
        in_a_row(&drawn, 36, 45)
    } else if drawn.len() <= 2 && drawn.iter().all(|sprite| ornament(sprite.figure).is_some()) {
        under_ornaments(&drawn)
    } else if !glyph(first.figure).is_picture() {
        in_a_row(&drawn, 0, 80)
    } else if rest.is_empty() {
        in_a_row(&drawn, 2, 130)
    } else {
        [in_a_row(&[*first], -6, 105), in_a_row(rest, 29, 58)].concat()
    };
    parts.into_iter().collect()
}

/// For a chalk cave, whose columns have letters already.
pub fn without_letters(sprites: &[Sprite]) -> Html {
    let has_lamp = sprites.iter().any(|sprite| matches!(sprite.figure, Figure::Player(_)));
    let mut drawn = sprites.to_vec();
    drawn
        .retain(|sprite| !matches!(sprite.figure, Figure::Player(_) | Figure::Sensed(Mark::Empty)));
    if drawn.iter().any(|sprite| ornament(sprite.figure).is_none()) {
        // A plank, a hazard or a mark says more than any sense there.
        let mut shown = sprites.to_vec();
        shown.retain(|sprite| {
            ornament(sprite.figure).is_none() && sprite.figure != Figure::Sensed(Mark::Empty)
        });
        return view(&shown, false);
    }
    let count = drawn.len() as i32;
    let (y, percent) = if has_lamp { (30, 60) } else { (4, 140 - 25 * count) };
    let draw = |(at, &sprite): (i32, &Sprite)| {
        let place = Place { x: (2 * at + 1 - count) * percent / 5, y, percent };
        Some(keyed(sprite, ornament(sprite.figure)?.draw(place, false)))
    };
    (0..).zip(&drawn).filter_map(draw).collect()
}

/// At `percent` of their size, or smaller if they would not fit.
fn in_a_row(sprites: &[Sprite], y: i32, percent: i32) -> Vec<Html> {
    let count = sprites.len() as i32;
    let percent = percent.min(200 / count);
    let draw = |(at, &sprite): (i32, &Sprite)| {
        let place = Place { x: (2 * at + 1 - count) * percent / 5, y, percent };
        keyed(sprite, glyph(sprite.figure).draw(place, matches!(sprite.figure, Figure::Marked(_))))
    };
    (0..).zip(sprites).map(draw).collect()
}

/// Along the foot of the room. A letter that is alone there keeps its picture.
fn beside_lamp(sprites: &[Sprite]) -> Vec<Html> {
    const FOOT: i32 = 31;
    if let [sprite] = *sprites
        && let Some(picture) = ornament(sprite.figure)
    {
        let picture = picture.draw(Place { x: -19, y: FOOT - 3, percent: 55 }, false);
        let letter = glyph(sprite.figure).draw(Place { x: 19, y: FOOT - 3, percent: 62 }, false);
        return vec![keyed(sprite, html! { <>{ picture }{ letter }</> })];
    }
    in_a_row(sprites, FOOT, 62)
}

/// Each letter below the picture of what it stands for.
fn under_ornaments(sprites: &[Sprite]) -> Vec<Html> {
    let count = sprites.len() as i32;
    let draw = |(at, &sprite): (i32, &Sprite)| {
        let (x, percent) = ((2 * at + 1 - count) * 18, 120 - 24 * count);
        let picture =
            ornament(sprite.figure).map(|glyph| glyph.draw(Place { x, y: -8, percent }, false));
        let letter = glyph(sprite.figure).draw(Place { x, y: 25, percent: 62 }, false);
        keyed(sprite, html! { <>{ picture }{ letter }</> })
    };
    (0..).zip(sprites).map(draw).collect()
}

fn keyed(sprite: Sprite, drawing: Html) -> Html {
    html! { <g key={sprite.key()}>{ drawing }</g> }
}

fn ornament(figure: Figure) -> Option<Glyph> {
    match figure {
        Figure::Sensed(Mark::Breeze) => Some(Glyph::Wind),
        Figure::Gale => Some(Glyph::Gale),
        Figure::Sensed(Mark::Stench) => Some(Glyph::Fumes),
        Figure::Exit => Some(Glyph::Ladder),
        _ => None,
    }
}

fn glyph(figure: Figure) -> Glyph {
    match figure {
        Figure::Player(_) => Glyph::Lantern,
        Figure::Pit => Glyph::Pit,
        Figure::Plank => Glyph::Plank,
        Figure::Gale => Glyph::Letter("G"),
        Figure::Wumpus => Glyph::Wumpus,
        Figure::DeadWumpus => Glyph::DeadWumpus,
        Figure::Bones => Glyph::Bones,
        Figure::Bats => Glyph::Bats,
        Figure::Gold => Glyph::Gold,
        Figure::Exit => Glyph::Letter("X"),
        Figure::Sensed(Mark::Bats) => Glyph::Letter("R"),
        Figure::Sensed(mark) | Figure::Marked(mark) => Glyph::of(mark),
    }
}
