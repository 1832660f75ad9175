//! The cave that a slip shows.

use crate::chalk::{Claim, Hazards, Knowledge, Reasoner};
use crate::world::{Dice, RoomSet};

/// How many times a hazard is offered another room.
const SHUFFLES: usize = 120;

impl Knowledge {
    /// A cave that fits and in which `claim` is false. The same knowledge gives the same one.
    pub fn counterexample(&self, claim: Claim) -> Option<Hazards> {
        let mut cave = Reasoner::new(self).refutation(claim)?;
        let places = self.survey.unvisited() - claim.rooms(self.grid());
        // The search packs spare hazards into the first rooms, which looks like no real cave.
        let mut dice = Dice::new(0);
        for _ in 0..SHUFFLES {
            let movable = (cave.pits | RoomSet::of(cave.wumpus)) & places;
            if movable.is_empty() {
                break;
            }
            let (from, to) = (dice.pick(movable), dice.pick(places));
            let moved = if from == cave.wumpus {
                Hazards { wumpus: to, ..cave }
            } else {
                Hazards { pits: (cave.pits - RoomSet::of(from)) | RoomSet::of(to), ..cave }
            };
            if self.fits(moved) {
                cave = moved;
            }
        }
        Some(cave)
    }
}
