//! Dealt caves, played round by round by a checker that asks only the `Oracle`.
//!
//! `cargo test --lib chalk::tests::dealing -- --nocapture` prints the figures in `docs/figures.md`.

use std::collections::BTreeMap;

use super::oracle::Oracle;
use super::solved_by_hints;
use crate::chalk::Amount::Exactly;
use crate::chalk::{
    Argument, Blueprint, ChalkCave, ChalkGame, ChalkOrder, Claim, Clue, Ending, Explanation, Fact,
    Inscription, Kind, LESSONS, Move, Played, PlayedBy, Reasoner,
};
use crate::world::{Direction, Room, RoomSet};

const CAVES: u64 = 200;
/// Doing without each clue in turn is ten times the work, so fewer caves have it tried.
const CAVES_WITHOUT_A_CLUE: u64 = 10;

/// A perfect player, who takes the real game along and checks that it agrees.
struct Checker<'a> {
    cave: &'a ChalkCave,
    oracle: Oracle,
    game: ChalkGame,
    visited: RoomSet,
    /// The rooms next to one with no breeze, and to one with no stench.
    pit_free: RoomSet,
    wumpus_free: RoomSet,
}

impl<'a> Checker<'a> {
    /// The rounds that it takes to reach the gold, if it can be reached.
    fn rounds(cave: &'a ChalkCave) -> Option<usize> {
        let (game, none) = (ChalkGame::new(cave.clone(), PlayedBy::Script), RoomSet::EMPTY);
        let oracle = Oracle::new(cave.grid());
        let mut checker =
            Self { cave, oracle, game, visited: none, pit_free: none, wumpus_free: none };
        checker.oracle.count_pits(cave.layout().pits().len());
        checker.enter(cave.layout().start());
        let (mut rounds, mut proved, mut before) = (0, none, 0);
        loop {
            while let Some(room) = (checker.frontier() & (proved | checker.plain())).first() {
                checker.enter(room);
            }
            assert!(checker.visited.len() - before <= 8, "too many rooms in round {rounds}");
            if checker.visited.contains(cave.gold()) {
                return Some(rounds);
            }
            (rounds, before) = (rounds + 1, checker.visited.len());
            let in_doubt = cave.grid().rooms() - checker.visited - proved - cave.layout().pits();
            proved |= in_doubt.filter(|&room| checker.oracle.proves(Claim::Safe(room)));
            (checker.frontier() - proved).iter().for_each(|room| checker.slip_into(room));
            if !proved.meets(checker.frontier()) {
                checker.shoot()?;
            }
        }
    }

    fn frontier(&self) -> RoomSet {
        self.cave.grid().around(self.visited) - self.visited
    }

    fn plain(&self) -> RoomSet {
        if self.oracle.is_dead { self.pit_free } else { self.pit_free & self.wumpus_free }
    }

    fn enter(&mut self, room: Room) {
        let (layout, next_door) = (self.cave.layout(), self.cave.grid().neighbours(room));
        assert!(!layout.pits().contains(room) && (room != layout.wumpus() || self.oracle.is_dead));
        assert!(matches!(self.game.play(Move::Walk(room)), Ok(Played::Advanced(_))));
        let breeze = next_door.meets(layout.pits());
        let stench = next_door.contains(layout.wumpus()) || room == layout.wumpus();
        self.visited.insert(room);
        if !breeze {
            self.pit_free |= next_door;
        }
        if !stench {
            self.wumpus_free |= next_door;
        }
        self.oracle.stand_in(room, room == layout.wumpus());
        self.oracle.feel(room, breeze);
        self.oracle.smell(room, stench);
        for written in self.cave.clues().iter().filter(|written| written.at == room) {
            self.oracle.read(written.clue);
        }
        assert!(self.oracle.admits(layout.pits(), layout.wumpus()), "a clue is false");
    }

    /// Every shot is tried in a copy of the game, and one that is proved is taken.
    fn shoot(&mut self) -> Option<()> {
        let mut hit = None;
        for room in self.visited.iter().filter(|_| !self.oracle.is_dead).collect::<Vec<_>>() {
            for facing in Direction::ALL {
                let (mut game, line) =
                    (self.game.clone(), self.cave.grid().arrow_line(room, facing));
                game.play(Move::Walk(room)).unwrap();
                match game.play(Move::Shoot(facing)).unwrap() {
                    Played::Slipped(slip) => {
                        assert!(self.oracle.admits(slip.cave.pits, slip.cave.wumpus));
                        assert!(!line.contains(slip.cave.wumpus));
                    }
                    Played::Advanced(_) => {
                        assert!(self.oracle.hits(room, facing));
                        hit = Some((game, line));
                    }
                }
            }
        }
        let (game, line) = hit?;
        self.game = game;
        self.oracle.hear_scream(line);
        Some(())
    }

