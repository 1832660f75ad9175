//! A second opinion on what is proved, from an outside SAT solver. It shares no reasoning with the game.
//!
//! Every fact has a switch, and a question names the switches that are on.

use std::collections::BTreeMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use crate::chalk::{
    Claim, Clue, Explorer, Fact, Hazards, Inscription, Knowledge, Law, Surroundings,
};
use crate::world::{Grid, Room, RoomSet};

pub struct Oracle {
    solver: BasicSolver,
    grid: Grid,
    pit: BTreeMap<Room, Lit>,
    wumpus: BTreeMap<Room, Lit>,
    liar: BTreeMap<Explorer, Lit>,
    switches: Vec<(Fact, Lit)>,
    /// Those who are taken to be honest.
    pub honest: Vec<Explorer>,
    pub is_dead: bool,
}

/// By a side or a corner.
pub fn touch(one: Room, other: Room) -> bool {
    one != other
        && one.row().abs_diff(other.row()) <= 1
        && one.column().abs_diff(other.column()) <= 1
}

impl Oracle {
    /// It knows only what is told at the start.
    pub fn new(told: &Knowledge) -> Self {
        let (mut solver, grid) = (BasicSolver::default(), told.grid());
        let mut variable = || Lit::new(solver.new_var_default(), true);
        let [pit, wumpus] =
            [(); 2].map(|()| grid.rooms().iter().map(|room| (room, variable())).collect());
        let suspects = told.explorers.iter().filter(|_| told.laws.has(Law::Liar));
        let liar = suspects.map(|explorer| (explorer, variable())).collect();
        let mut oracle = Self {
            solver,
            grid,
            pit,
            wumpus,
            liar,
            switches: Vec::new(),
            honest: Vec::new(),
            is_dead: false,
        };
        for room in grid.rooms().iter() {
            oracle.clause(vec![!oracle.pit[&room], !oracle.wumpus[&room]]);
        }
        oracle.count(&[], oracle.wumpus.values().copied().collect(), Vec::new(), &[1]);
        if !oracle.liar.is_empty() {
            oracle.count(&[], oracle.liar.values().copied().collect(), Vec::new(), &[1]);
        }
        let total = oracle.switch(Fact::PitCount);
        oracle.count_pits(&[total], grid.rooms(), &[told.pit_count() as i32]);
        told.laws.iter().for_each(|law| oracle.decree(law, told.pit_count()));
        oracle
    }

    /// It knows all that the player does.
    pub fn given(knowledge: &Knowledge) -> Self {
        let (mut oracle, survey) = (Self::new(knowledge), &knowledge.survey);
        for room in survey.planks.iter() {
            oracle.plank(room);
        }
        for room in (survey.visited - survey.planks).iter() {
            let pits = usize::from(survey.breezy.contains(room))
                + usize::from(survey.gales.contains(room));
            oracle.stand_in(room, pits, survey.smelly.contains(room), survey.body == Some(room));
        }
        if survey.screamed {
            oracle.hear_scream(survey.shot);
        }
        knowledge.clues.iter().for_each(|&read| oracle.read(read));
        oracle
    }

    pub fn facts(&self) -> Vec<Fact> {
        self.switches.iter().map(|switch| switch.0).collect()
    }

    fn decree(&mut self, law: Law, pits: usize) {
        let (on, grid) = (self.switch(Fact::Law(law)), self.grid);
        for room in grid.rooms().iter() {
            let pit = self.pit[&room];
            match law {
                Law::Apart => {
                    for other in grid.rooms().iter().filter(|&other| touch(room, other)) {
                        self.clause(vec![!on, !pit, !self.pit[&other]]);
                    }
                }
                Law::Pairs => self.count_pits(&[on, pit], grid.neighbours(room), &[1]),
                Law::Lines if room.row() == room.column() => {
                    for part in [Surroundings::Row, Surroundings::Column] {
                        self.count_pits(
                            &[on],
                            self.around(room, part),
                            &[(pits / usize::from(grid.width())) as i32],
                        );
                    }
                }
                Law::Mirror => {
                    let twin =
                        Room::at(grid.height() - 1 - room.row(), grid.width() - 1 - room.column());
                    self.clause(vec![!on, !pit, self.pit[&twin]]);
                }
                _ => {}
            }
        }
    }

