//! An import loses nothing on either side without saying so.

use proptest::prelude::*;

use super::*;
use crate::chalk::{LESSONS, Run};
use crate::store::{
    Imported, Item, Playthrough, SavedChalk, SavedGame, SavedWorkshop, SolvedPuzzle, Stake,
    UnfinishedDailies, WorkshopChange,
};
use crate::world::Replay;

const MODES: [Mode; 3] = [Mode::CLASSIC, Mode::Practice, Mode::Daily];
const CHALK_SLOTS: [&str; 5] = ["puzzle-1", "level-1", "link", "run", "friend"];

#[derive(Clone, Debug)]
enum Deed {
    Play(Mode, SavedGame),
    Chalk(&'static str, SavedChalk),
    Solve(usize),
    OpenAgent(String),
}

fn marks() -> impl Strategy<Value = Vec<(String, Mark)>> {
    let mark = prop::sample::select(&[Mark::Pit, Mark::Safe][..]);
    prop::collection::btree_map("B2|C1", mark, 0..3).prop_map(Vec::from_iter)
}

fn game() -> impl Strategy<Value = Deed> {
    (prop::sample::select(&MODES[..]), 0..2, "|e|ee|n|ne|ss", marks()).prop_map(
        |(mode, id, moves, notes)| {
            let (id, replay) =
                (format!("{}-{id}", mode.key()), Replay { cave: CAVE.into(), moves });
            Deed::Play(mode, SavedGame { id, replay, notes, aided: false, mark_events: Vec::new() })
        },
    )
}

fn chalk() -> impl Strategy<Value = Deed> {
    (prop::sample::select(&CHALK_SLOTS[..]), 0..2_u32, "|N|N S|S|S q", marks()).prop_map(
        |(slot, which, moves, notes)| {
            let run = ["run", "friend"].contains(&slot).then(|| Run::new(which, 1));
            let cave =
                LESSONS[if slot == "puzzle-1" { 2 } else { 2 + which as usize }].cave().code();
            Deed::Chalk(
                slot,
                SavedChalk {
                    sketch: Vec::new(),
                    cave,
                    moves,
                    notes,
                    trust: Default::default(),
                    millis: 0,
                    begun: None,
                    run,
                },
            )
        },
    )
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let deed = prop_oneof![4 => game(), 6 => chalk(), 1 => (0..2_usize).prop_map(Deed::Solve), 1 => "[a-c]".prop_map(Deed::OpenAgent)];
    prop::collection::vec(deed, 0..8)
}

fn store_after(deeds: Vec<Deed>) -> Store {
    let mut store = Browser::default().store();
    for deed in deeds {
        match deed {
            Deed::Play(Mode::Practice, game) => store.save_beside("practice", &game),
            Deed::Play(mode, game) => store.save(&mode.key(), &game),
            Deed::Chalk(slot, game) if slot == game.link_slot() => store.save_beside(slot, &game),
            Deed::Chalk(slot, game) => store.save(slot, &game),
            Deed::Solve(slips) => store
                .save("2", &SolvedPuzzle { slips, hints: 0, millis: 0, on_time: true, hunt: None }),
            Deed::OpenAgent(code) => {
                assert!(store.change_workshop(WorkshopChange::Replace(Some(code))))
            }
        }
    }
    store
}

/// Each piece of work, as words that stay the same when more is done: a move, a mark, a result, some code.
fn work_in(store: &mut Store, only_under_way: bool) -> Vec<(Item, String)> {
    let mut work = Vec::new();
    let mut add =
        |item: Item, game: String, stake: Stake, moves: &str, notes: &[(String, Mark)]| {
            if stake == Stake::UnderWay || !only_under_way {
                work.extend(
                    (1..=moves.len()).map(|end| (item, format!("{game} {}", &moves[..end]))),
                );
                work.extend(notes.iter().map(|mark| (item, format!("{game} {mark:?}"))));
            }
        };
    for mode in MODES {
        let mut games: Vec<SavedGame> = store.load_with_those_aside(&mode.key());
        games.extend(store.load::<UnfinishedDailies>("").unwrap_or_default().games);
        for game in games.iter().filter(|game| game.id.starts_with(&mode.key())) {
            add(
                Item::GameInProgress(mode),
                game.id.clone(),
                game.stake(),
                &game.replay.moves,
                &game.notes,
            );
        }
    }
    for slot in CHALK_SLOTS {
        let mut games: Vec<SavedChalk> = store.load_with_those_aside(slot);
        games.retain(|game| game.link_slot() == slot);
        for game in games.into_iter().chain(store.load(slot)) {
            add(
                Item::ChalkCave,
                format!("{slot} {}", game.cave),
                game.stake(),
                &game.moves,
                &game.notes,
            );
        }
    }
    work.extend(
        store.load::<SolvedPuzzle>("2").map(|solved| (Item::SolvedPuzzle, format!("{solved:?}"))),
    );
    let workshop: SavedWorkshop = store.load("").unwrap_or_default();
    work.extend(
        workshop.versions().into_iter().chain(workshop.code).map(|code| (Item::Workshop, code)),
    );
    work
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn nothing_on_either_side_is_lost_unreported(ours in deeds(), theirs in deeds()) {
        let (mut ours, mut theirs) = (store_after(ours), store_after(theirs));
        let (our_work, their_work) = (work_in(&mut ours, true), work_in(&mut theirs, true));
        let Imported { left_out, replaced, .. } = ours.import(&theirs.export()).unwrap();
        let kept = work_in(&mut ours, false);
        for (work, reported) in [(our_work, replaced), (their_work, left_out)] {
            for piece in work {
                prop_assert!(kept.contains(&piece) || reported.contains(&piece.0), "{piece:?}");
            }
        }
        prop_assert!(ours.notices().is_empty() && theirs.notices().is_empty());
        prop_assert_eq!(ours.import(&theirs.export()).unwrap().taken, []);
        let unchanged = Imported { saved: true, ..Imported::default() };
        prop_assert_eq!(ours.import(&ours.export()).unwrap(), unchanged);
    }
}
