use proptest::prelude::*;

use super::*;
use crate::play::store::Notice;
use crate::text::Mark;

const EXPORT: &str = include_str!("../../../tests/data/export-v1.json");

#[test]
fn a_reload_resumes_exactly_and_neither_undoes_nor_doubles_a_death() {
    let browser = Browser::default();
    let mut desk = browser.dealt();
    say(&mut desk, "s, mark A3 wumpus");
    let before = browser.get("wumpus:play:classic-5x5-2").unwrap();
    let mut desk = browser.tab();
    assert_eq!(
        (room(&desk).as_str(), desk.session().notes.iter().count(), desk.history().len()),
        ("A2", 1, 1)
    );
    say(&mut desk, "s");
    // As if the tab had closed between writing the record and writing the game.
    browser.put("wumpus:play:classic-5x5-2", &before);
    let desk = browser.tab();
    assert!(desk.session().is_over());
    assert_eq!((desk.tally().games, desk.tally().deaths, desk.tally().points), (1, 1, -1000));
}

#[test]
fn two_tabs_lose_no_game_and_a_stale_one_does_not_act() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.dealt(), browser.tab());
    say(&mut one, "s");
    assert!(say(&mut other, "s").contains("done nothing") && room(&other) == "A2");
    say(&mut other, "textbook");
    for _ in 0..5 {
        for desk in [&mut one, &mut other] {
            say(desk, "go home, climb");
            say(desk, "new");
        }
    }
    assert_eq!(
        (one.tally().games, other.tally().games, browser.tab().finished_games().len()),
        (5, 5, 10)
    );
}

#[test]
fn unreadable_and_newer_data_is_kept_and_reported_while_saving_goes_on() {
    for (value, notice) in [
        ("{", Notice::Damaged),
        (r#"{"v":1}"#, Notice::Damaged),
        (r#"{"v":2,"shape":[1.5,{"new":null}]}"#, Notice::Newer),
    ] {
        let browser = Browser::default();
        let keys = ["settings", "history", "totals", "play:classic-5x5-2", "game:1"]
            .map(|name| format!("wumpus:{name}"));
        keys.iter().for_each(|key| browser.put(key, value));
        let mut desk = browser.tab();
        say(&mut desk, "dark mode, climb");
        assert_eq!(desk.store.notices(), [notice]);
        assert!(keys.iter().all(|key| browser.get(key).as_deref() == Some(value)));
        assert_eq!((browser.tab().tally().games, browser.tab().settings().dark), (1, Some(true)));
        assert_eq!(Browser::default().tab().import(&desk.store.export()), "Imported 1 new game.");
    }
}

#[test]
fn when_storage_runs_short_replays_give_way_and_scores_never_do() {
    let browser = Browser::default();
    let mut desk = browser.tab();
    let mut finish = |games: usize| {
        for _ in 0..games {
            desk.tap(crate::text::Command::Climb);
            desk.tap(crate::text::Command::New);
        }
        (desk.tally().games, desk.store.notices().to_vec())
    };
    finish(60);
    browser.quota.set(Some(browser.size()));
    assert_eq!(finish(5), (65, vec![Notice::ReplaysDropped]));
    let games = browser.tab().finished_games();
    assert!(games.len() == 65 && games[0].replay.is_none() && games[64].replay.is_some());
    assert_eq!(finish(40), (105, vec![Notice::ReplaysDropped, Notice::Full]));
    browser.quota.set(None);
    assert_eq!(finish(1), (106, vec![Notice::ReplaysDropped]));
    assert_eq!(browser.tab().tally().games, 106);
}

#[test]
fn a_version_1_export_opens_whole_and_only_once() {
    let browser = Browser::default();
    browser.put("another-site", "kept");
    let mut desk = browser.tab();
    assert_eq!(
        [desk.import(EXPORT), desk.import(EXPORT)],
        ["Imported 3 new games.", "Imported 0 new games."]
    );
    assert_eq!(
        (desk.tally().games, desk.tally().points, desk.settings().by_hand, desk.history().len()),
        (1, 1000, true, 2)
    );
    assert_eq!(
        (room(&desk).as_str(), desk.session().notes.iter().next().unwrap().1),
        ("A2", Mark::Wumpus)
    );
    assert!(
        desk.finished_games().iter().all(|game| game
            .replay
            .as_ref()
            .unwrap()
            .game()
            .unwrap()
            .view()
            .score()
            == game.score)
    );
    assert!(desk.store.notices().is_empty());
    desk.reset();
    assert_eq!((desk.tally().games, browser.get("another-site").as_deref()), (0, Some("kept")));
}

#[test]
fn an_export_moves_a_record_to_another_browser() {
    let mut desk = Browser::default().dealt();
    say(&mut desk, WIN);
    let mut other = Browser::default().tab();
    other.import(&desk.store.export());
    assert_eq!(other.finished_games(), desk.finished_games());
    let dealt = other.session().game.code();
    assert!(
        other.import(EXPORT).contains("Left out: 1 game") && other.session().game.code() == dealt
    );
}

#[test]
fn play_never_reads_the_whole_record() {
    let browser = Browser::default();
    let mut desk = browser.dealt();
    let listings = browser.listings.get();
    for line in [WIN, "new", "dark theme", "yob", "daily", "classic"] {
        say(&mut desk, line);
    }
    assert_eq!((browser.tab().tally().games, browser.listings.get()), (1, listings));
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn a_damaged_export_is_taken_whole_or_changes_nothing(at in 0..EXPORT.len(), cut in 0..3usize, stray in "[0-9a-z\"{}:,é]{0,2}") {
        let browser = Browser::default();
        let mut desk = browser.tab();
        let before = browser.values.borrow().clone();
        let said = desk.import(&format!("{}{stray}{}", &EXPORT[..at], &EXPORT[EXPORT.len().min(at + cut)..]));
        if let Some(count) = said.strip_prefix("Imported ") {
            // Damage to an id can merge two games, but what is reported must be what is there.
            let games = desk.finished_games().len();
            prop_assert!(games >= 2 && count.starts_with(&format!("{games} new")), "{said}");
        } else {
            prop_assert_eq!(&*browser.values.borrow(), &before);
        }
        prop_assert!(browser.tab().store.notices().is_empty());
    }

    #[test]
    fn a_damaged_stored_value_stops_no_game_and_is_kept_if_unreadable(
        which: prop::sample::Index, at: prop::sample::Index, cut in 0..4usize, stray in "[a-z\"{}:,é-]{0,2}|[0-9]{1,20}",
    ) {
        let browser = Browser::default();
        browser.tab().import(EXPORT);
        browser.tab();
        let values = browser.values.borrow().clone();
        let (key, text) = values.iter().nth(which.index(values.len())).unwrap();
        let at = at.index(text.len());
        let damaged = format!("{}{stray}{}", &text[..at], &text[text.len().min(at + cut)..]);
        browser.put(key, &damaged);
        let mut desk = browser.tab();
        let games = desk.finished_games().len();
        for line in ["score", "history", "quit", "yes", "new"] {
            say(&mut desk, line);
        }
        prop_assert_eq!(desk.finished_games().len(), games + 1, "{}", damaged);
        if !desk.store.notices().is_empty() {
            prop_assert_eq!(browser.get(key), Some(damaged));
        }
    }
}
