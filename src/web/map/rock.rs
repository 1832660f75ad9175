//! The outlines of chambers and tunnels. They depend on a room's name alone, never on what it hides.

use std::fmt::Write;

use super::chart::Spot;
use super::polar::towards;
use crate::world::Dice;

/// The least radius of a chamber that has been seen, and of one that has not.
pub const EXPLORED: i32 = 40;
pub const GUESSED: i32 = 35;
/// The percentage of that radius at each step of a quarter turn, which fills a cell's corners.
const SQUARING: [i32; 5] = [100, 104, 118, 118, 104];

/// Every outline runs clockwise, so that overlapping ones fill as one floor.
fn outline(path: &mut String, points: impl Iterator<Item = (i32, i32)>) {
    path.push('M');
    for (x, y) in points {
        write!(path, "{x} {y} ").ok();
    }
    path.push('Z');
}

pub fn chamber(path: &mut String, spot: Spot, radius: i32) {
    let mut dice = Dice::new(spot.room.0.into());
    let bulges = [(); 5].map(|()| dice.roll(7) as i32);
    let squaring = if spot.is_in_grid { SQUARING } else { [95; 5] };
    let points = (0..20).map(|step| {
        let (from, to) = (bulges[step / 4], bulges[(step / 4 + 1) % 5]);
        let bulge = from + (to - from) * (step % 4) as i32 / 4 + dice.roll(4) as i32;
        let (x, y) = towards(step as i32, radius * squaring[step % 5] / 100 + bulge);
        (spot.x + x, spot.y + y)
    });
    outline(path, points);
}

/// A few stones near a chamber's wall, as dots.
pub fn pebbles(path: &mut String, spot: Spot) {
    let mut dice = Dice::new(u64::from(spot.room.0) | 1 << 17);
    for _ in 0..5 {
        let (x, y) = towards(dice.roll(20) as i32, 29 + dice.roll(8) as i32);
        write!(path, "M{} {}l{} 1", spot.x + x, spot.y + y, dice.roll(4)).ok();
    }
}

/// A winding passage. Where one end is unexplored, it narrows on the way there.
pub fn tunnel(path: &mut String, (from, to): (Spot, Spot), open: [bool; 2]) {
    let mut dice = Dice::new(u64::from(from.room.0) << 8 | u64::from(to.room.0) | 1 << 16);
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = (dx * dx + dy * dy).isqrt();
    let bend = dice.roll(21) as i32 - 10;
    let widths = match open {
        [true, true] if !from.is_in_grid => [16, 12, 9, 8, 9, 12, 16],
        [true, true] => {
            let waist = 7 + dice.roll(20) as i32;
            [9, 4, 1, 0, 1, 4, 9].map(|flare| waist + flare)
        }
        [true, false] => [12, 11, 10, 10, 9, 9, 8],
        _ => [8, 9, 9, 10, 10, 11, 12],
    };
    // It stops short of a room that has not been seen.
    let inset = |is_open: bool| if is_open { 34 } else { 42 };
    let (start, end) = (inset(open[0]), length - inset(open[1]));
    let mut sides = [Vec::new(), Vec::new()];
    for (station, width) in (0..).zip(widths) {
        let along = start + (end - start) * station / 6;
        let drift = bend * [2, 3, 4, 4, 3, 2, 2][station as usize] / 4;
        for (side, sign) in sides.iter_mut().zip([-1, 1]) {
            let across = drift + sign * (width + dice.roll(4) as i32 * width.min(8) / 8);
            side.push((
                from.x + (dx * along - dy * across) / length,
                from.y + (dy * along + dx * across) / length,
            ));
        }
    }
    let [left, right] = sides;
    outline(path, left.into_iter().chain(right.into_iter().rev()));
}
