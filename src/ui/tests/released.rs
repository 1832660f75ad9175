//! What the page of commit e9d3b17 really stored and exported. Its README has what that page showed.

use std::collections::BTreeMap;

use super::tab::Tab;
use crate::play::Venture;
use crate::play::tests::{Browser, CHRISTMAS};
use crate::store::Mode;
use crate::ui::input::Input;
use crate::ui::route::Dialog;

const STORAGE: &str = include_str!("../../../tests/data/e9d3b17/storage.json");
const EXPORT: &str = include_str!("../../../tests/data/e9d3b17/export.json");

/// The room that the player is in, and their marks.
fn position(tab: &Tab) -> String {
    let session = tab.shell.midend.session();
    let rules = session.view().rules();
    let marks = session
        .notes()
        .by_name(rules)
        .into_iter()
        .map(|(room, mark)| format!(", {room} {}", mark.name()));
    rules.room_name(session.view().at()) + &marks.collect::<String>()
}

fn assert_whole(mut tab: Tab) {
    let (midend, tally) = (&tab.shell.midend, tab.shell.summary.tally);
    let settings = midend.settings();
    assert_eq!(
        (settings.dark, settings.sound, settings.by_hand, settings.centred),
        (Some(false), false, true, false)
    );
    assert_eq!((midend.history().len(), midend.history()[99].as_str()), (100, "xyzzy \"plugh\" é"));
    assert_eq!((tally.games, tally.points, tally.wins, tally.deaths), (10, -1000, 1, 2));
    assert_eq!(position(&tab), "C3, C2 pit, E2 wumpus, D2 safe");
    assert_eq!((midend.chance().game.actions().len(), midend.chance().aided), (17, false));
    tab.send(Input::OpenDialog(Dialog::Record));
    let records = tab.shell.records.clone().unwrap();
    let rating = crate::store::rating(Mode::CLASSIC, &records.games_of(Mode::CLASSIC)).unwrap();
    assert_eq!((records.games.len(), records.puzzles.streak, rating.round()), (12, 1, 219.0));

    tab.visit("puzzle");
    let solved = tab.chalk();
    assert_eq!(
        (solved.venture, solved.view().won(), tab.shell.summary.streak),
        (Venture::Puzzle(CHRISTMAS), true, 1)
    );
    assert_eq!((solved.game.slips(), solved.game.hints(), solved.millis), (1, 14, 285_000));
    for (address, expected, seconds) in
        [("puzzle=355", "C3, A5 pit, E4 safe", 30), ("chalk=3", "B3, F5 pit", 25)]
    {
        tab.visit(address);
        assert_eq!(
            (position(&tab).as_str(), tab.chalk().game.hints(), tab.chalk().millis / 1000),
            (expected, 1, seconds)
        );
    }
    tab.visit("descent");
    let run = tab.chalk().venture.run().unwrap();
    assert_eq!(
        (run.seed, run.floor, tab.chalk().flames(), position(&tab).as_str()),
        (835_615_374, 2, Some(2), "D4")
    );
    assert_eq!(tab.shell.summary.best_floor, 1);

    tab.visit("workshop");
    assert!(tab.shell.workshop.code().starts_with("# Mine, with an é."));
    assert_eq!(
        (tab.shell.workshop.saved.attempts.len(), tab.shell.workshop.saved.best),
        (1, Some(9.0))
    );
    assert_eq!(tab.shell.midend.store().notices(), []);
}

#[test]
fn its_storage_opens_whole() {
    let browser = Browser::default();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(STORAGE).unwrap() {
        browser.put(&key, &text);
    }
    assert_whole(Tab::open(&browser, ""));
}

#[test]
fn its_export_opens_whole() {
    let mut tab = Tab::open(&Browser::default(), "");
    tab.send(Input::Import(Ok(EXPORT.into())));
    assert!(tab.shell.feedback.starts_with("Imported 12 new games."));
    assert_whole(tab);
}
