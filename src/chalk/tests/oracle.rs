//! A second opinion on what is proved, from an outside SAT solver. It shares no reasoning with the game.

use std::collections::BTreeMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use crate::chalk::{Claim, Clue, Fact, Knowledge};
use crate::world::{Direction, Grid, Room, RoomSet};

pub struct Oracle {
    solver: BasicSolver,
    grid: Grid,
    pit: BTreeMap<Room, Lit>,
    wumpus: BTreeMap<Room, Lit>,
    pub is_dead: bool,
}

impl Oracle {
    /// It knows only that there is one wumpus, in a room with no pit.
    pub fn new(grid: Grid) -> Self {
        let mut solver = BasicSolver::default();
        let mut variables = || {
            grid.rooms()
                .iter()
                .map(|room| (room, Lit::new(solver.new_var_default(), true)))
                .collect()
        };
        let (pit, wumpus) = (variables(), variables());
        let mut oracle = Self { solver, grid, pit, wumpus, is_dead: false };
        for room in grid.rooms().iter() {
            oracle.clause(vec![!oracle.pit[&room], !oracle.wumpus[&room]]);
        }
        oracle.count(false, grid.rooms(), RoomSet::EMPTY, &[1]);
        oracle
    }

    /// It knows what is plain, and `facts`.
    pub fn given(knowledge: &Knowledge, facts: &[Fact]) -> Self {
        let (mut oracle, survey) = (Self::new(knowledge.grid()), &knowledge.survey);
        for room in survey.visited.iter() {
            oracle.stand_in(room, survey.body == Some(room));
            if !survey.breezy.contains(room) || facts.contains(&Fact::Breeze(room)) {
                oracle.feel(room, survey.breezy.contains(room));
            }
            if !survey.smelly.contains(room) || facts.contains(&Fact::Stench(room)) {
                oracle.smell(room, survey.smelly.contains(room));
            }
        }
        if survey.screamed {
            oracle.hear_scream(survey.shot);
        }
        for &fact in facts {
            match fact {
                Fact::Clue(at) => oracle.read(knowledge.clues[at].clue),
                Fact::PitCount => oracle.count_pits(knowledge.pit_count()),
                Fact::Pit(room) => oracle.clause(vec![oracle.pit[&room]]),
                Fact::Wumpus(room) => oracle.clause(vec![oracle.wumpus[&room]]),
                Fact::Breeze(_) | Fact::Stench(_) => {}
            }
        }
        oracle
    }

    pub fn count_pits(&mut self, pits: usize) {
        self.count(true, self.grid.rooms(), RoomSet::EMPTY, &[pits as i32]);
    }

    pub fn stand_in(&mut self, room: Room, has_body: bool) {
        self.clause(vec![!self.pit[&room]]);
        self.clause(vec![self.wumpus[&room] ^ !has_body]);
    }

    pub fn feel(&mut self, room: Room, breeze: bool) {
        self.count(
            true,
            self.grid.neighbours(room),
            RoomSet::EMPTY,
            if breeze { &[1, 2, 3, 4] } else { &[0] },
        );
    }

    pub fn smell(&mut self, room: Room, stench: bool) {
        let rooms = self.grid.neighbours(room) | RoomSet::of(room);
        self.count(false, rooms, RoomSet::EMPTY, &[stench.into()]);
    }

    pub fn hear_scream(&mut self, line: RoomSet) {
        self.is_dead = true;
        self.count(false, line, RoomSet::EMPTY, &[1]);
    }

    /// It reads a clue as `--json` gives it.
    pub fn read(&mut self, clue: Clue) {
        let grid = self.grid;
        self.count(clue.is_about_pits(), clue.rooms(grid), clue.minus(grid), &clue.counts(grid));
    }

    pub fn proves(&mut self, claim: Claim) -> bool {
        match claim {
            Claim::Safe(room) => {
                !self.allows(&[self.pit[&room]])
                    && (self.is_dead || !self.allows(&[self.wumpus[&room]]))
            }
            Claim::Pit(room) => !self.allows(&[!self.pit[&room]]),
            Claim::Wumpus(room) => !self.allows(&[!self.wumpus[&room]]),
            Claim::Hit(shot) => self.hits(shot.room, shot.facing),
        }
    }

    pub fn hits(&mut self, from: Room, facing: Direction) -> bool {
        let misses: Vec<Lit> =
            self.grid.arrow_line(from, facing).iter().map(|room| !self.wumpus[&room]).collect();
        !self.allows(&misses)
    }

    /// Whether this very cave fits.
    pub fn admits(&mut self, pits: RoomSet, wumpus: Room) -> bool {
        let mut cave: Vec<Lit> =
            self.pit.iter().map(|(&room, &pit)| pit ^ !pits.contains(room)).collect();
        cave.push(self.wumpus[&wumpus]);
        self.allows(&cave)
    }

    fn allows(&mut self, assumptions: &[Lit]) -> bool {
        self.solver.solve_limited(assumptions) == lbool::TRUE
    }

    fn clause(&mut self, mut literals: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut literals);
    }

    /// A variable for each running total, room by room. Totals that are not in `counts` are false.
    fn count(&mut self, of_pits: bool, rooms: RoomSet, minus: RoomSet, counts: &[i32]) {
        let zero = Lit::new(self.solver.new_var_default(), true);
        self.clause(vec![zero]);
        let too_many = counts.iter().max().unwrap() + minus.len() as i32 + 1;
        let mut totals = BTreeMap::from([(0, zero)]);
        for (room, change) in
            rooms.iter().map(|room| (room, 1)).chain(minus.iter().map(|room| (room, -1)))
        {
            let hazard = if of_pits { self.pit[&room] } else { self.wumpus[&room] };
            let mut next = BTreeMap::new();
            for (total, reached) in totals {
                for (holds, total) in [(!hazard, total), (hazard, total + change)] {
                    let mut clause = vec![!reached, !holds];
                    if total < too_many {
                        let fresh = || Lit::new(self.solver.new_var_default(), true);
                        clause.push(*next.entry(total).or_insert_with(fresh));
                    }
                    self.clause(clause);
                }
            }
            totals = next;
        }
        for (total, reached) in totals {
            if !counts.contains(&total) {
                self.clause(vec![!reached]);
            }
        }
    }
}
