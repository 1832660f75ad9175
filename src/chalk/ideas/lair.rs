//! The ideas of the hunt.

use super::inference::Basis;
use super::look::Look;
use super::{Idea, Reading, Reason, Settled};
use crate::chalk::position::{Facts, Says};

/// While the wumpus has more rooms than this, nobody tries each of them against a clue.
const FEW_LAIRS: i32 = 8;

impl Look<'_> {
    pub fn track_wumpus(&mut self) {
        let (position, lairs) = (self.position, self.board.lairs);
        for at in 0..position.statements.len() {
            if let Some(reading) = self.reading(at)
                && let Says::WumpusIn(rooms) = self.says(reading)
                && !lairs.within(rooms)
            {
                let (settled, basis) =
                    (Settled::not_lairs(lairs - rooms), self.reading_basis(reading));
                self.infer(Idea::Whereabouts, settled, basis, Reason::Whereabouts(reading));
            }
        }
        for at in 0..position.statements.len() {
            if let Says::PitsByWumpus(..) = position.statements[at].says
                && let Some(reading) = self.reading(at)
                && lairs.count() > 1
            {
                self.try_lairs(reading);
            }
        }
        if lairs.count() == 1 {
            let basis = Basis { facts: Facts::NONE, given: Settled::not_lairs(position.all) };
            self.infer(Idea::Bed, Settled::clear(lairs), basis, Reason::Bed);
        }
    }

    fn try_lairs(&mut self, reading: Reading) {
        let lairs = self.board.lairs;
        for lair in if lairs.count() > FEW_LAIRS { lairs & self.position.reach() } else { lairs } {
            if let Some(clash) =
                self.by_wumpus(reading, lair).and_then(|demand| demand.clash_with(&self.demands))
            {
                self.infer(
                    Idea::Habitat,
                    Settled::not_lairs(lair),
                    self.clash_basis(&clash),
                    Reason::Habitat(clash),
                );
            }
        }
    }
}
