//! Holds every answer against a list of all the caves of a small board.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::coach::why::{Explanation, Ground};
use crate::reason::infer::{Claim, Fact};
use crate::world::{Dice, Direction, Pose, Room, RoomSet, Rules, Survey};

/// The clues of some rooms of a real cave, and now and then a wrong one.
pub fn some_board(dice: &mut Dice) -> Board {
    let (width, height) = [(3, 3), (4, 2), (2, 4), (5, 1), (2, 1), (3, 3)][dice.roll(6)];
    let mut board = Board::of(Survey::blank(Rules::textbook(width, height).unwrap()));
    let grid = board.grid();
    let (pits, wumpus) = (grid.rooms().filter(|_| dice.roll(4) == 0), dice.pick(grid.rooms()));
    for room in (grid.rooms() - pits - RoomSet::of(wumpus)).iter().filter(|_| dice.roll(2) == 0) {
        let around = grid.neighbours(room);
        board.set(room, Some(Clue { breeze: around.meets(pits), stench: around.contains(wumpus) }));
    }
    if dice.roll(3) == 0 {
        let from = Pose { room: dice.pick(grid.rooms()), facing: Direction::ALL[dice.roll(4)] };
        board.survey.record_shot(from, grid.arrow_line(from.room, from.facing).contains(wumpus));
        if board.survey.screamed && dice.roll(2) == 0 {
            board.set(
                wumpus,
                Some(Clue { breeze: grid.neighbours(wumpus).meets(pits), stench: true }),
            );
            board.survey.body = Some(wumpus);
        }
    }
    if dice.roll(5) == 0 {
        let clue = Clue { breeze: dice.roll(2) == 0, stench: dice.roll(3) == 0 };
        board.set(dice.pick(grid.rooms()), Some(clue));
    }
    board.has_wumpus = dice.roll(4) > 0;
    let chances = [0.2, 0.2, 0.125, 0.7, 0.0, 1.0].map(Prior::Chance);
    let counts = [pits.len(), pits.len(), dice.roll(4)].map(Prior::Exactly);
    board.prior = [&chances[..], &counts].concat()[dice.roll(9)];
    if dice.roll(3) == 0 {
        if dice.roll(3) == 0 {
            board.tell("Rain | Wet").unwrap();
        }
        for _ in 0..=dice.roll(3) {
            let depth = dice.roll(3);
            board.tell(&some_formula(dice, &board, depth).to_string()).unwrap();
        }
    }
    board
}

fn own_symbols(board: &Board) -> Vec<Symbol> {
    board.told_symbols().into_iter().filter(|symbol| symbol.is_own()).collect()
}

fn some_symbol(dice: &mut Dice, board: &Board) -> Symbol {
    let own = own_symbols(board);
    if !own.is_empty() && dice.roll(4) == 0 {
        return own[dice.roll(own.len())];
    }
    let kinds = [Kind::Pit, Kind::Pit, Kind::Breeze, Kind::Ok, Kind::Wumpus, Kind::Stench];
    let kind = kinds[dice.roll(if board.has_wumpus { 6 } else { 4 })];
    kind.at(board.grid(), dice.pick(board.grid().rooms()))
}

pub fn some_formula(dice: &mut Dice, board: &Board, depth: usize) -> Formula {
    if depth == 0 {
        return some_symbol(dice, board).being(dice.roll(2) == 0).into();
    }
    let [one, other] = [depth - 1, dice.roll(depth)].map(|depth| some_formula(dice, board, depth));
    match dice.roll(5) {
        0 => !one,
        1 => Formula::all([one, other]),
        2 => Formula::any([one, other]),
        3 => one.implies(other),
        _ => one.iff(other),
    }
}

fn is_true(board: &Board, cave: &Cave, symbol: Symbol) -> bool {
    let Some(room) = symbol.room(board.grid()) else {
        return cave.own.contains(&symbol.being(true));
    };
    let around = board.grid().neighbours(room);
    match symbol.kind().unwrap() {
        Kind::Ok => {
            !cave.pits.contains(room) && (board.survey.screamed || cave.wumpus != Some(room))
        }
        Kind::Pit => cave.pits.contains(room),
        Kind::Wumpus => cave.wumpus == Some(room),
        Kind::Breeze => around.meets(cave.pits),
        Kind::Stench if board.survey.body == Some(room) => true,
        Kind::Stench => cave.wumpus.is_some_and(|lair| around.contains(lair)),
    }
}

pub fn holds(formula: &Formula, truth: &dyn Fn(Symbol) -> bool) -> bool {
    match formula {
        Formula::Symbol(symbol) => truth(*symbol),
        Formula::Not(inner) => !holds(inner, truth),
        Formula::And(parts) => parts.iter().all(|part| holds(part, truth)),
        Formula::Or(parts) => parts.iter().any(|part| holds(part, truth)),
        Formula::Implies(sides) => !holds(&sides[0], truth) || holds(&sides[1], truth),
        Formula::Iff(sides) => holds(&sides[0], truth) == holds(&sides[1], truth),
    }
}

