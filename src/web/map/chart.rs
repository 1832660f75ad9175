//! Where each room and tunnel lies on the paper.

use super::polar::towards;
use crate::ui::scene::{Leg, Scene, drawn_at};
use crate::world::{Grid, Map, Room, Rules};

/// The distance between rooms, in the drawing's units.
pub const ROOM: i32 = 100;
/// Enough to show part of the far rooms beyond a wrapping edge.
const MARGIN: i32 = 34;
/// A larger grid may be panned, which would take its axes out of sight.
const LONGEST_AXIS: i32 = 5;

/// Where one room is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub room: Room,
    pub x: i32,
    pub y: i32,
    /// A faint copy of a far room, beyond the edge.
    pub ghost: bool,
    pub is_in_grid: bool,
}

impl Spot {
    pub fn translation(self) -> String {
        format!("translate({} {})", self.x, self.y)
    }
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width, self.height)
    }
}

/// The layout of one cave.
pub struct Chart {
    pub spots: Vec<Spot>,
    pub tunnels: Vec<(Spot, Spot)>,
    /// The rooms as the arrow keys and screen readers meet them.
    pub rows: Vec<Vec<Spot>>,
    pub bounds: Bounds,
    /// Whether its rows and columns are named, which they are only where they run in order.
    pub has_axes: bool,
}

impl Chart {
    pub fn of(scene: &Scene) -> Self {
        Self::new(scene.rules, scene.centre)
    }

    pub fn new(rules: Rules, centre: Option<Room>) -> Self {
        match rules.map() {
            Map::Grid(grid) => Self::grid(grid, centre, rules.is_chalk()),
            Map::Dodecahedron => Self::pentagons(),
        }
    }

    /// Clues name rows and columns, so a cave that has them `needs_axes` at any size.
    fn grid(grid: Grid, centre: Option<Room>, needs_axes: bool) -> Self {
        let (width, height) = (i32::from(grid.width()), i32::from(grid.height()));
        let (first_row, first_column) = {
            let origin = drawn_at(grid, centre, Room::at(0, 0));
            (-i32::from(origin.row()), -i32::from(origin.column()))
        };
        let spot = |row: i32, column: i32| Spot {
            room: Room::at(
                (row + first_row).rem_euclid(height) as u8,
                (column + first_column).rem_euclid(width) as u8,
            ),
            x: column * ROOM + ROOM / 2,
            y: row * ROOM + ROOM / 2,
            is_in_grid: true,
            ghost: !(0..height).contains(&row) || !(0..width).contains(&column),
        };
        let beyond = i32::from(grid.wraps());
        let (mut spots, mut tunnels) = (Vec::new(), Vec::new());
        for row in -beyond..height + beyond {
            for column in -beyond..width + beyond {
                spots.push(spot(row, column));
                if row > -beyond {
                    tunnels.push((spot(row - 1, column), spot(row, column)));
                }
                if column > -beyond {
                    tunnels.push((spot(row, column - 1), spot(row, column)));
                }
            }
        }
        let rows =
            (0..height).map(|row| (0..width).map(|column| spot(row, column)).collect()).collect();
        let is_in_order = spot(0, 0).room == Room::at(0, 0);
        let has_axes = needs_axes || is_in_order && width.max(height) <= LONGEST_AXIS;
        let margin = if grid.wraps() || has_axes { MARGIN } else { MARGIN / 3 };
        // On a phone, the clues need every spare pixel.
        let far_margin = if needs_axes { MARGIN / 4 } else { margin };
        Self {
            spots,
            tunnels,
            rows,
            has_axes,
            bounds: Bounds {
                left: -margin,
                top: -margin,
                width: margin + width * ROOM + far_margin,
                height: margin + height * ROOM + far_margin,
            },
        }
    }

    /// The dodecahedron squashed flat: five rooms outside, a ring of ten, and five within.
    fn pentagons() -> Self {
        let spot = |room: Room| {
            let (radius, tenths_of_turn) = match room.number() as i32 {
                number @ ..=5 => (345, 2 * (number - 1)),
                number @ ..=15 => (202, number + 2),
                number => (94, 2 * number + 5),
            };
            let (x, y) = towards(tenths_of_turn * 2 + 15, radius);
            Spot { room, x, y, ghost: false, is_in_grid: false }
        };
        let map = Map::Dodecahedron;
        let spots: Vec<Spot> = map.rooms().iter().map(spot).collect();
        let onward = |&from: &Spot| {
            map.neighbours(from.room)
                .iter()
                .filter(move |&to| to > from.room)
                .map(move |to| (from, spot(to)))
        };
        let tunnels = spots.iter().flat_map(onward).collect();
        Self {
            rows: spots.chunks(5).map(<[Spot]>::to_vec).collect(),
            spots,
            tunnels,
            has_axes: false,
            bounds: Bounds { left: -385, top: -402, width: 770, height: 745 },
        }
    }

    /// Whether its rooms are many, and so drawn small.
    pub fn is_dense(&self) -> bool {
        self.bounds.width.max(self.bounds.height) > 8 * ROOM
    }

    pub fn spot(&self, room: Room) -> Option<Spot> {
        self.spots.iter().copied().find(|spot| spot.room == room && !spot.ghost)
    }

    /// The way along a leg: one stretch, or across a wrapping edge one going out and one coming in.
    pub fn stretches(&self, Leg { from, to }: Leg) -> Vec<(Spot, Spot)> {
        let both_ways = self.tunnels.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        let is_leg = |(start, end): &(Spot, Spot)| {
            (start.room, end.room) == (from, to) && !(start.ghost && end.ghost)
        };
        let mut stretches: Vec<(Spot, Spot)> = both_ways.filter(is_leg).collect();
        if stretches.first().is_some_and(|(start, _)| start.ghost) {
            stretches.reverse();
        }
        if stretches.is_empty() {
            stretches.extend(self.spot(from).zip(self.spot(to)));
        }
        stretches
    }

    /// The room that an arrow key, Home or End leads to.
    pub fn beside(&self, room: Room, key: &str) -> Option<Room> {
        let (height, width) = (self.rows.len(), self.rows[0].len());
        let at = self.rows.iter().flatten().position(|spot| spot.room == room)?;
        let (row, column) = (at / width, at % width);
        let (row, column) = match key {
            "ArrowUp" => (row + height - 1, column),
            "ArrowDown" => (row + 1, column),
            "ArrowLeft" => (row, column + width - 1),
            "ArrowRight" => (row, column + 1),
            "Home" => (row, 0),
            "End" => (row, width - 1),
            _ => return None,
        };
        Some(self.rows[row % height][column % width].room)
    }
}
