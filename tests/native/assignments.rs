//! `wumpus deal`.

use std::collections::BTreeSet;

use wumpus::{Family, Layout, RoomSet, World};

use crate::{complaint, folder_of, run};

fn texts(flags: &str) -> Vec<String> {
    let folder = folder_of(&[]);
    let out = folder.at("new/worlds");
    let flags: Vec<&str> = ["deal", "--out", &out].into_iter().chain(flags.split(' ')).collect();
    assert!(run(&flags, b"").status.success(), "{flags:?}");
    let files: BTreeSet<_> =
        std::fs::read_dir(&out).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

fn layouts(flags: &str) -> Vec<Layout> {
    texts(flags)
        .iter()
        .map(|text| World::read(text).unwrap().layout(Family::Textbook).unwrap())
        .collect()
}

fn can_reach_gold(layout: &Layout) -> bool {
    let mut reached = RoomSet::of(layout.start());
    for _ in layout.rules().map().rooms().iter() {
        for room in reached.iter() {
            reached |= layout.rules().map().neighbours(room) - layout.pits();
        }
    }
    reached.contains(layout.gold().unwrap())
}

#[test]
fn a_seed_deals_the_same_files_in_every_release() {
    for (format, text) in [
        ("grid", "W..S\n....\n.HHH\nY.H.\n"),
        ("uci", "4\t4\n0\t3\n2\t3\n6\n3\t2\n0\t1\n1\t1\n3\t1\n2\t0\n3\t0\n"),
        (
            "holder",
            "size 4\nwumpus 1 4\ngold 3 4\npit 4 3\npit 1 2\npit 2 2\npit 4 2\npit 3 1\npit 4 1\n",
        ),
    ] {
        assert_eq!(texts(&format!("--count 1 --seed 7 --format {format}")), [text]);
    }
    assert_ne!(texts("--count 9"), texts("--count 9"));
}

#[test]
fn worlds_have_the_sizes_and_the_pits_that_were_asked_for() {
    for (format, shapes) in [("grid", 16), ("uci", 16), ("holder", 4)] {
        let worlds =
            layouts(&format!("--count 300 --size 4-7 --seed 1 --pit-chance 30% --format {format}"));
        let grids = worlds.iter().map(|world| world.rules().grid().unwrap());
        let sizes: BTreeSet<_> = grids.clone().map(|grid| (grid.width(), grid.height())).collect();
        assert_eq!(
            (worlds.len(), sizes.len(), sizes.first(), sizes.last()),
            (300, shapes, Some(&(4, 4)), Some(&(7, 7)))
        );
        let taken = if format == "grid" { 3 } else { 1 };
        let rooms: usize = grids.map(|grid| grid.rooms().len() - taken).sum();
        let pits: usize = worlds.iter().map(|world| world.pits().len()).sum();
        assert!((pits as f64 / rooms as f64 - 0.3).abs() < 0.02, "{format}: {pits} in {rooms}");
        assert!(!worlds.iter().all(can_reach_gold));
        assert!(
            layouts(&format!(
                "--count 100 --seed 1 --pit-chance 0.5 --reachable --format {format}"
            ))
            .iter()
            .all(can_reach_gold)
        );
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_and_nothing_is_overwritten() {
    let folder = folder_of(&[("used/world_1.txt", "mine")]);
    for (out, flags, cause) in [
        ("used", "--size 4", "is not empty"),
        ("new", "--size 4-40", "from 2 to 16"),
        ("new", "--size 4x6 --format holder", "square"),
        ("new", "--pit-chance 1 --reachable --format uci", "lower --pit-chance"),
    ] {
        let out = folder.at(out);
        let flags: Vec<&str> =
            ["deal", "--count=3", "--out", &out].into_iter().chain(flags.split(' ')).collect();
        assert!(complaint(&flags, "").contains(cause), "{flags:?}");
    }
    assert_eq!(folder.read("used/world_1.txt"), "mine");
    assert!(!std::path::Path::new(&folder.at("new")).exists());
}
