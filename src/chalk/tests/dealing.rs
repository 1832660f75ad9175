//! Dealt caves, held to what the manual promises of them.
//!
//! `cargo test --lib chalk::tests::dealing -- --nocapture` prints the figures in `docs/figures.md`.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::checker::{Checker, Report};
use super::{dealt, solved_by_hints};
use crate::chalk::{
    Blueprint, ChalkCave, ChalkGame, ChalkOrder, Claim, Explanation, Fact, Idea, Kind, Law, Laws,
    Level, Move, Played, PlayedBy,
};
use crate::words::chalk::{cast, idea};
use crate::world::{Room, days};

const CAVES: u64 = 100;

/// What a row of the manual's table of levels says of one level.
fn promised(row: &str, level: u8) -> usize {
    let mut lines = include_str!("../../../docs/chalk.md").lines();
    let cells = lines.find_map(|line| line.strip_prefix(&format!("| {row} |"))).expect(row);
    cells.split('|').nth(usize::from(level) - 1).unwrap().trim().parse().unwrap()
}

/// Makes the cave that a slip showed real, and slips there in the same way.
fn assert_twin_slips_alike(cave: &ChalkCave, steps: &[(ChalkGame, Explanation)]) {
    let slip_of = |mut game: ChalkGame, room: Room| match game.play(Move::Walk(room)) {
        Ok(Played::Slipped(slip)) => Some((room, slip)),
        _ => None,
    };
    let first_slip = |game: &ChalkGame| {
        game.view().frontier().iter().find_map(|room| slip_of(game.clone(), room))
    };
    let (game, (room, slip)) =
        steps.iter().find_map(|(game, _)| Some((game, first_slip(game)?))).unwrap();
    let twin = Blueprint {
        wumpus: slip.cave.wumpus,
        gold: slip.cave.wumpus,
        pits: slip.cave.pits.iter().collect(),
        liar: slip.cave.liar,
        clues: game.knowledge().clues,
        ..cave.blueprint().clone()
    };
    let twin = ChalkGame::replay(twin.check().unwrap(), PlayedBy::Person, game.moves()).unwrap();
    assert_eq!(twin.view().events(), game.view().events());
    assert_eq!(slip_of(twin, room), Some((room, slip)));
}

/// Each clue that a step needs, with the step before which it was read.
fn clues_needed(steps: &[(ChalkGame, Explanation)], at: usize) -> Vec<(usize, usize)> {
    let read_before = |clue: usize| {
        steps.iter().position(|(game, _)| game.knowledge().clues.len() > clue).unwrap()
    };
    let clues = steps[at].1.key_facts().into_iter();
    clues
        .filter_map(|fact| {
            if let Fact::Clue(clue) = fact { Some((clue, read_before(clue))) } else { None }
        })
        .collect()
}

fn assert_hunted(cave: &ChalkCave, report: &Report, steps: &[(ChalkGame, Explanation)]) {
    let (last, shot) = steps.last().unwrap();
    assert!(cave.is_hunt() && matches!(shot.claim, Claim::Hit(_)) && shot.lairs.count() > 1);
    assert!(!report.senses_gave_shot && 2 * report.rooms > cave.grid().rooms().len(), "{report:?}");
    let is_on_wumpus = |game: &ChalkGame| {
        game.knowledge().clues.iter().filter(|read| read.clue.kind() == Kind::Lair).count()
    };
    assert!(is_on_wumpus(&steps[3].0) >= 1 && is_on_wumpus(last) >= 2);
}

/// The liar has to be named in the middle. This tells whether an earlier clue of theirs is then needed.
fn turns_a_lie(cave: &ChalkCave, report: &Report, steps: &[(ChalkGame, Explanation)]) -> bool {
    let unmasking =
        steps.iter().position(|(_, step)| matches!(step.claim, Claim::Liar(_))).unwrap();
    let clues = steps.last().unwrap().0.knowledge().clues;
    let is_early_lie =
        |(clue, read): (usize, usize)| clues[clue].is_by(cave.hazards().liar) && read <= unmasking;
    assert!(report.knew_liar && (3..steps.len() - 3).contains(&unmasking), "{unmasking}");
    (unmasking + 1..steps.len()).any(|at| clues_needed(steps, at).into_iter().any(is_early_lie))
}

