use std::collections::HashSet;

use wumpus::{Grade, Layout, NoSuchCave, Room, RoomSet, Rules};

/// Pearson's statistic against equal shares.
fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn the_classic_dealer_is_uniform_over_all_caves_and_never_overlaps() {
    let index: std::collections::HashMap<Layout, usize> =
        Layout::every_classic().zip(0..).collect();
    assert_eq!(index.len(), 127_512);
    let mut counts = vec![0; index.len()];
    for seed in 0..1_000_000 {
        let layout = Layout::deal(Rules::CLASSIC, seed);
        let things: RoomSet =
            [layout.start(), layout.wumpus(), layout.gold().unwrap()].into_iter().collect();
        assert_eq!((things | layout.pits()).len(), 5);
        counts[index[&layout]] += 1;
    }
    // Its mean is 127,511 and its standard deviation 505.
    assert!((chi_squared(&counts) - 127_511.0).abs() < 2000.0);
}

#[test]
fn the_textbook_dealer_places_everything_independently() {
    let layouts: Vec<Layout> =
        (0..60_000).map(|seed| Layout::deal(Rules::TEXTBOOK, seed)).collect();
    let share = |wanted: &dyn Fn(&Layout) -> bool| {
        layouts.iter().filter(|layout| wanted(layout)).count() as f64 / 60_000.0
    };
    assert!((share(&|layout| layout.pits().contains(Room::at(0, 3))) - 0.2).abs() < 0.006);
    assert!((share(&|layout| layout.pits().contains(layout.wumpus())) - 0.2).abs() < 0.006);
    assert!((share(&|layout| layout.gold() == Some(layout.wumpus())) - 1.0 / 15.0).abs() < 0.004);
    assert_eq!(
        share(&|layout| layout.pits().contains(layout.start()) || layout.wumpus() == layout.start()),
        0.0
    );
    assert_eq!(layouts.iter().map(Layout::gold).collect::<HashSet<_>>().len(), 15);
}

#[test]
fn seeds_deal_the_same_caves_in_every_release() {
    let deep = Rules::classic(9, 9, 7).unwrap();
    let dealt =
        [Rules::CLASSIC, Rules::TEXTBOOK, Rules::YOB].map(|rules| Layout::deal(rules, 1).code());
    assert_eq!(
        dealt,
        [
            "w17a1da030718471db6b471c7d04",
            "w1cbd89f02d22bf7defd9005",
            "w1d80d7c9161a0ec034dbc4fe97957c49cadeb9e"
        ]
    );
    assert_eq!(
        Layout::deal_no_guess(deep, Grade::Count, 1).unwrap().code(),
        "w1abd0a8f051f9a0e5056aa4744f47f479b42d5623"
    );
}

#[test]
fn impossible_settings_are_refused() {
    assert!(
        Rules::classic(3, 5, 1).is_err()
            && Rules::classic(17, 5, 1).is_err()
            && Rules::textbook(1, 1).is_err()
    );
    assert!(Rules::classic(4, 4, 14).unwrap_err().to_string().contains("room for 13"));
    assert_eq!(
        Layout::deal_no_guess(Rules::classic(4, 4, 13).unwrap(), Grade::Calm, 1),
        Err(NoSuchCave::NotFound)
    );
    assert_eq!(Layout::deal_no_guess(Rules::YOB, Grade::Calm, 1), Err(NoSuchCave::NotClassic));
}
