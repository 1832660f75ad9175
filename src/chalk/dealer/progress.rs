//! How far a perfect player has got in a cave that the dealer knows.

use super::scatter::Truth;
use crate::chalk::position::Position;
use crate::chalk::reason::Moves;
use crate::chalk::{Cells, Law, Reasoner};

#[derive(Clone)]
pub struct Progress {
    pub position: Position,
    pub truth: Truth,
    /// The rooms with a floor and no stench.
    scentless: Cells,
}

impl Progress {
    pub fn set_out(blank: Position, truth: Truth) -> Self {
        let mut progress = Self { position: blank, truth, scentless: Cells::NONE };
        progress.enter(truth.start);
        progress.open(Cells::NONE);
        progress
    }

    /// Opens those of `rooms` that are or come within reach, and enters every room that is plain.
    pub fn open(&mut self, rooms: Cells) {
        loop {
            let Position { all, map, .. } = self.position;
            let plain = (all - map.possible()) & self.scentless.beside();
            let next = self.position.reach() & (rooms | plain);
            if next.is_empty() {
                return;
            }
            next.into_iter().for_each(|room| self.enter(room));
        }
    }

    /// The moves within reach that `reasoner` proves.
    pub fn proved_by(&self, reasoner: &Reasoner) -> Moves {
        reasoner.moves_among(self.position.reach() - self.truth.lair, self.truth.pits)
    }

    /// The moves within reach that the senses prove by themselves.
    pub fn free_moves(&self) -> Moves {
        let (Position { map, lairs, breezy, .. }, reach) = (&self.position, self.position.reach());
        let sources = breezy.into_iter().map(|room| room.beside() & map.possible());
        let planks = reach & sources.filter(|source| source.count() == 1).collect();
        Moves { steps: reach - map.open - *lairs, planks }
    }

    fn enter(&mut self, room: Cells) {
        let (position, next_door) = (&mut self.position, room.beside());
        position.stood_in |= room;
        position.lairs -= room;
        position.map = position.map.with(room & self.truth.pits, room);
        if room.meets(self.truth.pits) {
            return;
        }
        match (next_door & self.truth.pits).count() {
            0 => position.map.open -= next_door,
            2.. if position.laws.has(Law::Gale) => {
                position.breezy |= room;
                position.gales |= room;
            }
            _ => position.breezy |= room,
        }
        if next_door.meets(self.truth.lair) {
            position.lairs &= next_door;
        } else {
            position.lairs -= next_door;
            self.scentless |= room;
        }
    }
}
