//! Codes, and the caves that seeds and dates stand for.

use proptest::prelude::*;

use super::checker::Checker;
use super::{RELEASED_CAVES, dealt, released_caves};
use crate::chalk::{Cast, ChalkCave, ChalkGame, ChalkOrder, Explainer, LESSONS, PlayedBy};
use crate::words::chalk::{clue, proof};
use crate::world::formats::{CodeError, seal, unseal};
use crate::world::{Layout, days};

/// Each line is what was ordered, and its cave's code. No release may change one.
const CAVES: &str = include_str!("../../../tests/data/chalk-caves.tsv");

#[test]
fn seeds_days_and_floors_deal_the_caves_that_they_always_have() {
    for line in CAVES.lines() {
        let (ordered, code) = line.split_once('\t').unwrap();
        let cave = match ordered.split(' ').collect::<Vec<_>>()[..] {
            ["level", level, "seed", seed] => dealt(level, seed.parse().unwrap()),
            ["puzzle", number] => {
                ChalkOrder::puzzle(days::numbered(number.parse().unwrap())).deal()
            }
            ["run", run, "floor", floor] => {
                ChalkOrder::floor(run.parse().unwrap(), floor.parse().unwrap()).deal()
            }
            _ => panic!("{ordered}"),
        };
        assert_eq!(cave.code(), code, "{ordered}");
        assert_eq!(ChalkCave::from_code(&format!(" {} ", code.to_uppercase())), Ok(cave));
    }
    assert!(CAVES.lines().count() > 20);
}

#[test]
fn every_released_cave_keeps_its_code_and_can_be_won() {
    for (cave, line) in released_caves().zip(RELEASED_CAVES.lines()) {
        assert!(line.ends_with(&format!("\t{}", cave.code())) && !cave.is_hunt());
        Checker::win(&cave);
    }
}

#[test]
fn a_code_that_is_cut_or_changed_is_refused_and_other_games_name_it() {
    for code in [LESSONS[3].cave().code(), released_caves().next().unwrap().code()] {
        for at in 0..code.len() {
            assert_eq!(ChalkCave::from_code(&code[..at]), Err(CodeError::Damaged));
            let other = if &code[at..=at] == "0" { "1" } else { "0" };
            let changed = [&code[..at], other, &code[at + 1..]].concat();
            assert_eq!(ChalkCave::from_code(&changed), Err(CodeError::Damaged));
        }
        assert_eq!(Layout::from_code(&code), Err(CodeError::Chalk));
    }
}

proptest! {
    #![proptest_config(crate::seeded(6000))]

    /// Random damage never gets past the checksum, so these bytes are given a true one.
    #[test]
    fn any_bytes_are_refused_or_make_a_cave_that_can_be_played(
        line in proptest::sample::select(CAVES.lines().chain(RELEASED_CAVES.lines()).collect::<Vec<_>>()),
        changes in proptest::collection::vec((any::<usize>(), prop_oneof![0..10u8, any::<u8>()]), 1..3),
    ) {
        let (version, digits) = line.split_once('\t').unwrap().1.split_at(3);
        let mut bytes = unseal(digits).unwrap();
        for (at, byte) in changes {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        if let Ok(cave) = ChalkCave::from_code(&seal(version, bytes)) {
            for written in &cave.blueprint().clues {
                for clue in [written.clue, written.clue.opposite()] {
                    assert!(clue::text(clue, cave.layout().rules()).ends_with('.'));
                }
            }
            let knowledge = ChalkGame::new(cave.clone(), PlayedBy::Person).knowledge();
            assert!(knowledge.fits(cave.hazards()));
            if let Some(hint) = Explainer::new(&knowledge, Cast::NOBODY).easiest_move(cave.is_hunt()) {
                assert!(proof::explanation(&hint, &knowledge).ends_with('.'));
            }
        }
    }
}
