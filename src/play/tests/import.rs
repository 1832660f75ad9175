use proptest::prelude::*;

use super::*;
use crate::store::Exporting;

#[test]
fn a_version_1_export_opens_whole_and_only_once() {
    let browser = Browser::default();
    browser.put("another-site", "kept");
    let mut tab = browser.tab();
    assert_eq!(
        [import(&mut tab, EXPORT), import(&mut tab, EXPORT)],
        [
            "Imported 3 new games.\nTaken in: 1 unfinished game (Classic); settings.",
            "Imported 0 new games.\nAlready on record: 3 games."
        ]
    );
    assert_eq!(
        (tab.tally().games, tab.tally().points, tab.settings().by_hand, tab.history().len()),
        (1, 1000, true, 2)
    );
    assert_eq!(
        (room(&tab).as_str(), tab.chance().notes.iter().next().unwrap().1),
        ("A2", Mark::Wumpus)
    );
    assert!(
        tab.finished_games().iter().all(|game| game
            .replay
            .as_ref()
            .unwrap()
            .game()
            .unwrap()
            .view()
            .score()
            == game.score)
    );
    assert!(tab.store().notices().is_empty());
    tab.erase_everything();
    assert_eq!((tab.tally().games, browser.get("another-site").as_deref()), (0, Some("kept")));
}

#[test]
fn an_export_moves_a_record_to_another_browser() {
    let mut tab = Browser::default().dealt();
    say(&mut tab, WIN);
    let mut other = Browser::default().tab();
    import(&mut other, &tab.store().export());
    assert_eq!(other.finished_games(), tab.finished_games());
    let dealt = other.chance().game.code();
    assert!(
        import(&mut other, EXPORT).contains("differs from yours: 1 unfinished game (Classic)")
            && other.chance().game.code() == dealt
    );
}

#[test]
fn a_record_of_several_batches_is_exported_whole_though_it_is_erased_meanwhile() {
    let browser = Browser::default();
    for id in 0..1000 {
        let facts = r#""record":"classic-5x5-2","outcome":"escaped","won":true,"score":1000"#;
        let game = format!(r#"{{"v":1,"id":"old{id}","at":{id},{facts}}}"#);
        browser.put(&format!("wumpus:game:old{id}"), &game);
    }
    let mut tab = browser.tab();
    let mut exporting = Exporting::of(tab.store());
    assert_eq!(exporting.advance(), None);
    tab.erase_everything();
    let file = std::iter::repeat_with(|| exporting.advance()).flatten().next().unwrap();
    let report = import(&mut Browser::default().tab(), &file);
    assert!(report.starts_with("Imported 1000 new games."), "{report}");
}

#[test]
fn a_further_on_copy_of_the_game_in_progress_is_taken_and_any_other_is_reported() {
    let browser = Browser::default();
    let mut tab = browser.dealt();
    say(&mut tab, "e");
    let export_after = |line: &str| {
        let mut elsewhere = Browser::default().tab();
        import(&mut elsewhere, &browser.tab().store().export());
        say(&mut elsewhere, line);
        elsewhere.store().export()
    };
    let (same, further, astray) =
        (export_after("look"), export_after("e, hint"), export_after("s"));
    assert!(import(&mut tab, &further).contains("Taken in: 1 unfinished game (Classic)"));
    assert_eq!((room(&tab).as_str(), tab.chance().aided), ("C1", true));
    assert_eq!(import(&mut tab, &same), "Imported 0 new games.");
    assert!(import(&mut tab, &astray).contains("Left out") && room(&tab) == "C1");
}

#[test]
fn an_import_never_switches_the_game_or_replaces_chosen_settings() {
    let mut tab = Browser::default().tab();
    say(&mut tab, "dark theme, yob");
    assert!(import(&mut tab, EXPORT).contains("differs from yours: settings"));
    assert_eq!((tab.chance().mode.key().as_str(), tab.settings().dark), ("yob", Some(true)));
}

#[test]
fn an_import_that_does_not_fit_sheds_its_replays_or_is_refused_whole() {
    let mut regular = Browser::default().tab();
    for _ in 0..40 {
        tap(&mut regular, crate::parse::Command::Quit);
        say(&mut regular, "yes");
        tap(&mut regular, crate::parse::Command::New);
    }
    let import_within = |room: usize| {
        let browser = Browser::default();
        let mut tab = browser.tab();
        assert_eq!(tab.tally().games, 0);
        let before = browser.values.borrow().clone();
        browser.quota.set(Some(browser.size() + room));
        let said = import(&mut tab, &regular.store().export());
        let is_untouched = *browser.values.borrow() == before;
        (said, browser.tab().tally().games, is_untouched)
    };
    let (said, games, is_untouched) = import_within(3000);
    assert!(said.contains("no room") && games == 0 && is_untouched, "{said}");
    let (said, games, _) = import_within(8500);
    assert!(said.contains("40 new games") && said.contains("not for their replays"), "{said}");
    assert_eq!(games, 40);
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn a_damaged_export_is_taken_whole_or_changes_nothing(at in 0..EXPORT.len(), cut in 0..3usize, stray in "[0-9a-z\"{}:,é]{0,2}") {
        let browser = Browser::default();
        let mut tab = browser.tab();
        let before = browser.values.borrow().clone();
        let said = import(&mut tab, &format!("{}{stray}{}", &EXPORT[..at], &EXPORT[EXPORT.len().min(at + cut)..]));
        if let Some(count) = said.strip_prefix("Imported ") {
            // Damage to an id can merge two games, but what is reported must be what is there.
            let games = tab.finished_games().len();
            prop_assert!(games >= 2 && count.starts_with(&format!("{games} new")), "{said}");
        } else {
            prop_assert_eq!(&*browser.values.borrow(), &before);
        }
        prop_assert!(browser.tab().store().notices().is_empty());
    }
}

#[test]
fn an_exports_agent_is_taken_or_else_kept_as_an_earlier_version() {
    use crate::store::SavedWorkshop;
    let export = include_str!("../../../tests/data/export-workshop-v1.json");
    let mut tab = Browser::default().tab();
    assert!(import(&mut tab, export).contains("Taken in: work from the workshop."));
    let mut saved: SavedWorkshop = tab.store_mut().load("").unwrap();
    assert_eq!(
        (saved.code.as_deref(), saved.attempts[0].mean, saved.best),
        (Some("print('é')\n"), 520.0, Some(520.0))
    );
    assert!(!import(&mut tab, export).contains("workshop"));
    saved.code = Some("mine".into());
    tab.store_mut().save("", &saved);
    assert!(!import(&mut tab, export).contains("Left out"));
    let saved: SavedWorkshop = tab.store_mut().load("").unwrap();
    assert!(
        saved.code.as_deref() == Some("mine") && saved.versions().contains(&"print('é')\n".into())
    );
}

#[test]
fn games_that_were_set_aside_and_earlier_agents_open_from_a_version_1_export() {
    let mut tab = Browser::default().tab();
    import(&mut tab, include_str!("../../../tests/data/export-aside-v1.json"));
    assert_eq!(tab.unfinished_practice()[0].replay.moves, "e");
    let workshop: crate::store::SavedWorkshop = tab.store_mut().load("").unwrap();
    assert_eq!(workshop.versions(), ["first", "second"]);
}
