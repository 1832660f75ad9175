//! The 4×4 cave as bits: 16 for a set of rooms, and 64 for a set of poses, 16 to each facing.

use rustc_hash::FxHashMap;

use crate::reason::solve::position::each_bit;
use crate::world::PIT_CHANCE;

const WEST_COLUMN: u16 = 0x1111;
const EAST_COLUMN: u16 = 0x8888;
const EACH_FACING: u64 = 0x0001_0001_0001_0001;
pub const UNREACHABLE: f64 = u8::MAX as f64;
/// More than any walk home takes: a step and a turn in each room.
pub const LONGEST_WALK: u8 = 34;

/// The rooms one step on, with facings numbered as `Direction::ALL`.
fn step(rooms: u16, facing: usize) -> u16 {
    match facing {
        0 => rooms >> 4,
        1 => (rooms & !EAST_COLUMN) << 1,
        2 => rooms << 4,
        _ => (rooms & !WEST_COLUMN) >> 1,
    }
}

pub fn around(rooms: u16) -> u16 {
    step(rooms, 0) | step(rooms, 1) | step(rooms, 2) | step(rooms, 3)
}

/// The rooms that an arrow from this pose flies through.
pub fn line(pose: usize) -> u16 {
    let ahead = |rooms: u16| step(rooms, pose / 16);
    let first = ahead(1 << (pose % 16));
    first | ahead(first) | ahead(ahead(first))
}

pub fn each_pose(rooms: u16) -> impl Iterator<Item = usize> {
    each_bit(rooms.into()).flat_map(|room| [room, room + 16, room + 32, room + 48])
}

/// The poses with which `room` can be entered from `visited`.
pub fn arrivals(room: usize, visited: u16) -> impl Iterator<Item = usize> {
    each_pose(1 << room).filter(move |pose| step(visited, pose / 16) >> room & 1 == 1)
}

/// Rooms reflected in the diagonal through the bottom left corner.
pub fn mirrored(rooms: u16) -> u16 {
    let swap = |bits: u16, mask: u16, shift: u32| {
        let differing = (bits ^ bits >> shift) & mask;
        bits ^ differing ^ differing << shift
    };
    swap(swap(rooms, 0x0505, 5), 0x0033, 10)
}

/// The reflection swaps north with east, and south with west.
pub fn mirrored_pose(pose: usize) -> usize {
    16 * ((pose / 16) ^ 1) + mirrored(1 << (pose % 16)).trailing_zeros() as usize
}

/// The fewest actions from one pose to each other.
#[derive(Clone, Copy)]
pub struct Distances([u8; 64]);

impl Distances {
    fn measure(pose: usize, open: u16) -> Self {
        let mut distances = [UNREACHABLE as u8; 64];
        let (mut layer, mut seen, mut distance) = (1u64 << pose, 0, 0);
        while layer != 0 {
            seen |= layer;
            let lanes = [0, 1, 2, 3].map(|facing| (layer >> (16 * facing)) as u16);
            for (facing, &rooms) in lanes.iter().enumerate() {
                each_bit(rooms.into()).for_each(|room| distances[16 * facing + room] = distance);
            }
            let stepped = (0..4).fold(0, |all, facing| {
                all | u64::from(step(lanes[facing] & open, facing)) << (16 * facing)
            });
            let turning = layer & (u64::from(open) * EACH_FACING);
            layer = (stepped | turning.rotate_left(16) | turning.rotate_right(16)) & !seen;
            distance += 1;
        }
        Self(distances)
    }

    pub fn to(&self, pose: usize) -> f64 {
        self.0[pose].into()
    }

    /// The actions that it takes to reach `start` and climb.
    pub fn leaving(&self, start: u16) -> f64 {
        let room = start.trailing_zeros() as usize;
        f64::from(self.0[room].min(self.0[room + 16]).min(self.0[room + 32]).min(self.0[room + 48]))
            + 1.0
    }
}

#[derive(Default)]
pub struct Walks(FxHashMap<u32, Distances>);

impl Walks {
    /// Distances from `pose`, turning and walking on only in `open` rooms.
    pub fn from(&mut self, pose: usize, open: u16) -> Distances {
        *self
            .0
            .entry(u32::from(open) << 6 | pose as u32)
            .or_insert_with(|| Distances::measure(pose, open))
    }
}

/// The chances of what entering a room shows of the pits.
#[derive(Default)]
pub struct Pits(FxHashMap<u32, f64>);

impl Pits {
    /// The chance that the room is clear and calm, and that it is clear and breezy.
    pub fn entering(&mut self, visited: u16, breezy: u16, room: u16) -> [f64; 2] {
        let before = self.likelihood(visited, breezy);
        [breezy, breezy | room].map(|breezy| self.likelihood(visited | room, breezy) / before)
    }

    fn likelihood(&mut self, visited: u16, breezy: u16) -> f64 {
        *self.0.entry(u32::from(visited) << 16 | u32::from(breezy)).or_insert_with(|| {
            let clear = visited | around(visited & !breezy);
            (1.0 - PIT_CHANCE).powi(clear.count_ones() as i32) * explained(!clear, breezy)
        })
    }
}

/// The chance that pits among `suspects` lie next to every room of `breezy`.
fn explained(suspects: u16, breezy: u16) -> f64 {
    let candidates = around(breezy & breezy.wrapping_neg()) & suspects;
    let room = candidates & candidates.wrapping_neg();
    match (breezy, room) {
        (0, _) => 1.0,
        (_, 0) => 0.0,
        _ => {
            let others = suspects & !room;
            PIT_CHANCE * explained(others, breezy & !around(room))
                + (1.0 - PIT_CHANCE) * explained(others, breezy)
        }
    }
}
