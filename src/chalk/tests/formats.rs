//! Codes, and the caves that seeds and dates stand for.

use proptest::prelude::*;

use crate::chalk::{ChalkCave, ChalkGame, ChalkOrder, Explainer, LESSONS, PlayedBy};
use crate::words::chalk::clue;
use crate::world::formats::{CHALK_VERSION, CodeError, seal, unseal};
use crate::world::{Layout, days};

/// Each line is what was ordered, and its cave's code. No release may change one.
const CAVES: &str = include_str!("../../../tests/data/chalk-caves.tsv");

#[test]
fn seeds_days_and_floors_deal_the_caves_that_they_always_have() {
    for line in CAVES.lines() {
        let (ordered, code) = line.split_once('\t').unwrap();
        let order = match ordered.split(' ').collect::<Vec<_>>()[..] {
            ["level", level, "seed", seed] => {
                ChalkOrder::level(level.parse().unwrap(), seed.parse().unwrap())
            }
            ["puzzle", number] => ChalkOrder::puzzle(days::numbered(number.parse().unwrap())),
            ["run", run, "floor", floor] => {
                ChalkOrder::floor(run.parse().unwrap(), floor.parse().unwrap())
            }
            _ => panic!("{ordered}"),
        };
        let cave = order.deal();
        assert_eq!(cave.code(), code, "{ordered}");
        assert_eq!(ChalkCave::from_code(&format!(" {} ", code.to_uppercase())), Ok(cave));
    }
    assert!(CAVES.lines().count() > 20);
}

#[test]
fn a_code_that_is_cut_or_changed_is_refused_and_other_games_name_it() {
    let code = LESSONS[2].cave().code();
    for at in 0..code.len() {
        assert_eq!(ChalkCave::from_code(&code[..at]), Err(CodeError::Damaged));
        let other = if &code[at..=at] == "0" { "1" } else { "0" };
        let changed = [&code[..at], other, &code[at + 1..]].concat();
        assert_eq!(ChalkCave::from_code(&changed), Err(CodeError::Damaged));
    }
    assert_eq!(Layout::from_code(&code), Err(CodeError::Chalk));
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    /// Random damage never gets past the checksum, so these bytes are given a true one.
    #[test]
    fn any_bytes_are_refused_or_make_a_cave_that_can_be_played(
        line in 0..20_usize,
        changes in proptest::collection::vec((any::<usize>(), prop_oneof![0..9u8, any::<u8>()]), 1..3),
    ) {
        let code = CAVES.lines().nth(line).unwrap().split_once(CHALK_VERSION).unwrap().1;
        let mut bytes = unseal(code).unwrap();
        for (at, byte) in changes {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        if let Ok(cave) = ChalkCave::from_code(&seal(CHALK_VERSION, bytes)) {
            for written in cave.clues() {
                assert!(clue::text(written.clue, cave.layout().rules()).ends_with('.'));
            }
            let game = ChalkGame::new(cave.clone(), PlayedBy::Person);
            assert!(game.knowledge().fits(cave.hazards()));
            Explainer::new(&game.knowledge(), Vec::new()).easiest_step(game.view().pose());
        }
    }
}
