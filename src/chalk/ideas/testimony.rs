//! The ideas that tell who is honest.

use super::look::Look;
use super::{Demand, Idea, Reading, Reason, Settled};
use crate::chalk::position::Says;
use crate::chalk::{Cast, Cells};

/// What a suspect's clue would demand, read one way.
struct Testimony {
    by: Cast,
    reading: Reading,
    demand: Demand,
}

impl Look<'_> {
    pub fn weigh_testimony(&mut self) {
        if self.board.suspects.len() < 2 {
            return;
        }
        let (mut testimonies, mut demands) = (Vec::new(), Vec::new());
        for (at, statement) in self.position.statements.iter().enumerate() {
            if self.reading(at).is_some() {
                continue;
            }
            for reading in [false, true].map(|is_reversed| Reading { at, is_reversed }) {
                match self.says(reading) {
                    Says::Pits(count) => {
                        Demand::add_clue(&mut demands, reading, count, self.board.map)
                    }
                    Says::WumpusIn(rooms) if !rooms.meets(self.board.lairs) => {
                        let mut basis = self.reading_basis(reading);
                        basis.given.not_lairs = rooms;
                        let reason = Reason::CheckedByLairs(reading, self.board.lairs);
                        self.infer(Idea::Checked, self.verdict_against(reading), basis, reason);
                    }
                    Says::WumpusIn(_) | Says::PitsByWumpus(..) => {}
                }
                testimonies.extend(demands.drain(..).map(|demand| Testimony {
                    by: statement.by,
                    reading,
                    demand,
                }));
            }
        }
        testimonies.retain(|testimony| self.survives_checking(testimony));
        for one in &testimonies {
            for other in testimonies.iter().filter(|other| other.by != one.by) {
                self.compare(one, other);
            }
        }
    }

    /// Who is honest, if this reading is wrong.
    fn verdict_against(&self, wrong: Reading) -> Settled {
        let by = self.position.statements[wrong.at].by;
        Settled::honest(if wrong.is_reversed { by } else { self.board.suspects - by })
    }

    fn survives_checking(&mut self, testimony: &Testimony) -> bool {
        let Some(clash) = testimony.demand.clash_with(&self.demands) else { return true };
        let (verdict, basis) = (self.verdict_against(testimony.reading), self.clash_basis(&clash));
        self.infer(Idea::Checked, verdict, basis, Reason::Checked(testimony.reading, clash));
        false
    }

    fn compare(&mut self, one: &Testimony, other: &Testimony) {
        let (need, cap) = (one.demand, other.demand);
        if !need.crowds(&cap) {
            return self.agree(one, other);
        }
        let basis = self.need_basis(&need).and(self.cap_basis(&cap));
        if !one.reading.is_reversed && !other.reading.is_reversed {
            let bystanders = Settled::honest(self.board.suspects - one.by - other.by);
            self.infer(Idea::Quarrel, bystanders, basis, Reason::Quarrel { need, cap });
        } else if one.reading.is_reversed != other.reading.is_reversed {
            let lie = if one.reading.is_reversed { one.reading } else { other.reading };
            self.infer(
                Idea::Seconded,
                self.verdict_against(lie),
                basis,
                Reason::Seconded { lie, need, cap },
            );
        }
    }

    fn agree(&mut self, one: &Testimony, other: &Testimony) {
        if one.reading.is_reversed || other.reading.is_reversed || one.reading.at > other.reading.at
        {
            return;
        }
        let (one, other) = (one.demand, other.demand);
        let needs_all = |demand: Demand| demand.least == demand.open.count();
        let (settled, basis) = match one.open & other.open {
            Cells::NONE => return,
            shared if one.most == 0 && other.most == 0 => {
                (Settled::clear(shared), self.cap_basis(&one).and(self.cap_basis(&other)))
            }
            shared if needs_all(one) && needs_all(other) => {
                (Settled::pits(shared), self.need_basis(&one).and(self.need_basis(&other)))
            }
            _ => return,
        };
        self.infer(Idea::BothSay, settled, basis, Reason::BothSay(one, other));
    }
}
