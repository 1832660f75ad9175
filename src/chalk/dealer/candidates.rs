//! The true clues that could be chalked in a cave.

use crate::chalk::{Amount, Clue, Hazards, Region};
use crate::world::{Grid, RoomSet};

/// A true clue, with its rooms worked out once.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub clue: Clue,
    rooms: RoomSet,
    minus: RoomSet,
}

impl Candidate {
    pub fn all(grid: Grid, hazards: Hazards) -> Vec<Self> {
        let regions = Region::all(grid);
        let mut clues = Vec::new();
        for &region in &regions {
            clues.extend(clues_on(region, grid, hazards));
            for &rival in regions.iter().filter(|&&rival| are_parallel(region, rival)) {
                clues.push(Clue::Pits(region, Amount::MoreThan(rival)));
                clues.push(Clue::Pits(region, Amount::SameAs(rival)));
            }
        }
        let candidate =
            |clue: Clue| Self { clue, rooms: clue.rooms(grid), minus: clue.minus(grid) };
        clues.into_iter().map(candidate).filter(|candidate| candidate.holds(hazards)).collect()
    }

    /// Every room that it speaks of.
    pub fn scope(self) -> RoomSet {
        self.rooms | self.minus
    }

    pub fn holds(self, hazards: Hazards) -> bool {
        self.clue.holds_over(self.rooms, self.minus, hazards)
    }
}

fn are_parallel(one: Region, other: Region) -> bool {
    use Region::{Column, Row};
    one != other && matches!((one, other), (Row(_), Row(_)) | (Column(_), Column(_)))
}

/// Some are false. A bound is always tight, since a loose one never decides anything.
fn clues_on(region: Region, grid: Grid, hazards: Hazards) -> Vec<Clue> {
    let rooms = region.rooms(grid);
    let pits = (rooms & hazards.pits).len() as u8;
    let mut clues = vec![Clue::Pits(region, Amount::Exactly(pits))];
    if pits > 0 && usize::from(pits) < rooms.len() {
        let parity = if pits % 2 == 1 { Amount::Odd } else { Amount::Even };
        let amounts = [Amount::AtMost(pits), Amount::AtLeast(pits), parity];
        clues.extend(amounts.map(|amount| Clue::Pits(region, amount)));
    }
    match region {
        Region::Row(_) | Region::Column(_) | Region::Wall => {
            clues.extend([Clue::WumpusIn(region), Clue::WumpusNotIn(region)]);
        }
        Region::Beyond(..) | Region::Beside(_) | Region::Diagonal(_) => {
            clues.push(Clue::WumpusIn(region));
        }
        Region::Square(_) | Region::Due(..) | Region::Corners => {}
    }
    clues
}
