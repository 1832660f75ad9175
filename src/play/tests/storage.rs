use proptest::prelude::*;

use super::*;
use crate::parse::Command;
use crate::store::Notice;

#[test]
fn a_reload_resumes_exactly_and_neither_undoes_nor_doubles_a_death() {
    let browser = Browser::default();
    let mut tab = browser.dealt();
    say(&mut tab, "s, mark A3 wumpus");
    let before = browser.get("wumpus:play:classic-5x5-2").unwrap();
    let mut tab = browser.tab();
    assert_eq!(
        (room(&tab).as_str(), tab.chance().notes.iter().count(), tab.history().len()),
        ("A2", 1, 1)
    );
    say(&mut tab, "s");
    // As if the tab had closed between writing the record and writing the game.
    browser.put("wumpus:play:classic-5x5-2", &before);
    let mut tab = browser.tab();
    assert!(tab.chance().is_over());
    assert_eq!((tab.tally().games, tab.tally().deaths, tab.tally().points), (1, 1, -1000));
}

#[test]
fn two_tabs_lose_no_game_and_a_stale_one_does_not_act() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.dealt(), browser.tab());
    say(&mut one, "s");
    assert!(say(&mut other, "s").contains("done nothing") && room(&other) == "A2");
    say(&mut other, "textbook");
    for _ in 0..5 {
        for tab in [&mut one, &mut other] {
            say(tab, "go home, climb");
            say(tab, "new");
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
        (r#"{"v":1,"lines":0,"odds":0}"#, Notice::Damaged),
        (r#"{"v":2,"shape":[1.5,{"new":null}]}"#, Notice::Newer),
    ] {
        let browser = Browser::default();
        let keys = ["settings", "history", "totals", "play:classic-5x5-2", "game:1"]
            .map(|name| format!("wumpus:{name}"));
        keys.iter().for_each(|key| browser.put(key, value));
        let mut tab = browser.tab();
        say(&mut tab, "dark mode, climb");
        assert_eq!(tab.store().notices(), [notice]);
        assert!(keys.iter().all(|key| browser.get(key).as_deref() == Some(value)));
        assert_eq!((browser.tab().tally().games, browser.tab().settings().dark), (1, Some(true)));
        let imported = import(&mut Browser::default().tab(), &tab.store().export());
        assert!(imported.starts_with("Imported 1 new game."), "{imported}");
    }
}

#[test]
fn when_storage_runs_short_replays_give_way_and_scores_never_do() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut finish = |games: usize| {
        for _ in 0..games {
            tap(&mut tab, crate::parse::Command::Climb);
            tap(&mut tab, Command::New);
        }
        (tab.tally().games, tab.store().notices().to_vec())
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
fn a_game_that_is_stored_twice_gives_up_both_replays() {
    let browser = Browser::default();
    let mut tab = browser.dealt();
    say(&mut tab, WIN);
    let key = format!("wumpus:game:{}", tab.chance().id);
    browser.put(&format!("{key}~"), &browser.get(&key).unwrap());
    browser.quota.set(Some(browser.size()));
    for _ in 0..3 {
        tap(&mut tab, Command::New);
        tap(&mut tab, crate::parse::Command::Climb);
    }
    assert!(tab.store().notices().contains(&Notice::Full));
    assert!(!browser.get(&format!("{key}~")).unwrap().contains("moves"));
}

#[test]
fn what_a_later_release_adds_is_kept_through_play_and_an_export() {
    let browser = Browser::default();
    browser.dealt();
    let grown = browser
        .get("wumpus:play:classic-5x5-2")
        .unwrap()
        .replace("\"moves\"", "\"lamp\":7,\"moves\"");
    let later = [
        ("wumpus:settings", r#"{"v":1,"by_hand":true,"volume":3}"#, r#""volume":3"#),
        ("wumpus:play:classic-5x5-2", &grown, r#""lamp":7"#),
        ("wumpus:play:chalk/3", r#"{"v":1,"clues":[]}"#, "clues"),
        ("wumpus:workshop", r#"{"v":4,"code":"pass"}"#, "pass"),
        (
            "wumpus:game:c1",
            r#"{"v":1,"id":"c1","record":"chalk/3","at":1,"outcome":"escaped","won":true,"score":1000,"slips":2}"#,
            "slips",
        ),
    ];
    later.iter().for_each(|(key, value, _)| browser.put(key, value));
    let mut tab = browser.tab();
    say(&mut tab, "dark theme, east");
    assert_eq!(
        (tab.settings().by_hand, tab.settings().centred, tab.tally().games),
        (true, true, 0)
    );
    assert_eq!((tab.finished_games().len(), tab.store().notices()), (1, &[][..]));
    let other = Browser::default();
    import(&mut other.tab(), &tab.store().export());
    for (key, _, addition) in later {
        for browser in [&browser, &other] {
            assert!(browser.get(key).unwrap().contains(addition), "{key}");
        }
    }
}

#[test]
fn play_never_reads_the_whole_record() {
    let browser = Browser::default();
    let mut tab = browser.dealt();
    tab.tally();
    let listings = browser.listings.get();
    for line in [WIN, "new", "dark theme", "yob", "no guess", "classic"] {
        say(&mut tab, line);
    }
    assert_eq!((browser.tab().tally().games, browser.listings.get()), (1, listings));
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn a_damaged_stored_value_stops_no_game_and_is_kept_if_unreadable(
        which: prop::sample::Index, at: prop::sample::Index, cut in 0..4usize, stray in "[a-z\"{}:,é-]{0,2}|[0-9]{1,20}",
    ) {
        let browser = Browser::default();
        import(&mut browser.tab(), EXPORT);
        browser.tab();
        let values = browser.values.borrow().clone();
        let (key, text) = values.iter().nth(which.index(values.len())).unwrap();
        let at = at.index(text.len());
        let damaged = format!("{}{stray}{}", &text[..at], &text[text.len().min(at + cut)..]);
        browser.put(key, &damaged);
        let mut tab = browser.tab();
        let games = tab.finished_games().len();
        for line in ["score", "history", "quit", "yes", "new"] {
            say(&mut tab, line);
        }
        prop_assert_eq!(tab.finished_games().len(), games + 1, "{}", damaged);
        if !tab.store().notices().is_empty() {
            prop_assert_eq!(browser.get(key), Some(damaged));
        }
    }
}

#[test]
fn a_dismissed_notice_returns_only_for_new_damage() {
    let browser = Browser::default();
    browser.put("wumpus:history", "{");
    browser.put("wumpus:game:1", "[");
    browser.tab().store_mut().dismiss(Notice::Damaged);
    let mut tab = browser.tab();
    tab.finished_games();
    assert_eq!(tab.store().notices(), []);
    browser.put("wumpus:settings", "}");
    assert_eq!(browser.tab().store().notices(), [Notice::Damaged]);
}

#[test]
fn a_dismissal_covers_the_damage_in_a_record_that_takes_several_batches_to_read() {
    let browser = Browser::default();
    (0..1000).for_each(|id| browser.put(&format!("wumpus:game:{id}"), &format!("[{id}")));
    let mut store = browser.store();
    store.dismiss(Notice::Damaged);
    assert!(store.is_recounting());
    while store.continue_recount().is_none() {
        assert_eq!(store.notices(), []);
    }
    let mut tab = browser.tab();
    tab.finished_games();
    assert_eq!(tab.store().notices(), []);
}

#[test]
fn a_reload_tells_the_marks_again_where_they_were_made() {
    let browser = Browser::default();
    say(&mut browser.dealt(), "mark C3 pit then east then unmark C3");
    let said: Vec<_> = browser.tab().resume().iter().filter_map(words::echo).collect();
    assert_eq!(said, ["mark C3 pit", "go east", "unmark C3"]);
}
