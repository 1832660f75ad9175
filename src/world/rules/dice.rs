use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::world::{Room, RoomSet};

/// Seeded chance that is the same on every platform and in every release.
///
/// Only the raw output of a named generator is used, because rand's ranges and shuffles change
/// between its versions.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `sides`. The bias is below `sides` in 2⁶⁴.
    pub fn roll(&mut self, sides: usize) -> usize {
        ((u128::from(self.seed()) * sides as u128) >> 64) as usize
    }

    pub fn happens(&mut self, chance: f64) -> bool {
        ((self.seed() >> 11) as f64) < chance * (1u64 << 53) as f64
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (0..items.len()).map(|_| items.swap_remove(self.roll(items.len()))).collect()
    }

    pub fn pick(&mut self, rooms: RoomSet) -> Room {
        let chosen = self.roll(rooms.len());
        rooms.nth(chosen).expect("a room is only picked where there is one")
    }

    /// Picks a room and takes it out of `rooms`.
    pub fn draw(&mut self, rooms: &mut RoomSet) -> Room {
        let room = self.pick(*rooms);
        rooms.remove(room);
        room
    }
}
