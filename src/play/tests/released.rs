//! What the page of commit 342666f really stored and exported.

use super::*;

const STORAGE: &str = include_str!("../../../tests/data/342666f/storage.json");
const EXPORT: &str = include_str!("../../../tests/data/342666f/export.json");

fn assert_whole(mut tab: Midend) {
    let settings = tab.settings();
    assert_eq!((settings.dark, settings.by_hand, settings.centred), (Some(false), true, false));
    assert_eq!((tab.history().len(), tab.history()[99].as_str()), (100, "xyzzy \"plugh\" é"));
    let games = tab.finished_games();
    assert_eq!((games.len(), games[1].given_up, games[2].aided), (12, Some(310_588), true));
    for game in games {
        assert_eq!(game.replay.unwrap().game().unwrap().view().score(), game.score);
    }
    // Each mode's room, marks and aid, then the games and points on its record.
    for (key, expected) in [
        ("practice", ("B2", 1, false, 4, 1000)),
        ("classic-5x5-2", ("D1", 6, false, 4, 1000)),
        ("textbook-4x4", ("3,1", 2, false, 2, -46)),
        ("yob", ("14", 3, false, 2, 1)),
        ("classic-9x9-7", ("A4", 1, true, 1, 1000)),
        ("classic-6x6-4/hunt", ("A1", 1, false, 1, 1000)),
        ("daily", ("C1", 1, false, 2, 2000)),
    ] {
        tab.choose(Mode::from_key(key).unwrap());
        let (tally, session) = (tab.tally(), tab.chance());
        let marks = session.notes.iter().count();
        assert_eq!(
            (room(&tab).as_str(), marks, session.aided, tally.games, tally.points),
            expected,
            "{key}"
        );
    }
    assert_eq!(tab.store().notices(), []);
}

#[test]
fn its_storage_opens_whole() {
    let browser = Browser::default();
    browser.values.replace(serde_json::from_str(STORAGE).unwrap());
    assert_whole(browser.tab());
}

#[test]
fn its_export_opens_whole() {
    let mut tab = Browser::default().tab();
    assert!(import(&mut tab, EXPORT).starts_with("Imported 12 new games."));
    assert_whole(tab);
}
