//! Looking for a cave that fits, and in which a claim is false.

use super::search::Problem;
use crate::chalk::count::{Count, Partial};
use crate::chalk::position::{Facts, Position, Says};
use crate::chalk::{Cast, Cells, Claim, Hazards, Knowledge, Law, Supposition, Surroundings};

#[derive(Clone)]
pub struct Reasoner {
    pub position: Position,
    /// Those that it takes into account.
    pub facts: Facts,
}

/// Rooms to enter, and pits to plank.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moves {
    pub steps: Cells,
    pub planks: Cells,
}

/// What the facts come to, once it is settled who lies.
pub(super) struct Version<'a> {
    pub problem: Problem<'a>,
    pub lairs: Cells,
    /// The counts that move with the wumpus.
    ties: Vec<(Surroundings, Count)>,
}

/// A cave that fits.
#[derive(Clone, Copy)]
struct Model {
    pits: Cells,
    lair: Cells,
    liar: Cast,
}

impl Moves {
    pub fn rooms(self) -> Cells {
        self.steps | self.planks
    }
}

impl Reasoner {
    pub fn new(knowledge: &Knowledge) -> Self {
        Self::at(Position::of(knowledge))
    }

    pub(in crate::chalk) fn at(position: Position) -> Self {
        Self { position, facts: Facts::ALL }
    }

    pub fn proves(&self, claim: Claim) -> bool {
        self.refutation(claim).is_none()
    }

    /// Whether `claim` is false in every cave that fits.
    pub fn disproves(&self, claim: Claim) -> bool {
        let rooms = Cells::from(claim.rooms(self.position.grid));
        match claim {
            Claim::Safe(room) => {
                self.proves(Claim::Pit(room))
                    || self.proves(Claim::Wumpus(room)) && !self.position.is_wumpus_dead
            }
            Claim::Pit(_) => !self.allows(Supposition::Pit(rooms)),
            Claim::Hit(_) | Claim::Wumpus(_) => !self.allows(Supposition::WumpusIn(rooms)),
            Claim::Honest(explorer) => self.proves(Claim::Liar(explorer)),
            Claim::Liar(explorer) => self.proves(Claim::Honest(explorer)),
        }
    }

    /// Some cave that fits, and in which `claim` is false.
    pub fn refutation(&self, claim: Claim) -> Option<Hazards> {
        let model = self.position.doubts(claim).into_iter().find_map(|doubt| self.find(doubt))?;
        Some(Hazards {
            pits: model.pits.rooms(),
            wumpus: model.lair.room(),
            liar: model.liar.only(),
        })
    }

    /// Those of some cave that fits, and in which `supposition` is true.
    pub(in crate::chalk) fn pits_with(&self, supposition: Supposition) -> Option<Cells> {
        Some(self.find(supposition)?.pits)
    }

    fn allows(&self, supposition: Supposition) -> bool {
        self.find(supposition).is_some()
    }

    /// Those of `rooms` that are proved safe, and those that are proved to be pits. `pits` is any
    /// cave that fits, and only saves time.
    pub(in crate::chalk) fn moves_among(&self, rooms: Cells, pits: Cells) -> Moves {
        let mut moves = Moves { steps: rooms - pits, planks: rooms & pits };
        for room in rooms {
            let claim = if pits.meets(room) { Claim::Pit } else { Claim::Safe };
            if moves.rooms().meets(room)
                && let Some(cave) = self.refutation(claim(room.room()))
            {
                moves.steps -= Cells::from(cave.pits) | room;
                moves.planks &= cave.pits.into();
            }
        }
        moves
    }

    /// Where the wumpus could be.
    pub(in crate::chalk) fn lairs(&self) -> Cells {
        self.position
            .lairs
            .into_iter()
            .filter(|&lair| self.allows(Supposition::WumpusIn(lair)))
            .collect()
    }

    /// Whether any shot is certain to hit.
    pub(in crate::chalk) fn has_shot(&self) -> bool {
        let mut lairs = Cells::NONE;
        while let Some(model) = self.find(Supposition::WumpusIn(self.position.all - lairs)) {
            lairs |= model.lair;
            if self.position.shot_through(lairs).is_none() {
                return false;
            }
        }
        true
    }

