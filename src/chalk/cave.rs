use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Amount, Cast, Explorer, Hazards, Inscription, Law, Laws, Region};
use crate::world::{Grid, Layout, Room, RoomSet, Rules, Setup};

/// The lessons are the only caves under 5×5. Beyond 7×7 the rooms would not fit in `Cells`.
const SIDES: RangeInclusive<u8> = 3..=7;
/// In a larger cave, judging a move under a law could keep the player waiting.
const MOST_ROOMS_WITH_A_LAW: usize = 36;

/// A walled layout, its laws, and what is chalked on its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct ChalkCave {
    layout: Layout,
    blueprint: Blueprint,
}

/// A cave that nobody has checked yet. A `w3k` code holds these fields, in this order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blueprint {
    pub width: u8,
    pub height: u8,
    pub start: Room,
    pub wumpus: Room,
    pub gold: Room,
    pub pits: Vec<Room>,
    pub clues: Vec<Inscription>,
    pub laws: Laws,
    pub explorers: Vec<Explorer>,
    pub liar: Option<Explorer>,
    /// It picks the explorers' remarks, and goes up by one from each day's cave to the next.
    pub flavour: Option<u16>,
}

impl Blueprint {
    /// `None` unless the hazards have rooms of their own, the laws are obeyed, and only a liar lies.
    pub fn check(self) -> Option<ChalkCave> {
        if !SIDES.contains(&self.width) || !SIDES.contains(&self.height) {
            return None;
        }
        let pits: RoomSet = self.pits.iter().copied().collect();
        let rules = Rules::walled(self.width, self.height, pits.len(), self.laws.has(Law::Gale));
        let layout =
            Setup::on_grid(rules, self.start, self.wumpus, self.gold, pits).check().ok()?;
        let cave = ChalkCave { layout, blueprint: self };
        (cave.is_lawful() && cave.has_sound_cast() && cave.has_sound_clues()).then_some(cave)
    }
}

impl ChalkCave {
    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    pub fn grid(&self) -> Grid {
        self.layout.rules().grid().expect("a chalk cave is a grid")
    }

    pub fn hazards(&self) -> Hazards {
        Hazards {
            pits: self.layout.pits(),
            wumpus: self.layout.wumpus(),
            liar: self.blueprint.liar,
        }
    }

    pub fn cast(&self) -> Cast {
        self.blueprint.explorers.iter().copied().collect()
    }

    /// Whether the wumpus sleeps on the gold, so that the cave ends with the shot. Only in the caves
    /// of `w2k` codes does the gold lie elsewhere.
    pub fn is_hunt(&self) -> bool {
        self.blueprint.gold == self.blueprint.wumpus
    }

    fn is_lawful(&self) -> bool {
        let (laws, grid) = (self.blueprint.laws, self.grid());
        let is_obeyed = |law: Law| {
            grid.rooms().len() <= MOST_ROOMS_WITH_A_LAW
                && law.admits(grid, self.layout.pits().into())
        };
        laws.check().is_ok() && laws.iter().all(is_obeyed)
    }

    fn has_sound_cast(&self) -> bool {
        let Blueprint { clues, laws, explorers, liar, .. } = &self.blueprint;
        let is_in_cast = |explorer: Explorer| explorers.contains(&explorer);
        self.cast().len() == explorers.len()
            && laws.has(Law::Liar) == liar.is_some()
            && liar.is_none_or(is_in_cast)
            && clues.iter().all(|written| written.by.map_or(explorers.is_empty(), is_in_cast))
    }

    fn has_sound_clues(&self) -> bool {
        let (grid, regions, clues) = (self.grid(), Region::all(self.grid()), &self.blueprint.clues);
        let is_sound = |written: &Inscription| {
            let clue = written.clue;
            let is_line = |region: Region| region.is_line() && regions.contains(&region);
            let is_comparable =
                |rival: Region| is_line(rival) && clue.region().is_some_and(is_line);
            clue.region().is_none_or(|region| regions.contains(&region))
                && clue.rival().is_none_or(is_comparable)
                // It says nothing, and so has no opposite.
                && !(written.is_by(self.blueprint.liar) && clue.amount() == Some(Amount::AtLeast(0)))
                && written.reading(self.blueprint.liar).holds(grid, self.hazards())
        };
        let walls: RoomSet = clues.iter().map(|written| written.at).collect();
        walls.len() == clues.len() && walls.within(grid.rooms()) && clues.iter().all(is_sound)
    }
}