    fn slip_into(&mut self, room: Room) {
        let mut game = self.game.clone();
        let Ok(Played::Slipped(slip)) = game.play(Move::Walk(room)) else {
            panic!("{room:?} was allowed")
        };
        assert_eq!(game.view(), self.game.view());
        assert!(self.oracle.admits(slip.cave.pits, slip.cave.wumpus));
        assert!(slip.cave.pits.contains(room) || slip.cave.wumpus == room && !self.oracle.is_dead);
    }
}

fn blueprint(cave: &ChalkCave, clues: Vec<Inscription>) -> Blueprint {
    let layout = cave.layout();
    Blueprint {
        width: cave.grid().width(),
        height: cave.grid().height(),
        start: layout.start(),
        wumpus: layout.wumpus(),
        gold: cave.gold(),
        pits: layout.pits().iter().collect(),
        clues,
    }
}

/// Makes the cave that a slip showed real, and slips there in the same way.
fn assert_twin_slips_alike(cave: &ChalkCave, game: &ChalkGame) {
    let slip_of = |mut game: ChalkGame, room: Room| match game.play(Move::Walk(room)) {
        Ok(Played::Slipped(slip)) => Some(slip),
        _ => None,
    };
    let mut frontier = game.view().frontier().iter();
    let Some(slip) = frontier.find_map(|room| slip_of(game.clone(), room)) else { return };
    let free = game.view().survey().unvisited() - slip.cave.pits - RoomSet::of(slip.cave.wumpus);
    let twin = Blueprint {
        wumpus: slip.cave.wumpus,
        pits: slip.cave.pits.iter().collect(),
        gold: free.iter().last().unwrap(),
        ..blueprint(cave, game.knowledge().clues)
    };
    let twin = ChalkGame::replay(twin.check().unwrap(), PlayedBy::Person, game.moves()).unwrap();
    assert_eq!(twin.view().events(), game.view().events());
    assert_eq!(slip_of(twin, slip.claim.room()), Some(slip));
}

/// Whether it needs two clues at once, or a pit that cannot be placed, and so more than counting off.
fn is_subtle(step: &Explanation) -> bool {
    let clues =
        step.sources().into_iter().filter(|fact| matches!(fact, Fact::Clue(_) | Fact::PitCount));
    let supposes =
        |one: &Argument| !one.forced.is_empty() || matches!(one.ending, Ending::Clash(_));
    clues.count() > 1 || step.proof.arguments.iter().any(supposes)
}

/// A hint may prefer a longer proof to one that needs a hazard to be located first.
fn has_short_proof(game: &ChalkGame, step: &Explanation, most_facts: usize) -> bool {
    let knowledge = game.knowledge();
    let mut reasoner = Reasoner::new(&knowledge);
    for hazard in reasoner.certain_hazards() {
        reasoner.add(hazard.as_fact().unwrap());
    }
    reasoner.smallest_proof(step.proof.claim, most_facts).is_some()
}

/// What a row of the manual's table of levels says of one level.
fn promised(row: &str, level: u8) -> &'static str {
    let mut lines = include_str!("../../../docs/chalk.md").lines();
    let cells = lines.find_map(|line| line.strip_prefix(&format!("| {row} |"))).expect(row);
    cells.split('|').nth(usize::from(level) - 1).unwrap().trim()
}