    /// Who could be the liar.
    pub(in crate::chalk) fn suspects(&self) -> Cast {
        self.position.suspects.iter().filter(|&one| !self.proves(Claim::Honest(one))).collect()
    }

    /// One for each suspect, or just one where nobody lies.
    pub(super) fn liars(&self) -> Vec<Cast> {
        match self.position.suspects {
            Cast::NOBODY => vec![Cast::NOBODY],
            suspects => suspects.iter().map(Cast::of).collect(),
        }
    }

    pub(super) fn version(&self, liar: Cast) -> Version<'_> {
        let position = &self.position;
        let knows = |law: Law| position.laws.has(law) && self.facts.meets(Facts::law(law));
        let (mut counts, mut lairs, mut ties) =
            (Vec::with_capacity(32), position.lairs, Vec::new());
        for room in position.breezy {
            if self.facts.meets(Facts::breeze(room)) {
                counts.push(position.wind(room, knows(Law::Gale)));
            }
        }
        for (at, statement) in position.statements.iter().enumerate() {
            let is_lie = statement.by.meets(liar);
            match if is_lie { statement.says.opposite(position.all) } else { statement.says } {
                _ if !self.facts.meets(Facts::clue(at)) => {}
                Says::Pits(count) => counts.push(count),
                Says::WumpusIn(rooms) => lairs &= rooms,
                Says::PitsByWumpus(part, count) => ties.push((part, count)),
            }
        }
        if knows(Law::Lines) {
            counts.extend(position.lines());
        }
        let mut most_pits = position.all.count();
        if self.facts.meets(Facts::PIT_COUNT) {
            most_pits = position.pit_count;
            counts.push(Count::exactly(most_pits, position.all));
        }
        let laws = [Law::Apart, Law::Pairs, Law::Mirror, Law::Chasm]
            .into_iter()
            .filter(|&law| knows(law))
            .collect();
        Version { problem: Problem { position, counts, laws, most_pits }, lairs, ties }
    }

    fn find(&self, supposition: Supposition) -> Option<Model> {
        let (mut partial, mut lairs, mut liars) =
            (self.position.map, self.position.lairs, self.liars());
        match supposition {
            Supposition::Pit(room) if !room.within(partial.possible()) => return None,
            Supposition::NoPit(room) if room.meets(partial.pits) => return None,
            Supposition::Pit(room) => partial = partial.with(room, Cells::NONE),
            Supposition::NoPit(room) => partial.open -= room,
            Supposition::WumpusIn(rooms) => lairs &= rooms,
            Supposition::LiarAmong(cast) => liars.retain(|liar| liar.meets(cast)),
        }
        liars.into_iter().find_map(|liar| {
            let (pits, lair) = self.version(liar).place_hazards(partial, lairs)?;
            Some(Model { pits, lair, liar })
        })
    }
}

impl Version<'_> {
    /// What the pits have to meet if the wumpus is in `lair`.
    pub fn with_wumpus_in(&self, lair: Cells) -> Problem<'_> {
        let mut problem = self.problem.clone();
        problem.counts.extend(self.ties_at(lair));
        problem.counts.push(Count::not_all_pits(lair));
        problem
    }

    fn ties_at(&self, lair: Cells) -> impl Iterator<Item = Count> {
        self.ties
            .iter()
            .map(move |&(part, count)| count.over(self.problem.position.surroundings(part, lair)))
    }

    /// The pits, and the wumpus in one of `lairs`.
    fn place_hazards(mut self, partial: Partial, lairs: Cells) -> Option<(Cells, Cells)> {
        let lairs = lairs & self.lairs;
        // Most often it is enough that the pits leave the wumpus one room.
        self.problem.counts.push(Count::not_all_pits(lairs));
        let pits = self.problem.place_pits(partial)?;
        let suits = |&lair: &Cells| self.ties_at(lair).all(|count| count.holds(pits));
        if let Some(lair) = (lairs - pits).into_iter().find(suits) {
            return Some((pits, lair));
        }
        lairs
            .into_iter()
            .find_map(|lair| Some((self.with_wumpus_in(lair).place_pits(partial)?, lair)))
    }
}
