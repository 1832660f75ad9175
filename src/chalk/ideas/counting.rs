//! The ideas of counting, which every cave has.

use super::demand::fill;
use super::inference::Basis;
use super::look::Look;
use super::{Demand, Idea, Reason, Settled, Source};
use crate::chalk::{Amount, Cells};

/// Nobody sets the cave's total against other facts until so few pits are left.
const FEW_PITS: i32 = 2;

impl Look<'_> {
    /// Takes each demand by itself.
    pub fn count_off(&mut self) {
        for at in 0..self.demands.len() {
            let demand = self.demands[at];
            if demand.most == 0 {
                let idea = self.lone_idea(&demand, Idea::UsedUp);
                self.infer(
                    idea,
                    Settled::clear(demand.open),
                    self.cap_basis(&demand),
                    Reason::UsedUp(demand),
                );
            } else if demand.least == demand.open.count() {
                let idea = self.lone_idea(&demand, Idea::OnlyWay);
                self.infer(
                    idea,
                    Settled::pits(demand.open),
                    self.need_basis(&demand),
                    Reason::OnlyWay(demand),
                );
            }
        }
    }

    fn lone_idea(&self, demand: &Demand, plainly: Idea) -> Idea {
        match demand.source {
            Source::Breeze(_) if plainly == Idea::OnlyWay => Idea::LastRoom,
            Source::Breeze(_) | Source::Gale(_) => Idea::WindStrength,
            Source::Clue(reading) if reading.is_reversed => Idea::Reversal,
            Source::Clue(_) if matches!(self.amount(demand), Some(Amount::Odd | Amount::Even)) => {
                Idea::OddOrEven
            }
            Source::Clue(_) => plainly,
            Source::Side { .. } => Idea::Weighing,
            Source::ByWumpus(..) => Idea::Habitat,
            Source::PitCount => Idea::Census,
            Source::Line => Idea::FullLine,
            Source::Partner(_) => Idea::Couple,
            Source::Outlet(_) => Idea::WayOut,
        }
    }

    /// Sets what some facts need against what another allows.
    pub fn overlap(&mut self) {
        let needs = std::mem::take(&mut self.needs);
        for at in 0..self.demands.len() {
            let cap = self.demands[at];
            if !cap.is_cap() || cap.source == Source::PitCount && cap.most > FEW_PITS {
                continue;
            }
            self.use_up(&[cap], &needs);
        }
        self.find_wings(&needs);
        self.needs = needs;
    }

    /// Two lines that are down to the same two lines across.
    fn find_wings(&mut self, needs: &[Demand]) {
        let is_line = |demand: &&Demand| demand.source == Source::Line;
        let narrow: Vec<&Demand> =
            needs.iter().filter(is_line).filter(|need| need.open.count() == 2).collect();
        for (at, &&one) in narrow.iter().enumerate() {
            for &&other in &narrow[at + 1..] {
                let crosses_both =
                    |cap: &&Demand| cap.open.meets(one.open) && cap.open.meets(other.open);
                let caps: Vec<Demand> =
                    self.demands.iter().filter(is_line).filter(crosses_both).copied().collect();
                if caps.len() == 2 && !one.scope.meets(other.scope) {
                    self.use_up(&caps, &[one, other]);
                }
            }
        }
    }

    /// `caps` have no room in common.
    fn use_up(&mut self, caps: &[Demand], needs: &[Demand]) {
        let (mut rooms, mut allowed) = (Cells::NONE, 0);
        for cap in caps {
            (rooms, allowed) = (rooms | cap.open, allowed + cap.most);
        }
        fill(rooms, allowed, needs, &mut |needs, excess| {
            let wanted: Cells = needs.iter().map(|need| need.open).collect();
            if excess > 0 || wanted == rooms {
                return;
            }
            let settled = Settled { pits: wanted - rooms, ..Settled::clear(rooms - wanted) };
            let bases = needs
                .iter()
                .map(|need| self.need_basis(need))
                .chain(caps.iter().map(|cap| self.cap_basis(cap)));
            let basis = bases.fold(Basis::default(), Basis::and);
            let reason = Reason::Overlap { needs: needs.into(), caps: caps.into() };
            self.infer(Reason::overlap_idea(needs, caps), settled, basis, reason);
        });
    }
}
