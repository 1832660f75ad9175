use super::{Dice, Family, PIT_CHANCE, Rules};
use crate::world::{Room, RoomSet};

/// A cave that nobody has checked against its rules yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub rules: Rules,
    pub start: Room,
    pub wumpus: Room,
    pub gold: Option<Room>,
    pub pits: RoomSet,
    pub bats: RoomSet,
    /// Seeds the chances of Yob's game, so that replaying its moves repeats it.
    pub luck: u64,
}

/// One possible cave, with its rules.
///
/// ```
/// use wumpus::{Layout, Rules};
/// let layout = Layout::deal(Rules::CLASSIC, 7);
/// assert_eq!(layout.pits().len(), 2);
/// assert_eq!(Layout::from_code(&layout.code()), Ok(layout));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout(Setup);

/// Why a cave breaks its rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LayoutError {
    #[error("something lies outside the cave")]
    Outside,
    #[error("the start, {0}, must be empty")]
    StartTaken(String),
    #[error("room {0} holds two things, which only textbook rules allow")]
    Shared(String),
    #[error("it has the wrong number of pits, bats or chests for its rules")]
    Contents,
}

impl Setup {
    pub fn on_grid(rules: Rules, start: Room, wumpus: Room, gold: Room, pits: RoomSet) -> Self {
        Self { rules, start, wumpus, gold: Some(gold), pits, bats: RoomSet::EMPTY, luck: 0 }
    }

    pub fn check(self) -> Result<Layout, LayoutError> {
        let Self { rules, start, .. } = self;
        let yob = rules.family() == Family::Yob;
        let mut gold: RoomSet = self.gold.into_iter().collect();
        if rules.is_chalk() {
            // There the wumpus may sleep on it.
            gold.remove(self.wumpus);
        }
        let mut taken = RoomSet::EMPTY;
        for rooms in [RoomSet::of(self.wumpus), gold, self.pits, self.bats] {
            if let Some(room) =
                (taken & rooms).first().filter(|_| rules.family() != Family::Textbook)
            {
                return Err(LayoutError::Shared(rules.room_name(room)));
            }
            taken |= rooms;
        }
        if !(taken | RoomSet::of(start)).within(rules.map().rooms()) {
            Err(LayoutError::Outside)
        } else if taken.contains(start) {
            Err(LayoutError::StartTaken(rules.room_name(start)))
        } else if rules.pits().is_some_and(|pits| pits != self.pits.len())
            || self.bats.len() != if yob { 2 } else { 0 }
            || self.gold.is_some() == yob
        {
            Err(LayoutError::Contents)
        } else {
            Ok(Layout(self))
        }
    }
}

impl Layout {
    /// Deals a cave. The same seed gives the same cave everywhere and in every release.
    pub fn deal(rules: Rules, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut free = rules.map().rooms();
        if rules.family() == Family::Yob {
            let [start, wumpus] = [(); 2].map(|()| dice.draw(&mut free));
            let [pits, bats] = [(); 2].map(|()| (0..2).map(|_| dice.draw(&mut free)).collect());
            return Self(Setup { rules, start, wumpus, gold: None, pits, bats, luck: dice.seed() });
        }
        let start = rules.usual_start();
        free.remove(start);
        let ([wumpus, gold], pits) = match rules.pits() {
            Some(pits) => (
                [(); 2].map(|()| dice.draw(&mut free)),
                (0..pits).map(|_| dice.draw(&mut free)).collect(),
            ),
            None => ([(); 2].map(|()| dice.pick(free)), free.filter(|_| dice.happens(PIT_CHANCE))),
        };
        Self(Setup::on_grid(rules, start, wumpus, gold, pits))
    }

    /// All 127,512 classic caves.
    pub fn every_classic() -> impl Iterator<Item = Self> {
        let rules = Rules::CLASSIC;
        let start = rules.usual_start();
        let but = |rooms: RoomSet, room: Room| rooms - RoomSet::of(room);
        let free = but(rules.map().rooms(), start);
        let pairs = free.iter().flat_map(move |first| {
            let later = free.iter().filter(move |&second| first < second);
            later.map(move |second| RoomSet::of(first) | RoomSet::of(second))
        });
        pairs.flat_map(move |pits| {
            (free - pits).iter().flat_map(move |wumpus| {
                let golds = but(free - pits, wumpus).iter();
                golds.map(move |gold| Self(Setup::on_grid(rules, start, wumpus, gold, pits)))
            })
        })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// Where the player starts.
    pub fn start(&self) -> Room {
        self.0.start
    }

    /// Where the wumpus starts.
    pub fn wumpus(&self) -> Room {
        self.0.wumpus
    }

    /// Where the gold lies at first. Yob's cave has none.
    pub fn gold(&self) -> Option<Room> {
        self.0.gold
    }

    /// The rooms with pits.
    pub fn pits(&self) -> RoomSet {
        self.0.pits
    }

    /// The rooms with bats.
    pub fn bats(&self) -> RoomSet {
        self.0.bats
    }

    pub(crate) fn setup(&self) -> Setup {
        self.0
    }
}