    pub fn plank(&mut self, room: Room) {
        self.clause(vec![self.pit[&room]]);
    }

    /// `pits` are those next door, of which no more than two need be told.
    pub fn stand_in(&mut self, room: Room, pits: usize, stench: bool, has_body: bool) {
        let next_door = self.grid.neighbours(room);
        self.clause(vec![!self.pit[&room]]);
        self.clause(vec![self.wumpus[&room] ^ !has_body]);
        let lairs = (next_door | RoomSet::of(room)).iter().map(|room| self.wumpus[&room]).collect();
        self.count(&[], lairs, Vec::new(), &[stench.into()]);
        if pits == 0 {
            return self.count_pits(&[], next_door, &[0]);
        }
        let breeze = self.switch(Fact::Breeze(room));
        self.count_pits(&[breeze], next_door, &[1, 2, 3, 4]);
        if let Some(gales) = self.switch_of(Fact::Law(Law::Gale)) {
            self.count_pits(&[breeze, gales], next_door, if pits == 1 { &[1] } else { &[2, 3, 4] });
        }
    }

    pub fn hear_scream(&mut self, line: RoomSet) {
        self.is_dead = true;
        self.clause(line.iter().map(|room| self.wumpus[&room]).collect());
    }

    /// It reads the next clue as `--json` gives it.
    pub fn read(&mut self, Inscription { by, clue, .. }: Inscription) {
        let number =
            self.switches.iter().filter(|switch| matches!(switch.0, Fact::Clue(_))).count();
        let (on, grid, counts) =
            (self.switch(Fact::Clue(number)), self.grid, clue.counts(self.grid));
        let others: Vec<i32> = (-7..=49).filter(|count| !counts.contains(count)).collect();
        let readings = match by.and_then(|by| self.liar.get(&by)) {
            Some(&lies) => vec![(vec![on, !lies], counts), (vec![on, lies], others)],
            None => vec![(vec![on], counts)],
        };
        for (conditions, counts) in readings {
            if let Clue::PitsByWumpus(part, _) = clue {
                for lair in grid.rooms().iter() {
                    let conditions = [&conditions[..], &[self.wumpus[&lair]]].concat();
                    self.count_pits(&conditions, self.around(lair, part), &counts);
                }
                continue;
            }
            let hazard = if clue.amount().is_some() { &self.pit } else { &self.wumpus };
            let [plus, minus] = [clue.rooms(grid), clue.minus(grid)]
                .map(|rooms| rooms.iter().map(|room| hazard[&room]).collect());
            self.count(&conditions, plus, minus, &counts);
        }
    }

    pub fn proves(&mut self, claim: Claim) -> bool {
        self.follows_from(&self.facts(), claim)
    }

    pub fn follows_from(&mut self, facts: &[Fact], claim: Claim) -> bool {
        let doubts = match claim {
            Claim::Safe(room) if self.is_dead => vec![vec![self.pit[&room]]],
            Claim::Safe(room) => vec![vec![self.pit[&room]], vec![self.wumpus[&room]]],
            Claim::Pit(room) => vec![vec![!self.pit[&room]]],
            Claim::Wumpus(room) => vec![vec![!self.wumpus[&room]]],
            Claim::Hit(shot) => {
                vec![
                    self.grid
                        .arrow_line(shot.room, shot.facing)
                        .iter()
                        .map(|room| !self.wumpus[&room])
                        .collect(),
                ]
            }
            Claim::Honest(explorer) => vec![vec![self.liar[&explorer]]],
            Claim::Liar(explorer) => vec![vec![!self.liar[&explorer]]],
        };
        !doubts.into_iter().any(|doubt| self.allows(facts, doubt))
    }

    /// Whether this very cave fits.
    pub fn admits(&mut self, cave: Hazards) -> bool {
        let mut all: Vec<Lit> =
            self.pit.iter().map(|(&room, &pit)| pit ^ !cave.pits.contains(room)).collect();
        all.push(self.wumpus[&cave.wumpus]);
        all.extend(cave.liar.map(|liar| self.liar[&liar]));
        cave.liar.is_none() == self.liar.is_empty() && self.allows(&self.facts(), all)
    }

