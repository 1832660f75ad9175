use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Clue, Hazards, Inscription, Region};
use crate::world::formats::{CHALK_VERSION, CodeError, seal, unseal};
use crate::world::{Grid, Layout, Room, RoomSet, Rules, Setup};

/// The lessons are the only caves under 5×5. Beyond 7×7 the rooms would not fit the search's word.
const SIDES: RangeInclusive<u8> = 3..=7;

/// A walled layout, and what is chalked on its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct ChalkCave {
    layout: Layout,
    clues: Vec<Inscription>,
}

/// A cave that nobody has checked yet. A code holds these fields, in this order.
#[derive(Serialize, Deserialize)]
pub struct Blueprint {
    pub width: u8,
    pub height: u8,
    pub start: Room,
    pub wumpus: Room,
    pub gold: Room,
    pub pits: Vec<Room>,
    pub clues: Vec<Inscription>,
}

impl Blueprint {
    /// `None` unless everything has a room of its own and every clue is true.
    pub fn check(self) -> Option<ChalkCave> {
        if !SIDES.contains(&self.width) || !SIDES.contains(&self.height) {
            return None;
        }
        let pits: RoomSet = self.pits.into_iter().collect();
        let rules = Rules::walled(self.width, self.height, pits.len());
        let layout =
            Setup::on_grid(rules, self.start, self.wumpus, self.gold, pits).check().ok()?;
        let cave = ChalkCave { layout, clues: self.clues };
        cave.has_sound_clues().then_some(cave)
    }
}

impl ChalkCave {
    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn grid(&self) -> Grid {
        self.layout.rules().grid().expect("a chalk cave is a grid")
    }

    pub fn hazards(&self) -> Hazards {
        Hazards { pits: self.layout.pits(), wumpus: self.layout.wumpus() }
    }

    pub fn gold(&self) -> Room {
        self.layout.gold().expect("every grid has gold")
    }

    pub fn clues(&self) -> &[Inscription] {
        &self.clues
    }

    pub fn code(&self) -> String {
        let blueprint = Blueprint {
            width: self.grid().width(),
            height: self.grid().height(),
            start: self.layout.start(),
            wumpus: self.layout.wumpus(),
            gold: self.gold(),
            pits: self.layout.pits().iter().collect(),
            clues: self.clues.clone(),
        };
        seal(CHALK_VERSION, postcard::to_allocvec(&blueprint).expect("a cave is plain data"))
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let decode = || {
            let bytes = unseal(code.trim().to_ascii_lowercase().strip_prefix(CHALK_VERSION)?)?;
            postcard::from_bytes::<Blueprint>(&bytes).ok()?.check()
        };
        decode().ok_or(CodeError::Damaged)
    }

    fn has_sound_clues(&self) -> bool {
        let (grid, regions) = (self.grid(), Region::all(self.grid()));
        let is_sound = |clue: Clue| {
            let is_comparable = |rival: Region| rival.is_line() && regions.contains(&rival);
            regions.contains(&clue.region())
                && clue.rival().is_none_or(is_comparable)
                && clue.holds(grid, self.hazards())
        };
        let walls: RoomSet = self.clues.iter().map(|written| written.at).collect();
        walls.len() == self.clues.len()
            && walls.within(grid.rooms() - self.layout.pits())
            && self.clues.iter().all(|written| is_sound(written.clue))
    }
}