fn every_cave(board: &Board) -> impl Iterator<Item = Cave> {
    let rooms = board.grid().rooms();
    let lairs: Vec<Option<Room>> =
        rooms.iter().filter(|_| board.has_wumpus).map(Some).chain([None]).collect();
    let layouts = rooms.iter().powerset().map(RoomSet::from_iter);
    let values =
        own_symbols(board).into_iter().map(|own| [false, true].map(|value| own.being(value)));
    let caves = itertools::iproduct!(layouts, lairs, values.multi_cartesian_product());
    caves.map(|(pits, wumpus, own)| Cave { pits, wumpus, own })
}

/// Straight from the rules of the game.
fn fitting_caves(board: &Board) -> Vec<Cave> {
    let (clues, grid) = (board.clues(), board.grid());
    let fits = |cave: &Cave| {
        let sensed =
            |kind: Kind| clues.visited.filter(|&room| is_true(board, cave, kind.at(grid, room)));
        let met = cave.wumpus.filter(|&lair| clues.visited.contains(lair));
        !cave.pits.meets(clues.visited)
            && sensed(Kind::Breeze) == clues.breezy
            && (!board.has_wumpus || sensed(Kind::Stench) == clues.smelly)
            && met == clues.body
            && cave.wumpus.is_some_and(|lair| clues.shot.contains(lair)) == clues.screamed
            && board.prior.pit_count().is_none_or(|count| count == cave.pits.len())
    };
    let (with, without): (Vec<Cave>, Vec<Cave>) =
        every_cave(board).filter(fits).partition(|cave| cave.wumpus.is_some());
    let mut caves = if with.is_empty() { without } else { with };
    for told in &board.told {
        caves.retain(|cave| holds(&told.formula, &|symbol| is_true(board, cave, symbol)));
    }
    caves
}

fn weight(board: &Board, cave: &Cave) -> f64 {
    let Prior::Chance(chance) = board.prior else { return 1.0 };
    let each = |room| if cave.pits.contains(room) { chance } else { 1.0 - chance };
    board.survey.pit_suspects().iter().map(each).product()
}

fn check_answer(board: &Board, caves: &[Cave], question: &Formula) {
    let in_cave = |cave: &Cave| holds(question, &|symbol| is_true(board, cave, symbol));
    let (with, without): (Vec<Cave>, Vec<Cave>) = caves.iter().cloned().partition(in_cave);
    let total = |caves: &[Cave]| caves.iter().map(|cave| weight(board, cave)).sum::<f64>();
    let finding = Finding::of(board, question).unwrap();
    let has_prior = board.can_be_weighed() && !question.symbols().iter().any(|one| one.is_own());
    assert_eq!(finding.chance.is_some(), has_prior || with.is_empty() || without.is_empty());
    if let Some(chance) = &finding.chance {
        assert!((chance.value - total(&with) / total(caves)).abs() < 1e-12);
    }
    match &finding.entailment {
        Entailment::Entailed => assert!(without.is_empty()),
        Entailment::Refuted => assert!(with.is_empty()),
        Entailment::Unknown { true_in, false_in } => {
            assert!(with.contains(true_in) && without.contains(false_in));
        }
    }
    match Working::of(board, question) {
        Ok(working) => assert_eq!(Some(working.chance), finding.chance),
        Err(Limit::NoPrior) => assert!(!has_prior),
        Err(limit) => assert!(limit == Limit::Working && caves.len() > 30),
    }
    if let Some(theorem) = finding.theorem(question) {
        check_proof(board, &theorem, &Proof::of(board, &theorem).unwrap());
    }
}

