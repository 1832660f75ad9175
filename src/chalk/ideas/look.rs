//! One look at the cave as it is settled so far: what each fact demands, and all that follows at once.

use super::inference::Basis;
use super::{Clash, Demand, Idea, Inference, Reading, Reason, Settled, Source};
use crate::chalk::count::{Count, Partial, Status};
use crate::chalk::position::{Facts, Position, Says};
use crate::chalk::{Amount, Cast, Cells, Law};

/// The map, with what has been inferred pencilled in.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub map: Partial,
    pub lairs: Cells,
    pub suspects: Cast,
}

pub struct Look<'a> {
    pub position: &'a Position,
    pub board: Board,
    /// Those that are beyond doubt, and that some way of filling their rooms would fail.
    pub demands: Vec<Demand>,
    /// Those that want a pit somewhere, and their images in the mirror.
    pub needs: Vec<Demand>,
    pub found: Vec<Inference>,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        Self { map: position.map, lairs: position.lairs, suspects: position.suspects }
    }

    /// What it does not yet know of `settled`. A pit is no lair either.
    pub fn news_in(self, settled: Settled) -> Settled {
        let pits = settled.pits & self.map.open;
        Settled {
            pits,
            clear: (settled.clear & self.map.open) - pits,
            not_lairs: (settled.not_lairs | pits) & self.lairs,
            honest: settled.honest & self.suspects,
        }
    }

    pub fn settle(&mut self, settled: Settled) {
        self.map = self.map.with(settled.pits, settled.clear);
        self.lairs -= settled.not_lairs;
        self.suspects -= settled.honest;
    }
}

impl<'a> Look<'a> {
    pub fn new(position: &'a Position, board: Board) -> Self {
        let mut look = Self {
            position,
            board,
            demands: Vec::with_capacity(16),
            needs: Vec::new(),
            found: Vec::new(),
        };
        look.gather_demands();
        look.gather_needs();
        look
    }

    pub fn inferences(mut self) -> Vec<Inference> {
        self.track_wumpus();
        self.count_off();
        self.apply_laws();
        self.overlap();
        self.weigh_testimony();
        self.found
    }

    pub fn infer(&mut self, idea: Idea, settled: Settled, basis: Basis, reason: Reason) {
        let settled = self.board.news_in(settled);
        if !settled.is_empty() {
            self.found.push(Inference { idea, reason, settled, basis });
        }
    }

    /// `None` while its author is in doubt.
    pub fn reading(&self, at: usize) -> Option<Reading> {
        let is_reversed = self.position.statements[at].by.meets(self.board.suspects);
        (!is_reversed || self.board.suspects.len() == 1).then_some(Reading { at, is_reversed })
    }

    pub fn says(&self, reading: Reading) -> Says {
        let says = self.position.statements[reading.at].says;
        if reading.is_reversed { says.opposite(self.position.all) } else { says }
    }

    /// What it takes to know that a clue reads so.
    pub fn reading_basis(&self, Reading { at, is_reversed }: Reading) -> Basis {
        let by = self.position.statements[at].by;
        let honest = if is_reversed { self.position.suspects - by } else { by };
        // A reading that is only being tried out rests on nobody's honesty.
        let honest = if self.reading(at).is_some() { honest } else { Cast::NOBODY };
        Basis { facts: Facts::clue(at), given: Settled::honest(honest) }
    }

    /// What it takes to know a demand's least.
    pub fn need_basis(&self, demand: &Demand) -> Basis {
        let mut basis = Basis { facts: Facts::NONE, given: Settled::rooms(demand.scope) };
        if let Some(reading) = demand.source.reading() {
            basis = basis.and(self.reading_basis(reading));
        }
        match demand.source {
            Source::Breeze(room) => basis.facts |= Facts::breeze(room),
            Source::Gale(room) => basis.facts |= Facts::breeze(room) | Facts::law(Law::Gale),
            Source::ByWumpus(_, lair) if self.board.lairs == lair => {
                basis.given.not_lairs = self.position.all
            }
            Source::PitCount => basis.facts |= Facts::PIT_COUNT,
            Source::Line => basis.facts |= Facts::law(Law::Lines),
            Source::Partner(_) => basis.facts |= Facts::law(Law::Pairs),
            Source::Outlet(group) => {
                basis.facts |= Facts::law(Law::Chasm);
                if self.position.map.pits.within(group) {
                    basis.facts |= Facts::PIT_COUNT;
                }
            }
            Source::Clue(_) | Source::Side { .. } | Source::ByWumpus(..) => {}
        }
        if demand.is_turned {
            basis.facts |= Facts::law(Law::Mirror);
        }
        basis
    }

