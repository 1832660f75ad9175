//! The ideas that the laws of shape bring, beyond the demands that they make.

use super::inference::Basis;
use super::look::Look;
use super::{Idea, Reason, Settled, Source};
use crate::chalk::count::Partial;
use crate::chalk::position::Facts;
use crate::chalk::reason::within_steps;
use crate::chalk::{Cells, Law};

/// With more pits than this left to place, counting how far they stretch is a chore.
const FEW_PITS: i32 = 3;

impl Look<'_> {
    pub fn apply_laws(&mut self) {
        let laws = self.position.laws;
        if laws.has(Law::Apart) {
            self.keep_apart();
        }
        if laws.has(Law::Mirror) {
            self.mirror();
        }
        if laws.has(Law::Pairs) {
            self.pair_off();
            self.find_loners();
        }
        if laws.has(Law::Chasm) {
            self.cut_off();
            self.find_bridges();
        }
    }

    fn keep_apart(&mut self) {
        for pit in self.board.map.pits & self.board.map.open.touching() {
            let basis = Basis::law(Law::Apart, Settled::pits(pit));
            self.infer(Idea::Berth, Settled::clear(pit.touching()), basis, Reason::Berth(pit));
        }
        for at in 0..self.needs.len() {
            let need = self.needs[at];
            let mut shadow = Cells::NONE;
            for room in need.open.touching() & self.board.map.open {
                // A pit here would leave it only the rooms that it does not touch, this one included.
                if (need.open - room.touching()).count() < need.least {
                    shadow |= room;
                }
            }
            if shadow.is_empty() {
                continue;
            }
            let basis = self.need_basis(&need).and(Basis::law(Law::Apart, Settled::default()));
            self.infer(Idea::Shadow, Settled::clear(shadow), basis, Reason::Shadow(need));
        }
    }

    /// The twins of what the map shows are one thought, and that of each inferred room another.
    fn mirror(&mut self) {
        let (position, map) = (self.position, self.board.map);
        let inferred = position.map.open - map.open;
        for rooms in [position.all - position.map.open].into_iter().chain(inferred) {
            let basis = Basis::law(Law::Mirror, Settled::rooms(rooms));
            let [pits, clear] =
                [rooms & map.pits, rooms - map.pits].map(|half| half.turned(position.grid));
            self.infer(Idea::Twin, Settled::pits(pits), basis, Reason::Twin);
            self.infer(Idea::Twin, Settled::clear(clear), basis, Reason::Twin);
        }
    }

    fn pair_off(&mut self) {
        let mut paired = self.board.map.pits & self.board.map.pits.beside();
        while !paired.is_empty() {
            let couple = paired.first() | (paired.first().beside() & self.board.map.pits);
            paired -= couple;
            let basis = Basis::law(Law::Pairs, Settled::pits(couple));
            self.infer(
                Idea::Couple,
                Settled::clear(couple.beside()),
                basis,
                Reason::Couple(couple),
            );
        }
    }

    /// Clears the rooms where a pit could not have just one partner.
    fn find_loners(&mut self) {
        let Partial { pits, open } = self.board.map;
        for room in open {
            let (next_door, clear) = (room.beside(), Settled::clear(room));
            if (next_door & pits).count() > 1 {
                let basis = Basis::law(Law::Pairs, Settled::pits(next_door));
                self.infer(Idea::NoPartner, clear, basis, Reason::Between(next_door & pits));
            } else if !next_door.meets(pits) {
                let taken = next_door & open & pits.beside();
                let suitors = (next_door & open) - taken;
                let basis = Basis::law(
                    Law::Pairs,
                    Settled { pits: taken.beside(), ..Settled::clear(next_door) },
                );
                let mut caps = self
                    .demands
                    .iter()
                    .filter(|cap| cap.most == 1 && (suitors | room).within(cap.open));
                if suitors.is_empty() {
                    self.infer(Idea::NoPartner, clear, basis, Reason::NoPartner(taken));
                } else if let Some(&cap) = caps.next().filter(|_| taken.is_empty()) {
                    self.infer(
                        Idea::PlusOne,
                        clear,
                        basis.and(self.cap_basis(&cap)),
                        Reason::PlusOne(cap, suitors),
                    );
                }
            }
        }
    }

    fn cut_off(&mut self) {
        let (position, map) = (self.position, self.board.map);
        let mut unchecked = map.open - map.pits.group_in(map.possible());
        while !unchecked.is_empty() {
            let pocket = unchecked.first().group_in(map.open);
            unchecked -= pocket;
            let mut basis = Basis::law(Law::Chasm, Settled::clear(pocket.touching()));
            if position.map.pits.is_empty() {
                basis.facts |= Facts::PIT_COUNT;
            }
            if !position.map.pits.is_empty() || pocket.count() < position.pit_count {
                self.infer(Idea::CutOff, Settled::clear(pocket), basis, Reason::CutOff);
            }
        }
        let spare = position.pit_count - map.pits.count();
        if (1..=FEW_PITS).contains(&spare) && !map.pits.is_empty() {
            let too_far = map.open - within_steps(map.pits, map, spare);
            let basis = Basis {
                facts: Facts::law(Law::Chasm) | Facts::PIT_COUNT,
                given: Settled::rooms(position.all),
            };
            self.infer(Idea::TooFar, Settled::clear(too_far), basis, Reason::TooFar(spare));
        }
    }

    fn find_bridges(&mut self) {
        let (map, planks) = (self.board.map, self.position.map.pits);
        let pit = if planks.is_empty() { map.pits.first() } else { planks.first() };
        let whole = pit.group_in(map.possible());
        for room in whole & map.open {
            let near_side = pit.group_in(whole - room);
            if near_side == whole - room {
                continue;
            }
            let far_pits = map.pits - near_side;
            let far_pit = if far_pits.meets(planks) { far_pits & planks } else { far_pits }.first();
            let mut basis = Basis::law(
                Law::Chasm,
                Settled { pits: pit | far_pit, ..Settled::clear(near_side.touching()) },
            );
            let mut far_needs = self.needs.iter().filter(|need| !need.open.meets(near_side));
            let reason = if !far_pit.is_empty() {
                Reason::Bridge(pit, far_pit)
            } else if let Some(need) = far_needs.find(|need| need.source != Source::PitCount) {
                basis = basis.and(self.need_basis(need));
                Reason::BridgeTo(pit, *need)
            } else if near_side.count() < self.position.pit_count {
                basis.facts |= Facts::PIT_COUNT;
                Reason::Bottleneck(pit)
            } else {
                continue;
            };
            self.infer(Idea::Bridge, Settled::pits(room), basis, reason);
        }
    }
}