fn check_level(name: &str) {
    let level = Level::read(name).unwrap().number;
    let (mut ideas, mut sizes) = (BTreeMap::<Idea, usize>::new(), [0; 5]);
    let (mut cruxes, mut routine, mut clues, mut recalls, mut threes) = (0, 0, 0, 0, 0);
    let mut lies_turned = 0;
    for seed in 0..CAVES {
        println!("seed {seed} of {name}");
        let cave = dealt(name, seed);
        let (report, steps) = (Checker::win(&cave), solved_by_hints(&cave));
        assert!(report.cruxes >= promised("Cruxes, at least", level), "{report:?}");
        assert_hunted(&cave, &report, &steps);
        lies_turned +=
            usize::from(cave.hazards().liar.is_some() && turns_a_lie(&cave, &report, &steps));
        assert_twin_slips_alike(&cave, &steps[steps.len() / 2..]);
        for (_, step) in &steps {
            assert!(step.idea < Idea::Supposing, "{step:?}");
            *ideas.entry(step.idea).or_default() += 1;
            // Who is honest is a thought of its own.
            if step.cleared().is_empty() {
                sizes[step.key_facts().len()] += 1;
            }
        }
        let is_recall =
            |&at: &usize| clues_needed(&steps, at).iter().any(|&(_, read)| read + 3 <= at);
        recalls += usize::from((0..steps.len()).filter(is_recall).count() >= 2);
        threes += usize::from(
            steps.iter().map(|step| step.1.idea).tuple_windows().any(|(a, b, c)| a == b && b == c),
        );
        (cruxes, routine) = (cruxes + report.cruxes, routine + report.routine);
        clues += cave.blueprint().clues.len();
    }
    assert!(
        threes <= 10 && (level < 3 || recalls >= 90),
        "{threes} with three running, {recalls} with recalls"
    );
    // The dealer's own player always has these. One who goes in another order may now and then not.
    assert!(level < 7 || lies_turned >= 90, "{lies_turned} turn a lie");
    let mean = |total: usize| format!("{:.1}", total as f64 / CAVES as f64);
    let common = ideas
        .iter()
        .sorted_by_key(|&(_, &count)| std::cmp::Reverse(count))
        .filter(|&(_, &count)| count >= 25);
    println!(
        "level {name}: {} cruxes, {} routine, {} moves, {} clues; by facts {sizes:?}; {recalls} recall twice; {threes} repeat; {lies_turned} turn a lie; {}",
        mean(cruxes),
        mean(routine),
        mean(ideas.values().sum()),
        mean(clues),
        common
            .map(|(&one, &count)| format!("{} {}", idea::described(one).name, mean(count)))
            .join(", "),
    );
}

macro_rules! check_levels {
    ($($test:ident: $level:literal,)*) => {
        $(#[test]
        fn $test() {
            check_level($level);
        })*
    };
}

check_levels! {
    mondays_keep_their_promises: "1",
    caves_of_pits_apart_keep_their_promises: "2-apart",
    mirrored_caves_keep_their_promises: "2-mirror",
    gales_keep_their_promises: "3",
    caves_of_pairs_keep_their_promises: "4-pairs",
    caves_of_lines_keep_their_promises: "4-lines",
    chasms_keep_their_promises: "5",
    caves_with_two_laws_keep_their_promises: "6",
    liars_caves_keep_their_promises: "7",
}

#[test]
fn four_weeks_are_varied() {
    let caves: Vec<ChalkCave> =
        (355..355 + 28).map(|number| ChalkOrder::puzzle(days::numbered(number)).deal()).collect();
    let reports: Vec<Report> = caves.iter().map(Checker::win).collect();
    let (routine, cruxes): (usize, usize) =
        reports.iter().fold((0, 0), |sum, one| (sum.0 + one.routine, sum.1 + one.cruxes));
    println!("four weeks: {routine} routine rounds, {cruxes} cruxes");
    assert!(100 * routine <= 45 * (routine + cruxes));
    let solves: Vec<_> = caves.iter().map(solved_by_hints).collect();
    let opening = |steps: &Vec<(ChalkGame, Explanation)>| {
        steps[0].1.inferences.iter().map(|one| one.idea).collect_vec()
    };
    assert!(
        solves.iter().map(opening).tuple_windows().all(|(yesterday, today)| yesterday != today)
    );
    let laws = |week: &[ChalkCave]| week.iter().map(|cave| cave.blueprint().laws).collect_vec();
    assert!(
        caves
            .chunks(7)
            .map(laws)
            .tuple_windows()
            .all(|(last, this)| [1, 3, 5].iter().all(|&day| last[day] != this[day]))
    );
    let mut remarks = Vec::new();
    for knowledge in solves.iter().map(|steps| steps.last().unwrap().0.knowledge()) {
        remarks.extend((0..knowledge.clues.len()).filter_map(|at| cast::remark(at, &knowledge)));
    }
    assert!(remarks.len() > 50 && remarks.iter().all_unique());
}

#[test]
fn any_laws_that_can_stand_together_are_dealt() {
    let singles = Law::ALL.map(Laws::of);
    let pairs =
        Law::ALL.into_iter().array_combinations().map(|[one, other]| Laws::of(one).and(other));
    let possible: Vec<Laws> =
        singles.into_iter().chain(pairs).filter_map(|laws| laws.check().ok()).collect();
    assert_eq!(possible.len(), 7 + 18);
    for (laws, number) in possible.into_iter().zip([1, 2, 3].into_iter().cycle()) {
        let cave = ChalkOrder::level(Level { number, laws }, 0).deal();
        assert!(cave.blueprint().laws == laws && !Checker::win(&cave).senses_gave_shot);
    }
}

#[test]
fn the_descent_brings_the_laws_one_at_a_time_and_then_in_twos() {
    let floors = (1..=15).chain([1000]).map(|floor| ChalkOrder::floor(7, floor).deal());
    let laws: Vec<Vec<Law>> = floors
        .inspect(|cave| assert!(Checker::win(cave).cruxes > 0))
        .map(|cave| cave.blueprint().laws.into())
        .collect();
    assert!(laws[0].is_empty() && laws[1..8].concat().into_iter().sorted().eq(Law::ALL));
    assert!(laws[8..].iter().all(|laws| laws.len() == 2));
    assert!(laws[..15].iter().tuple_windows().all(|(above, below)| above != below));
}