fn check_level(level: u8) {
    let [pits, least_rounds, most_facts] = ["Pits", "Rounds, at least", "Facts in a step, at most"]
        .map(|row| promised(row, level).parse::<usize>().unwrap());
    let (mut rounds, mut sizes, mut kinds) = (Vec::new(), [0; 5], BTreeMap::<Kind, usize>::new());
    let (mut shots, mut subtle) = (0, 0);
    for seed in 0..CAVES {
        let cave = ChalkOrder::level(level, seed).deal();
        let size = format!("{}×{}", cave.grid().width(), cave.grid().height());
        assert_eq!((&*size, cave.layout().pits().len()), (promised("Size", level), pits));
        let says_no_pits = |read: &Inscription| matches!(read.clue, Clue::Pits(_, Exactly(0)));
        assert!(cave.clues().iter().filter(|read| says_no_pits(read)).count() <= 1, "seed {seed}");
        assert!(!says_no_pits(&cave.clues()[0]), "seed {seed}");
        rounds.push(Checker::rounds(&cave).expect("it can be won"));
        assert!(rounds[seed as usize] >= least_rounds, "seed {seed}");
        let steps = solved_by_hints(&cave);
        for (game, step) in &steps {
            let is_short = step.proof.facts.len() <= most_facts;
            assert!(is_short || has_short_proof(game, step, most_facts), "seed {seed}");
            sizes[step.proof.facts.len()] += 1;
            shots += u64::from(matches!(step.proof.claim, Claim::Hit(_)));
            subtle += usize::from(is_subtle(step));
        }
        assert_twin_slips_alike(&cave, &steps[steps.len() / 2].0);
        let mut used: Vec<Kind> = cave.clues().iter().map(|written| written.clue.kind()).collect();
        used.iter().for_each(|&kind| *kinds.entry(kind).or_default() += 1);
        used.sort();
        used.dedup();
        assert!(level < 3 || used.len() >= 3, "seed {seed}");
        for at in (0..cave.clues().len()).filter(|_| seed < CAVES_WITHOUT_A_CLUE) {
            let mut clues = cave.clues().to_vec();
            clues.remove(at);
            let without = blueprint(&cave, clues).check().unwrap();
            assert_eq!(Checker::rounds(&without), None, "seed {seed}");
        }
    }
    let (steps, clues): (usize, usize) = (sizes.iter().sum(), kinds.values().sum());
    if level >= 3 {
        assert!(3 * sizes[2..].iter().sum::<usize>() >= 2 * steps && 8 * shots >= 7 * CAVES);
    }
    let mean = |total: usize| total as f64 / CAVES as f64;
    let percent = |part: usize, whole: usize| (200 * part / whole).div_ceil(2);
    println!(
        "level {level}: rounds {}-{} mean {:.1}; {:.1} steps, of 1 to 4 facts {:?}%, subtle {}%; shot {}%; {:.1} clues {:?}",
        rounds.iter().min().unwrap(),
        rounds.iter().max().unwrap(),
        mean(rounds.iter().sum()),
        mean(steps),
        sizes[1..].iter().map(|&count| percent(count, steps)).collect::<Vec<_>>(),
        percent(subtle, steps),
        100 * shots / CAVES,
        mean(clues),
        kinds.iter().map(|(kind, &count)| (kind, percent(count, clues))).collect::<Vec<_>>(),
    );
}

#[test]
fn levels_1_to_4_keep_their_promises() {
    (1..=4).for_each(check_level);
}

#[test]
fn level_5_keeps_its_promises() {
    check_level(5);
}

#[test]
fn level_6_keeps_its_promises() {
    check_level(6);
}

#[test]
fn level_7_keeps_its_promises() {
    check_level(7);
}

#[test]
fn floors_deepen_and_bring_one_new_kind_of_clue_at_a_time() {
    for floor in (1..=16).chain([1000]) {
        let cave = ChalkOrder::floor(7, floor).deal();
        assert!(Checker::rounds(&cave).unwrap() >= (floor + 2).min(16), "floor {floor}");
        let last = cave.clues().iter().map(|written| written.clue.kind()).max();
        if let Some(&new) = Kind::ALL.get(floor - 1) {
            assert_eq!(last, Some(new), "floor {floor}");
        }
    }
}

#[test]
fn each_lesson_is_short_and_needs_what_it_teaches() {
    let teaches: [fn(Claim, &[Fact]) -> bool; 5] = [
        |_, facts| matches!(facts, [Fact::Breeze(_), ..]),
        |_, facts| facts.contains(&Fact::Clue(1)),
        |_, facts| facts.contains(&Fact::Clue(0)) && facts.contains(&Fact::Clue(1)),
        |_, facts| facts.contains(&Fact::PitCount),
        |claim, facts| matches!((claim, facts), (Claim::Hit(_), [Fact::Stench(_), ..])),
    ];
    for (lesson, is_taught) in LESSONS.iter().zip(teaches) {
        assert!(Checker::rounds(&lesson.cave()).is_some_and(|rounds| rounds <= 3));
        let steps = solved_by_hints(&lesson.cave());
        let is_needed = steps.iter().any(|(_, step)| is_taught(step.proof.claim, &step.sources()));
        assert!(is_needed, "{}", lesson.title);
    }
}