/// The sentences that are named have no model by themselves, and without the culprit they have.
fn check_contradiction(board: &Board, culprit: usize, against: &[usize]) {
    let base = KnowledgeBase::of(board, &Default::default());
    let have_a_model = |places: &[usize]| {
        let clauses = places.iter().flat_map(|&at| base.sentences[at].statement.clauses().unwrap());
        Formula::all(clauses.map(|clause| Formula::from(&clause))).model().unwrap().is_some()
    };
    assert!(matches!(base.sentences[culprit].basis, Basis::Told(_)));
    assert!(have_a_model(against) && !have_a_model(&[against, &[culprit]].concat()));
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn answers_chances_workings_and_proofs_match_every_cave(seed: u64) {
        let dice = &mut Dice::new(seed);
        let board = some_board(dice);
        let caves = fitting_caves(&board);
        let odds = board.odds();
        assert_eq!(odds.is_ok(), caves.iter().any(|cave| weight(&board, cave) > 0.0), "{board:?}");
        if let Err(Conflict::Told { culprit, against }) = &odds {
            check_contradiction(&board, *culprit, against.as_ref().unwrap());
        }
        let Ok(odds) = odds else { return Ok(()) };
        for depth in [0, 0, 1, 2, 3] {
            check_answer(&board, &caves, &some_formula(dice, &board, depth));
        }
        assert_eq!(odds.is_some(), board.can_be_weighed());
        let Some(odds) = odds else { return Ok(()) };
        let chance = |is_so: &dyn Fn(&Cave) -> bool| {
            let total = |caves: Vec<&Cave>| caves.iter().map(|cave| weight(&board, cave)).sum::<f64>();
            total(caves.iter().filter(|cave| is_so(cave)).collect()) / total(caves.iter().collect())
        };
        let room = dice.pick(board.grid().rooms());
        let (has_pit, is_lair) = (|cave: &Cave| cave.pits.contains(room), |cave: &Cave| cave.wumpus == Some(room));
        let death = chance(&|cave| has_pit(cave) || is_lair(cave) && !board.survey.screamed);
        for (given, exact) in [(odds.pit(room), chance(&has_pit)), (odds.wumpus(room), chance(&is_lair)), (odds.death(room), death)] {
            assert!((given - exact).abs() < 1e-12, "{board:?}");
        }
    }

    #[test]
    fn a_model_agrees_if_some_cave_has_its_values(seed: u64) {
        let dice = &mut Dice::new(seed);
        let board = some_board(dice);
        let symbols: Vec<Symbol> = (0..4).map(|_| some_symbol(dice, &board)).unique().collect();
        let values = |cave: Cave| symbols.iter().map(|&symbol| is_true(&board, &cave, symbol)).collect_vec();
        let met = fitting_caves(&board).into_iter().map(values).collect_vec();
        if board.odds().is_ok() {
            for model in Models::of(&board, &symbols, false).unwrap().rows {
                assert_eq!(model.agrees, met.contains(&model.values));
            }
        }
    }

    #[test]
    fn the_clauses_of_the_knowledge_base_are_true_of_just_the_caves_that_fit(seed: u64) {
        let board = some_board(&mut Dice::new(seed));
        let base = KnowledgeBase::of(&board, &Default::default());
        let clauses = base.sentences.iter().flat_map(|known| known.statement.clauses().unwrap()).collect_vec();
        let is_model = |cave: &Cave| clauses.iter().all(|clause| {
            clause.literals().iter().any(|literal| is_true(&board, cave, literal.symbol) == literal.positive)
        });
        assert_eq!(every_cave(&board).filter(is_model).collect_vec(), fitting_caves(&board));
    }

    #[test]
    fn a_formula_keeps_its_meaning_in_print_and_through_each_step_to_cnf(seed: u64) {
        let dice = &mut Dice::new(seed);
        let board = some_board(dice);
        let question = some_formula(dice, &board, 3);
        assert_eq!(formula(&board, &question.to_string()), question);
        let steps = cnf::steps(&question).unwrap();
        for true_symbols in question.symbols().into_iter().powerset() {
            let truth = |symbol| true_symbols.contains(&symbol);
            let expected = holds(&question, &truth);
            assert_eq!(question.value(&|symbol| Some(truth(symbol))), Some(expected));
            assert!(steps.iter().all(|(_, result)| holds(result, &truth) == expected));
        }
    }

    #[test]
    fn two_formulas_differ_just_where_a_truth_table_says(seed: u64) {
        let dice = &mut Dice::new(seed);
        let board = some_board(dice);
        let one = some_formula(dice, &board, 2);
        let others = cnf::steps(&one).unwrap().into_iter().map(|step| step.1);
        for other in others.chain([some_formula(dice, &board, 1), Formula::TRUE, Formula::FALSE]) {
            let differ = |truth: &dyn Fn(Symbol) -> bool| holds(&one, truth) != holds(&other, truth);
            let mut table = (&one.symbols() | &other.symbols()).into_iter().powerset();
            match one.difference(&other).unwrap() {
                Some(model) => assert!(differ(&|symbol| model.contains(&symbol.being(true)))),
                None => assert!(!table.any(|row| differ(&|symbol| row.contains(&symbol)))),
            }
        }
    }

    #[test]
    fn on_a_board_the_reasons_for_a_pit_cite_only_what_bears_on_pits(seed: u64) {
        let board = some_board(&mut Dice::new(seed));
        let Ok(Some(odds)) = board.odds() else { return Ok(()) };
        for room in board.survey.unvisited().iter() {
            for ground in Explanation::on_board(&board, &odds, room).grounds {
                if let Ground::Proof(Claim::Pit(..), facts) = ground {
                    assert!(!facts.iter().any(|fact| matches!(fact, Fact::Stench(..) | Fact::Shot(..))));
                }
            }
        }
    }
}
