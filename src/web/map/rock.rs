//! The outlines of chambers and tunnels. They depend on a room's name alone, never on what it hides.

use std::fmt::Write;

use super::chart::{ROOM, Spot};
use super::polar::towards;
use crate::rules::Dice;

/// The least radius of a chamber that has been seen, and of one that has not.
pub const EXPLORED: i32 = 32;
pub const GUESSED: i32 = 28;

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
    let bulges = [(); 5].map(|()| dice.roll(8) as i32);
    let first = dice.roll(20) as i32;
    let points = (0..20).map(|step| {
        let (from, to) = (bulges[step as usize / 4], bulges[(step as usize / 4 + 1) % 5]);
        let (x, y) = towards(
            first + step,
            radius + from + (to - from) * (step % 4) / 4 + dice.roll(4) as i32,
        );
        (spot.x + x, spot.y + y * 19 / 20)
    });
    outline(path, points);
}

/// A winding passage. Where one end is unexplored, it narrows to a crack on the way there.
pub fn tunnel(path: &mut String, (from, to): (Spot, Spot), open: [bool; 2]) {
    let mut dice = Dice::new(u64::from(from.room.0) << 8 | u64::from(to.room.0) | 1 << 16);
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = (dx * dx + dy * dy).isqrt();
    let bend = dice.roll(15) as i32 - 7;
    // A long tunnel needs its last stretch to get near the far room.
    let last = if length > 3 * ROOM / 2 { 0 } else { -1 };
    let widths = match open {
        [true, true] => [9, 8, 6, 5, 6, 8, 9],
        [true, false] => [9, 8, 5, 4, 3, 1, last],
        _ => [last, 1, 3, 4, 5, 8, 9],
    };
    let mut sides = [Vec::new(), Vec::new()];
    for (station, width) in (0..).zip(widths) {
        let along = 27 + (length - 54) * station / 6;
        let drift = bend * [0, 2, 4, 3, 0, -2, -1][station as usize] / 4;
        for (side, sign) in sides.iter_mut().zip([-1, 1]) {
            let across = drift + sign * (width + dice.roll(3) as i32 * width.min(5) / 5);
            let point = (
                from.x + (dx * along - dy * across) / length,
                from.y + (dy * along + dx * across) / length,
            );
            if width >= 0 {
                side.push(point);
            }
        }
    }
    let [left, right] = sides;
    outline(path, left.into_iter().chain(right.into_iter().rev()));
}
