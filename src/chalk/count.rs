//! A number of pits that some rooms have to hold, and what it makes of the pits placed so far.

use super::{Amount, Cells};

/// The bit of `Count::allowed` that stands for zero. At most one row or column is subtracted.
const ZERO: i32 = 8;

/// The number of pits in `plus`, less that in `minus`, has to be an allowed one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub plus: Cells,
    pub minus: Cells,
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
    pub fn new(plus: Cells, minus: Cells, amount: Amount) -> Self {
        // One that is given its rooms later has a line's at most.
        let numbers = -minus.count()..=plus.count().max(ZERO);
        let allowed =
            numbers.filter(|&number| amount.allows(number)).map(|number| 1 << (ZERO + number));
        Self { plus: plus - minus, minus: minus - plus, allowed: allowed.sum() }
    }

    pub fn exactly(pits: i32, rooms: Cells) -> Self {
        Self { plus: rooms, minus: Cells::NONE, allowed: 1 << (ZERO + pits) }
    }

    pub fn at_least(pits: i32, rooms: Cells) -> Self {
        Self { plus: rooms, minus: Cells::NONE, allowed: u64::MAX << (ZERO + pits) }
    }

    pub fn not_all_pits(rooms: Cells) -> Self {
        Self::at_least(rooms.count(), rooms).opposite()
    }

    pub fn opposite(self) -> Self {
        Self { allowed: !self.allowed, ..self }
    }

    /// The same numbers, in other rooms.
    pub fn over(self, rooms: Cells) -> Self {
        Self { plus: rooms, ..self }
    }

    #[inline(always)]
    pub fn scope(self) -> Cells {
        self.plus | self.minus
    }

    pub fn holds(self, pits: Cells) -> bool {
        (self.allowed >> self.bit_for(pits)) & 1 == 1
    }

    /// A bit for each number that the open rooms could bring it to, lowest first, set if allowed.
    #[inline(always)]
    pub fn reachable(self, Partial { pits, open }: Partial) -> u64 {
        // It is least with a pit in every open room of `minus`. Each open room can add one to that.
        let least = self.bit_for(pits | (open & self.minus));
        let spread = (open & self.scope()).count();
        let within_reach = (2 << spread) - 1;
        (self.allowed >> least) & within_reach
    }

    #[inline(always)]
    pub fn status(self, partial: Partial) -> Status {
        let (raising, lowering) = (partial.open & self.plus, partial.open & self.minus);
        let highest = 1 << (raising | lowering).count();
        match self.reachable(partial) {
            0 => Status::Broken,
            reachable if reachable == 2 * highest - 1 => Status::Met,
            1 => Status::Forces { pits: lowering, clear: raising },
            reachable if reachable == highest => Status::Forces { pits: raising, clear: lowering },
            _ => Status::Undecided,
        }
    }

    #[inline(always)]
    fn bit_for(self, pits: Cells) -> i32 {
        ZERO + (pits & self.plus).count() - (pits & self.minus).count()
    }
}

impl Partial {
    #[inline(always)]
    pub fn with(self, pits: Cells, clear: Cells) -> Self {
        Self { pits: self.pits | pits, open: self.open - pits - clear }
    }

    /// The rooms that have a pit, or may.
    #[inline(always)]
    pub fn possible(self) -> Cells {
        self.pits | self.open
    }
}
