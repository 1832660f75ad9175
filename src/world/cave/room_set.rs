use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Room;

/// A set of rooms. `|`, `&` and `-` are union, intersection and difference.
///
/// ```
/// use wumpus::{Room, RoomSet};
/// let both: RoomSet = [Room::at(0, 0), Room::at(0, 1)].into_iter().collect();
/// assert_eq!((both - RoomSet::of(Room::at(0, 0))).only(), Some(Room::at(0, 1)));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct RoomSet(pub(super) [u64; 4]);

impl RoomSet {
    /// No rooms.
    pub const EMPTY: Self = Self([0; 4]);

    /// Just this room.
    #[inline]
    pub fn of(room: Room) -> Self {
        let mut set = Self::EMPTY;
        set.insert(room);
        set
    }

    /// Whether `room` is a member.
    #[inline]
    pub fn contains(self, room: Room) -> bool {
        self.0[room.index() / 64] >> (room.index() % 64) & 1 == 1
    }

    /// Adds `room`.
    #[inline]
    pub fn insert(&mut self, room: Room) {
        self.0[room.index() / 64] |= 1 << (room.index() % 64);
    }

    /// Takes `room` out.
    #[inline]
    pub fn remove(&mut self, room: Room) {
        self.0[room.index() / 64] &= !(1 << (room.index() % 64));
    }

    /// How many rooms it holds.
    #[inline]
    pub fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether it holds none.
    #[inline]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// Its first room in reading order.
    #[inline]
    pub fn first(self) -> Option<Room> {
        self.iter().next()
    }

    /// Its room, if it holds exactly one.
    pub fn only(self) -> Option<Room> {
        self.first().filter(|_| self.len() == 1)
    }

    /// Its rooms in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Room> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bits = self.0[word];
            self.0[word] = without_lowest(bits);
            Some(lowest_room(word, bits))
        })
    }

    /// The room at this place in reading order. Dealers ask so often that iterating is too slow.
    pub(crate) fn nth(self, mut place: usize) -> Option<Room> {
        for word in 0..self.0.len() {
            let mut bits = self.0[word];
            if place < bits.count_ones() as usize {
                for _ in 0..place {
                    bits = without_lowest(bits);
                }
                return Some(lowest_room(word, bits));
            }
            place -= bits.count_ones() as usize;
        }
        None
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn filter(self, keep: impl FnMut(&Room) -> bool) -> Self {
        self.iter().filter(keep).collect()
    }
}

fn without_lowest(bits: u64) -> u64 {
    bits & (bits - 1)
}

fn lowest_room(word: usize, bits: u64) -> Room {
    Room(word as u8 * 64 + bits.trailing_zeros() as u8)
}

macro_rules! set_operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, $combine:expr) => {
        impl $Operator for RoomSet {
            type Output = Self;
            #[inline]
            fn $operate(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                let ([a, b, c, d], [w, x, y, z]) = (self.0, other.0);
                Self([combine(a, w), combine(b, x), combine(c, y), combine(d, z)])
            }
        }

        impl $Assign for RoomSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$operate(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl FromIterator<Room> for RoomSet {
    fn from_iter<I: IntoIterator<Item = Room>>(rooms: I) -> Self {
        let mut set = Self::EMPTY;
        rooms.into_iter().for_each(|room| set.insert(room));
        set
    }
}