    /// What it takes to know a demand's most.
    pub fn cap_basis(&self, demand: &Demand) -> Basis {
        let mut basis = self.need_basis(demand);
        if matches!(demand.source, Source::Breeze(_)) {
            basis.facts |= Facts::law(Law::Gale);
        }
        // A plain limit is what it is, whichever rooms are clear.
        if self
            .amount(demand)
            .is_none_or(|amount| matches!(amount, Amount::Exactly(_) | Amount::AtMost(_)))
        {
            basis.given.clear = Cells::NONE;
        }
        basis
    }

    pub fn clash_basis(&self, clash: &Clash) -> Basis {
        match clash {
            Clash::Broken(demand) => self.need_basis(demand).and(self.cap_basis(demand)),
            Clash::Crowded { needs, cap } => needs
                .iter()
                .fold(self.cap_basis(cap), |basis, need| basis.and(self.need_basis(need))),
        }
    }

    /// Of the clue that it comes from, as that is being read.
    pub fn amount(&self, demand: &Demand) -> Option<Amount> {
        let Reading { at, is_reversed } = demand.source.reading()?;
        let clue = self.position.statements[at].clue;
        if is_reversed { clue.opposite() } else { clue }.amount()
    }

    pub fn by_wumpus(&self, reading: Reading, lair: Cells) -> Option<Demand> {
        let Says::PitsByWumpus(part, count) = self.says(reading) else { return None };
        let count = count.over(self.position.surroundings(part, lair));
        Some(Demand::new(Source::ByWumpus(reading, lair), count, self.board.map))
    }

    fn gather_demands(&mut self) {
        let (position, map) = (self.position, self.board.map);
        for room in position.breezy {
            let source =
                if position.gales.meets(room) { Source::Gale(room) } else { Source::Breeze(room) };
            self.demand(source, position.wind(room, position.laws.has(Law::Gale)), Cells::NONE);
        }
        for at in 0..position.statements.len() {
            let Some(reading) = self.reading(at) else { continue };
            match self.says(reading) {
                Says::Pits(count) if count.status(map) == Status::Met => {}
                Says::Pits(count) => Demand::add_clue(&mut self.demands, reading, count, map),
                _ if self.board.lairs.count() == 1 => {
                    self.demands.extend(self.by_wumpus(reading, self.board.lairs))
                }
                _ => {}
            }
        }
        if position.laws.has(Law::Lines) {
            position.lines().for_each(|line| self.demand(Source::Line, line, Cells::NONE));
        }
        if position.laws.has(Law::Pairs) {
            for pit in map.pits - map.pits.beside() {
                self.demand(
                    Source::Partner(pit),
                    Count::exactly(1, pit.beside() & position.all),
                    pit,
                );
            }
        }
        let mut ungrouped = map.pits;
        while position.laws.has(Law::Chasm) && !ungrouped.is_empty() {
            let group = ungrouped.first().group_in(map.pits);
            ungrouped -= group;
            if group.count() < position.pit_count {
                self.demand(
                    Source::Outlet(group),
                    Count::at_least(1, (group.touching() & position.all) - group),
                    group,
                );
            }
        }
        self.demand(
            Source::PitCount,
            Count::exactly(position.pit_count, position.all),
            Cells::NONE,
        );
    }

    /// Adds a demand, unless it is met whatever happens. It arises from the pits of `cause`.
    fn demand(&mut self, source: Source, count: Count, cause: Cells) {
        if count.status(self.board.map) != Status::Met {
            self.demands.push(Demand {
                scope: count.scope() | cause,
                ..Demand::new(source, count, self.board.map)
            });
        }
    }

    fn gather_needs(&mut self) {
        self.needs.reserve(self.demands.len());
        for need in &self.demands {
            if !need.is_need() {
                continue;
            }
            self.needs.push(*need);
            if self.position.laws.has(Law::Mirror) && need.source != Source::Line {
                let open = need.open.turned(self.position.grid);
                if open != need.open && open.within(self.board.map.open) {
                    self.needs.push(Demand { open, is_turned: true, ..*need });
                }
            }
        }
    }
}