    fn allows(&mut self, facts: &[Fact], mut assumptions: Vec<Lit>) -> bool {
        assumptions.extend(self.switches.iter().map(|&(fact, on)| on ^ !facts.contains(&fact)));
        assumptions.extend(self.honest.iter().map(|explorer| !self.liar[explorer]));
        while self.solver.solve_limited(&assumptions) == lbool::TRUE {
            if !facts.contains(&Fact::Law(Law::Chasm)) || !self.forbid_split_chasm() {
                return true;
            }
        }
        false
    }

    /// The chasm is taught to the solver one mistake at a time. This tells whether it had made one.
    fn forbid_split_chasm(&mut self) -> bool {
        let pits: RoomSet =
            self.grid.rooms().filter(|room| self.solver.value_lit(self.pit[room]) == lbool::TRUE);
        let (on, mut is_split) = (self.switch_of(Fact::Law(Law::Chasm)).unwrap(), false);
        let touching = |group: RoomSet, rooms: RoomSet| {
            rooms.filter(|&room| group.iter().any(|pit| touch(pit, room)))
        };
        let mut left = pits;
        while let Some(first) = left.first() {
            let mut group = RoomSet::of(first);
            while !touching(group, pits - group).is_empty() {
                group |= touching(group, pits - group);
            }
            left -= group;
            let rim = touching(group, self.grid.rooms() - group);
            for outsider in (self.grid.rooms() - group - rim).iter().filter(|_| group != pits) {
                let mut clause = vec![!on, !self.pit[&first], !self.pit[&outsider]];
                clause.extend(rim.iter().map(|room| self.pit[&room]));
                self.clause(clause);
                is_split = true;
            }
        }
        is_split
    }

    fn around(&self, room: Room, part: Surroundings) -> RoomSet {
        match part {
            Surroundings::Neighbours => self.grid.neighbours(room),
            Surroundings::Row => self.grid.rooms().filter(|other| other.row() == room.row()),
            Surroundings::Column => {
                self.grid.rooms().filter(|other| other.column() == room.column())
            }
        }
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn switch(&mut self, fact: Fact) -> Lit {
        let on = self.variable();
        self.switches.push((fact, on));
        on
    }

    fn switch_of(&self, fact: Fact) -> Option<Lit> {
        self.switches.iter().find(|switch| switch.0 == fact).map(|switch| switch.1)
    }

    fn clause(&mut self, mut literals: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut literals);
    }

    fn count_pits(&mut self, conditions: &[Lit], rooms: RoomSet, counts: &[i32]) {
        self.count(
            conditions,
            rooms.iter().map(|room| self.pit[&room]).collect(),
            Vec::new(),
            counts,
        );
    }

    /// A variable for each running total. Under `conditions`, those that are not in `counts` are false.
    fn count(&mut self, conditions: &[Lit], plus: Vec<Lit>, minus: Vec<Lit>, counts: &[i32]) {
        let zero = self.variable();
        self.clause(conditions.iter().map(|&condition| !condition).chain([zero]).collect());
        let too_many = counts.iter().max().map_or(0, |most| most + minus.len() as i32 + 1);
        let mut totals = BTreeMap::from([(0, zero)]);
        for (counted, change) in
            plus.into_iter().map(|one| (one, 1)).chain(minus.into_iter().map(|one| (one, -1)))
        {
            let mut next = BTreeMap::new();
            for (total, reached) in totals {
                for (holds, total) in [(!counted, total), (counted, total + change)] {
                    let mut clause = vec![!reached, !holds];
                    if total < too_many {
                        clause.push(*next.entry(total).or_insert_with(|| self.variable()));
                    }
                    self.clause(clause);
                }
            }
            totals = next;
        }
        for (_, reached) in totals.into_iter().filter(|(total, _)| !counts.contains(total)) {
            self.clause(vec![!reached]);
        }
    }
}
