//! Supposing the opposite until something breaks. No dealt cave needs it, but a player may prove more
//! than the dealer asked for, and the caves of `w2k` codes were dealt without a list of ideas.

use super::chain::{Chain, Link, Support};
use super::inference::Basis;
use super::look::Look;
use super::{Breach, Idea, Inference, Reason, Settled};
use crate::chalk::{Cells, Law, Supposition};

impl Chain<'_> {
    /// The chain that `doubt` leads to, and what it ends in. `doubt` is of one room or one explorer.
    pub(super) fn reduce_to_absurdity(&self, doubt: Supposition) -> Option<(Self, Inference)> {
        let settled = match doubt {
            Supposition::Pit(room) => Settled::pits(room),
            Supposition::NoPit(room) => Settled::clear(room),
            Supposition::WumpusIn(room) => {
                Settled { clear: room, ..Settled::not_lairs(self.position.all - room) }
            }
            Supposition::LiarAmong(liar) => Settled::honest(self.position.suspects - liar),
        };
        let (mut chain, mut ending) = (self.clone(), None);
        let inference = Inference {
            idea: Idea::Supposing,
            reason: Reason::Suppose(doubt),
            settled,
            basis: Basis::default(),
        };
        chain.add(Link { inference, support: Support::default() });
        chain.extend(|look| {
            ending = look.breach();
            ending.is_some()
        });
        let (breach, basis) = ending?;
        Some((
            chain,
            Inference {
                idea: Idea::Supposing,
                reason: Reason::Absurd(breach),
                settled: Settled::default(),
                basis,
            },
        ))
    }
}

impl Look<'_> {
    fn breach(&self) -> Option<(Breach, Basis)> {
        let (position, map) = (self.position, self.board.map);
        let given = |given: Settled| Basis { given, ..Basis::default() };
        if self.board.lairs.is_empty() {
            return Some((Breach::NoLair, given(Settled::not_lairs(position.all))));
        } else if self.board.suspects.is_empty() && !position.suspects.is_empty() {
            return Some((Breach::NoLiar, given(Settled::honest(position.suspects))));
        }
        for law in position.laws.iter() {
            let offenders = self.offenders(law, map.pits, map.possible());
            if !offenders.is_empty() {
                return Some((Breach::Law(law), Basis::law(law, Settled::rooms(offenders))));
            }
        }
        let broken = self.demands.iter().filter(|demand| demand.is_broken());
        let clash =
            broken.chain(&self.demands).find_map(|demand| demand.clash_with(&self.demands))?;
        Some((Breach::Clash(clash.clone()), self.clash_basis(&clash)))
    }

    /// The rooms that show a law to be broken, where no demand would.
    fn offenders(&self, law: Law, pits: Cells, possible: Cells) -> Cells {
        let grid = self.position.grid;
        match law {
            Law::Apart => pits & pits.touching(),
            Law::Pairs => {
                let popular = pits.into_iter().find(|pit| (pit.beside() & pits).count() > 1);
                popular.map_or(Cells::NONE, |pit| pit | (pit.beside() & pits))
            }
            Law::Mirror => {
                let twinless = (pits - possible.turned(grid)).first();
                twinless | twinless.turned(grid)
            }
            Law::Chasm => {
                let part = pits.first().group_in(possible);
                if pits.within(part) { Cells::NONE } else { pits | (part.touching() - part) }
            }
            Law::Lines | Law::Gale | Law::Liar => Cells::NONE,
        }
    }
}
