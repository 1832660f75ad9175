//! Where each room and tunnel lies on the paper.

use super::polar::towards;
use crate::cave::{Grid, Map, Room};
use crate::ui::scene::Scene;

/// The distance between rooms, in the drawing's units.
pub const ROOM: i32 = 100;
/// Enough to show part of the far rooms beyond a wrapping edge.
pub const MARGIN: i32 = 66;

/// Where one room is drawn.
#[derive(Clone, Copy)]
pub struct Spot {
    pub room: Room,
    pub x: i32,
    pub y: i32,
    /// A faint copy of a far room, beyond the edge.
    pub ghost: bool,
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
}

impl Chart {
    pub fn of(scene: &Scene) -> Self {
        match scene.rules.map() {
            Map::Grid(grid) => Self::grid(grid, if grid.wraps() { scene.centre } else { None }),
            Map::Dodecahedron => Self::pentagons(),
        }
    }

    fn grid(grid: Grid, centre: Option<Room>) -> Self {
        let (width, height) = (i32::from(grid.width()), i32::from(grid.height()));
        let (first_row, first_column) = centre.map_or((0, 0), |room| {
            (i32::from(room.row()) - height / 2, i32::from(room.column()) - width / 2)
        });
        let spot = |row: i32, column: i32| Spot {
            room: Room::at(
                (row + first_row).rem_euclid(height) as u8,
                (column + first_column).rem_euclid(width) as u8,
            ),
            x: column * ROOM + ROOM / 2,
            y: row * ROOM + ROOM / 2,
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
        let margin = if grid.wraps() { MARGIN } else { MARGIN * 2 / 3 };
        Self {
            spots,
            tunnels,
            rows,
            bounds: Bounds {
                left: -margin,
                top: -margin,
                width: width * ROOM + 2 * margin,
                height: height * ROOM + 2 * margin,
            },
        }
    }

    /// The dodecahedron squashed flat: five rooms outside, a ring of ten, and five within.
    fn pentagons() -> Self {
        let spot = |room: Room| {
            let (radius, tenths_of_turn) = match room.number() as i32 {
                number @ ..=5 => (312, 2 * (number - 1)),
                number @ ..=15 => (202, number + 2),
                number => (94, 2 * number + 5),
            };
            let (x, y) = towards(tenths_of_turn * 2 + 15, radius);
            Spot { room, x, y, ghost: false }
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
            bounds: Bounds { left: -350, top: -382, width: 700, height: 690 },
        }
    }

    /// Whether its rooms are many, and so drawn small.
    pub fn is_dense(&self) -> bool {
        self.bounds.width.max(self.bounds.height) > 8 * ROOM
    }

    pub fn spot(&self, room: Room) -> Option<Spot> {
        self.spots.iter().copied().find(|spot| spot.room == room && !spot.ghost)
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
