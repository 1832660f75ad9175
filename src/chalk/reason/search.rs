//! Placing pits so that several counts all hold.

use crate::world::{Room, RoomSet};

/// A set of rooms of a cave up to 8×8, one bit each. A `RoomSet` is four times the work.
pub type Cells = u64;

pub fn cells(rooms: RoomSet) -> Cells {
    rooms.iter().map(cell).sum()
}

pub fn cell(room: Room) -> Cells {
    1 << (room.row() * 8 + room.column())
}

pub fn rooms(mut cells: Cells) -> RoomSet {
    let mut rooms = RoomSet::EMPTY;
    while cells != 0 {
        let bit = cells.trailing_zeros() as u8;
        rooms.insert(Room::at(bit / 8, bit % 8));
        cells &= cells - 1;
    }
    rooms
}

pub fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// The bit of `Count::allowed` that stands for zero. At most one row or column is subtracted.
const ZERO: u32 = 8;

/// The number of pits in `plus`, less that in `minus`, has to be an allowed one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    plus: Cells,
    minus: Cells,
    allowed: u64,
}

/// Pits placed so far. Rooms that are in neither set have none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Partial {
    pub pits: Cells,
    pub open: Cells,
}

/// What a count makes of a `Partial`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// It holds however the open rooms turn out.
    Met,
    Broken,
    /// There is one way left to meet it.
    Forces {
        pits: Cells,
        clear: Cells,
    },
    Undecided,
}

impl Count {
    pub fn new(plus: Cells, minus: Cells, allows: impl Fn(i32) -> bool) -> Self {
        let possible = ZERO - minus.count_ones()..=ZERO + plus.count_ones();
        let allowed = possible.filter(|&bit| allows(bit as i32 - ZERO as i32)).map(|bit| 1 << bit);
        Self { plus: plus & !minus, minus: minus & !plus, allowed: allowed.sum() }
    }

    pub fn some_pit(rooms: Cells) -> Self {
        Self { plus: rooms, minus: 0, allowed: u64::MAX << (ZERO + 1) }
    }

    pub fn not_all_pits(rooms: Cells) -> Self {
        Self { plus: rooms, minus: 0, allowed: ((1 << rooms.count_ones()) - 1) << ZERO }
    }

    pub fn scope(self) -> Cells {
        self.plus | self.minus
    }

    pub fn holds(self, pits: Cells) -> bool {
        (self.allowed >> self.bit_for(pits)) & 1 == 1
    }

    /// A bit for each number that the open rooms could bring it to, lowest first, set if allowed.
    pub fn reachable(self, Partial { pits, open }: Partial) -> u64 {
        // It is least with a pit in every open room of `minus`. Each open room can add one to that.
        let least = self.bit_for(pits | (open & self.minus));
        let spread = (open & self.scope()).count_ones();
        let within_reach = (2 << spread) - 1;
        (self.allowed >> least) & within_reach
    }

    pub fn status(self, partial: Partial) -> Status {
        let (raising, lowering) = (partial.open & self.plus, partial.open & self.minus);
        let highest = 1 << (raising | lowering).count_ones();
        match self.reachable(partial) {
            0 => Status::Broken,
            reachable if reachable == 2 * highest - 1 => Status::Met,
            1 => Status::Forces { pits: lowering, clear: raising },
            reachable if reachable == highest => Status::Forces { pits: raising, clear: lowering },
            _ => Status::Undecided,
        }
    }

    fn bit_for(self, pits: Cells) -> u32 {
        ZERO + (pits & self.plus).count_ones() - (pits & self.minus).count_ones()
    }
}

impl Partial {
    pub fn with(self, pits: Cells, clear: Cells) -> Self {
        Self { pits: self.pits | pits, open: self.open & !pits & !clear }
    }
}

/// Pits that complete `partial` and meet every count, if there are any.
pub fn place_pits(counts: &[Count], partial: Partial) -> Option<Cells> {
    let mut search = Search { counts, failures: vec![1; counts.len()] };
    search.complete(partial, (1 << counts.len()) - 1)
}

struct Search<'a> {
    counts: &'a [Count],
    /// How often each count has been broken. Trying those first keeps the search on the trouble.
    failures: Vec<u32>,
}

/// The positions of the bits that are set.
pub fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl Search<'_> {
    /// `unmet` has a bit for each count that may still fail.
    fn complete(&mut self, mut partial: Partial, mut unmet: u128) -> Option<Cells> {
        loop {
            self.propagate(&mut partial, &mut unmet)?;
            let Some(room) = self.most_pressing_room(partial, unmet) else {
                return Some(partial.pits);
            };
            if let Some(pits) = self.complete(partial.with(room, 0), unmet) {
                return Some(pits);
            }
            // No count can tell these from `room`, so a pit in any of them would fail too.
            partial = partial.with(0, self.rooms_like(room, unmet));
        }
    }

    fn propagate(&mut self, partial: &mut Partial, unmet: &mut u128) -> Option<()> {
        loop {
            let before = *partial;
            for at in members(*unmet) {
                match self.counts[at].status(*partial) {
                    Status::Undecided => continue,
                    Status::Met => {}
                    Status::Forces { pits, clear } => *partial = partial.with(pits, clear),
                    Status::Broken => {
                        self.failures[at] += 1;
                        return None;
                    }
                }
                *unmet &= !(1 << at);
            }
            if *partial == before {
                return Some(());
            }
        }
    }

    fn most_pressing_room(&self, partial: Partial, unmet: u128) -> Option<Cells> {
        let open_in = |at: usize| self.counts[at].scope() & partial.open;
        let slack = |&at: &usize| (open_in(at).count_ones().pow(2) << 16) / self.failures[at];
        members(unmet).min_by_key(slack).map(|at| first(open_in(at)))
    }

    fn rooms_like(&self, room: Cells, unmet: u128) -> Cells {
        let sides = members(unmet).flat_map(|at| [self.counts[at].plus, self.counts[at].minus]);
        sides.fold(Cells::MAX, |alike, side| alike & if side & room == 0 { !side } else { side })
    }
}
