//! What a fact still asks of the rooms that are open, and how such demands press on each other.

use crate::chalk::Cells;
use crate::chalk::count::{Count, Partial};

/// A person can hold no more breezes than this against one clue.
const MOST_NEEDS: usize = 3;

/// Between `least` and `most` of the `open` rooms have a pit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Demand {
    pub source: Source,
    /// Every room that it depends on.
    pub scope: Cells,
    /// The pits that it has been given already.
    pub held: Cells,
    pub open: Cells,
    pub least: i32,
    pub most: i32,
    /// Whether the mirror has carried it over to the twins of its own rooms.
    pub is_turned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Breeze(Cells),
    Gale(Cells),
    Clue(Reading),
    /// One of the two lines that a clue compares, and how the other stands.
    Side {
        reading: Reading,
        is_rival: bool,
        other: Partial,
    },
    /// A clue on the pits by the wumpus, taken to be in this room.
    ByWumpus(Reading, Cells),
    PitCount,
    /// Its scope is the row or column.
    Line,
    /// This pit has no partner yet.
    Partner(Cells),
    /// This part of the chasm is not the whole of it.
    Outlet(Cells),
}

/// A clue, by its place among those that have been read, and whether it is taken for a lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub at: usize,
    pub is_reversed: bool,
}

/// Why some demands cannot be met.
#[derive(Clone, Debug, PartialEq)]
pub enum Clash {
    Broken(Demand),
    /// Between them, `needs` put more pits into the rooms of `cap` than it allows.
    Crowded {
        needs: Vec<Demand>,
        cap: Demand,
    },
}

impl Source {
    pub fn reading(self) -> Option<Reading> {
        match self {
            Self::Clue(reading) | Self::Side { reading, .. } | Self::ByWumpus(reading, _) => {
                Some(reading)
            }
            _ => None,
        }
    }
}

impl Demand {
    /// `count` subtracts nothing.
    pub fn new(source: Source, count: Count, map: Partial) -> Self {
        let reachable = count.reachable(map);
        Self {
            source,
            scope: count.scope(),
            held: count.plus & map.pits,
            open: count.plus & map.open,
            least: reachable.trailing_zeros() as i32,
            most: 63 - reachable.leading_zeros() as i32,
            is_turned: false,
        }
    }

    /// Adds what a clue asks: of its rooms or, if it compares two lines, of each.
    pub fn add_clue(demands: &mut Vec<Self>, reading: Reading, count: Count, map: Partial) {
        let whole = Self::new(Source::Clue(reading), count, map);
        if count.minus.is_empty() {
            return demands.push(whole);
        }
        let [own, rival] = [count.plus, count.minus]
            .map(|line| Partial { pits: line & map.pits, open: line & map.open });
        let side = |is_rival: bool, line: Partial, other: Partial, least: i32, most: i32| Self {
            source: Source::Side { reading, is_rival, other },
            held: line.pits,
            open: line.open,
            least: least.max(0),
            most: most.min(line.open.count()),
            ..whole
        };
        // `whole` counts the first line's new pits together with the rival's new clear rooms.
        let (ours, theirs) = (own.open.count(), rival.open.count());
        demands.push(side(false, own, rival, whole.least - theirs, whole.most));
        demands.push(side(true, rival, own, theirs - whole.most, ours + theirs - whole.least));
    }

    #[inline(always)]
    pub fn is_broken(&self) -> bool {
        self.least > self.most
    }

    /// Whether it wants a pit, and has a choice of where.
    #[inline(always)]
    pub fn is_need(&self) -> bool {
        0 < self.least && self.least < self.open.count()
    }

    /// Whether it allows a pit, but not everywhere.
    #[inline(always)]
    pub fn is_cap(&self) -> bool {
        0 < self.most && self.most < self.open.count()
    }

    /// How many pits it has to put into `rooms`. That may be less than none.
    #[inline(always)]
    pub fn forced_into(&self, rooms: Cells) -> i32 {
        self.least - (self.open - rooms).count()
    }

    /// Whether it alone puts more pits into the rooms of `cap` than that allows.
    pub fn crowds(&self, cap: &Self) -> bool {
        self.forced_into(cap.open) > cap.most
    }

    /// Why it cannot be met together with `others`, if that is easily seen.
    pub fn clash_with(&self, others: &[Self]) -> Option<Clash> {
        if self.is_broken() {
            return Some(Clash::Broken(*self));
        } else if let Some(&cap) = others.iter().find(|cap| self.crowds(cap)) {
            return Some(Clash::Crowded { needs: vec![*self], cap });
        }
        let mut fewest: Option<Vec<Self>> = None;
        fill(self.open, self.most + 1, others, &mut |needs, _| {
            if fewest.as_ref().is_none_or(|fewest| needs.len() < fewest.len()) {
                fewest = Some(needs.into());
            }
        });
        Some(Clash::Crowded { needs: fewest?, cap: *self })
    }
}

impl Clash {
    pub fn demands(&self) -> impl Iterator<Item = &Demand> {
        match self {
            Self::Broken(demand) => [].iter().chain([demand]),
            Self::Crowded { needs, cap } => needs.iter().chain([cap]),
        }
    }
}

/// Finds each way in which a few of `demands` put at least `pits` pits into `rooms`, no two of
/// them able to share one there. `found` is also told by how many they overshoot.
pub fn fill(rooms: Cells, pits: i32, demands: &[Demand], found: &mut dyn FnMut(&[Demand], i32)) {
    let Some(&any) = demands.first() else { return };
    Filling { rooms, chosen: [any; MOST_NEEDS], found }.extend(0, demands, Cells::NONE, pits);
}

struct Filling<'a> {
    rooms: Cells,
    chosen: [Demand; MOST_NEEDS],
    found: &'a mut dyn FnMut(&[Demand], i32),
}

impl Filling<'_> {
    /// The first `so_far` of `chosen` stand. They have `taken` those rooms, and leave so many pits `lacking`.
    fn extend(&mut self, so_far: usize, mut demands: &[Demand], taken: Cells, lacking: i32) {
        while let [need, later @ ..] = demands {
            demands = later;
            let forced = need.forced_into(self.rooms);
            if forced <= 0 || need.open.meets(taken) {
                continue;
            }
            self.chosen[so_far] = *need;
            if forced >= lacking {
                (self.found)(&self.chosen[..=so_far], forced - lacking);
            } else if so_far + 1 < MOST_NEEDS {
                self.extend(so_far + 1, later, taken | (need.open & self.rooms), lacking - forced);
            }
        }
    }
}
