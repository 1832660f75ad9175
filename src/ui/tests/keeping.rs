//! Nobody's work is dropped: by a link, an import or a wrong clock.

use super::tab::Tab;
use crate::chalk::LESSONS;
use crate::play::tests::{Browser, CAVE, CHRISTMAS, room, wait};
use crate::ui::input::Input;
use crate::ui::route::Dialog;
use crate::world::{Layout, Rules};

/// Its puzzle is quickly dealt.
const MONDAY: i32 = CHRISTMAS - 4;

fn import(tab: &mut Tab, from: &Browser) -> String {
    tab.send(Input::Import(Ok(from.store().export())));
    let report = tab.shell.feedback.clone();
    tab.send(Input::CloseDialog);
    assert!(!tab.newest().contains("another tab"), "{}", tab.newest());
    report
}

#[test]
fn a_second_friends_run_or_linked_cave_leaves_the_first_as_it_was() {
    let linked = [2, 3].map(|lesson| format!("cave={}", LESSONS[lesson].cave().code()));
    for links in [["descent=1", "descent=2"].map(String::from), linked] {
        let browser = Browser::default();
        let played = links.clone().map(|link| {
            let mut tab = Tab::open(&browser, &link);
            tab.step();
            tab.chalk().game.moves().to_vec()
        });
        for _ in 0..2 {
            let resumed =
                links.clone().map(|link| Tab::open(&browser, &link).chalk().game.moves().to_vec());
            assert_eq!(resumed, played);
        }
    }
}

#[test]
fn unfinished_practice_outlasts_a_link_and_is_listed_but_a_retry_replaces_it() {
    let mut tab = Tab::open(&Browser::default(), &format!("cave={CAVE}"));
    tab.say("n, retry");
    tab.say("e, mark C3 pit");
    tab.visit(&format!("cave={}", Layout::deal(Rules::TEXTBOOK, 1).code()));
    tab.send(Input::OpenDialog(Dialog::Caves));
    let [listed] = &tab.shell.unfinished_practice.clone()[..] else { panic!() };
    tab.send(Input::Practise(listed.clone()));
    assert_eq!(room(&tab.shell.midend), "B1");
    assert!(!tab.shell.midend.chance().notes.is_empty());
}

#[test]
fn an_import_joins_the_marks_of_both_sides_even_where_nobody_has_moved() {
    wait(MONDAY - CHRISTMAS, 0);
    let (there, here) = (Browser::default(), Browser::default());
    Tab::open(&there, "puzzle").say("mark C3 pit");
    let mut tab = Tab::open(&here, "puzzle");
    assert!(import(&mut tab, &there).contains("Taken in: 1 chalk cave"));
    tab.say("mark D4 safe");
    let mut other = Tab::open(&there, "puzzle");
    other.step();
    assert!(!import(&mut tab, &there).contains("gave way"));
    assert_eq!(tab.chalk().game.moves(), other.chalk().game.moves());
    assert_eq!(tab.chalk().notes.iter().count(), 2);
}

#[test]
fn an_import_of_the_classic_game_in_hand_speaks_of_no_other_tab() {
    let (there, here) = (Browser::default(), Browser::default());
    Tab::of(there.dealt()).say("e");
    let mut tab = Tab::open(&here, "");
    import(&mut tab, &there);
    assert_eq!(room(&tab.shell.midend), "B1");
}

#[test]
fn a_day_has_one_result_and_its_cave_is_the_one_that_led_there() {
    wait(MONDAY - CHRISTMAS, 0);
    let (there, here) = (Browser::default(), Browser::default());
    Tab::open(&there, "puzzle").solve();
    let mut tab = Tab::open(&here, "puzzle");
    tab.slip();
    assert!(import(&mut tab, &there).contains("Yours gave way"));
    assert!(tab.chalk().view().won() && tab.chalk().game.slips() == 0);
}

#[test]
fn a_lost_run_gives_way_to_a_live_one() {
    let run_in = |browser: &Browser| {
        let mut tab = Tab::open(browser, "descent");
        tab.say("skip");
        tab
    };
    let (there, here) = (Browser::default(), Browser::default());
    let mut live = run_in(&there);
    live.step();
    let mut tab = run_in(&here);
    while !tab.chalk().is_over() {
        tab.slip();
    }
    import(&mut tab, &there);
    assert_eq!(tab.chalk().venture, live.chalk().venture);
    assert!(tab.chalk().is_under_way());
}

#[test]
fn a_puzzle_is_on_time_once_the_clock_is_set_right() {
    wait(MONDAY - CHRISTMAS, 0);
    for is_solved_meanwhile in [false, true] {
        let browser = Browser::default();
        wait(400, 0);
        let mut tab = Tab::open(&browser, "puzzle=355");
        tab.step();
        if is_solved_meanwhile {
            tab.solve();
        }
        wait(-400, 0);
        let mut tab = Tab::open(&browser, "puzzle=355");
        if !is_solved_meanwhile {
            tab.solve();
        }
        assert_eq!(tab.shell.summary.streak, 1);
    }
}

#[test]
fn a_date_before_the_first_puzzle_is_said_to_be_wrong() {
    assert!(!Browser::default().tab().has_wrong_clock());
    wait(-600, 0);
    let mut tab = Tab::open(&Browser::default(), "puzzle");
    assert!(tab.shell.midend.has_wrong_clock());
    assert_eq!(tab.chalk().venture.slot(), "puzzle-1");
    assert!(!tab.shared().contains("Puzzle -"));
}

#[test]
fn a_link_opens_as_chat_programs_pass_it_on() {
    for link in [
        "puzzle=355.",
        "puzzle=355)",
        "puzzle%3D355",
        "Puzzle=355",
        "puzzle=355).",
        "puzzle=355%E2%80%9D",
        "PUZZLE%3d355!",
    ] {
        assert_eq!(Tab::open(&Browser::default(), link).address(), "puzzle=355", "{link}");
    }
    for link in [format!("cave={CAVE}&amp;moves=e,"), format!("cave%3D{CAVE}%26moves%3De")] {
        assert_eq!(room(&Tab::open(&Browser::default(), &link).shell.midend), "B1", "{link}");
    }
}

#[test]
fn a_friends_run_that_is_tried_again_outlives_the_try_that_was_lost_further_down() {
    let (lost, live) = (Browser::default(), Browser::default());
    let mut tab = Tab::open(&lost, "descent=1");
    tab.solve();
    tab.say("next");
    while !tab.chalk().is_over() {
        tab.slip();
    }
    let mut retried = Tab::open(&live, "descent=1");
    retried.step();
    assert!(import(&mut retried, &lost).contains("Left out") && retried.chalk().is_under_way());
    assert!(import(&mut tab, &live).contains("gave way") && tab.chalk().is_under_way());
}

#[test]
fn a_tab_that_slept_follows_its_run_to_where_it_was_set_aside() {
    let browser = Browser::default();
    let (mut asleep, mut other) =
        (Tab::open(&browser, "descent=1"), Tab::open(&browser, "descent=1"));
    other.step();
    let moves = other.chalk().game.moves().to_vec();
    other.visit("descent=2");
    asleep.send(Input::StorageChanged);
    assert_eq!(asleep.chalk().game.moves(), moves);
}

#[test]
fn what_follows_a_linked_chalk_cave_is_the_practice_that_was_under_way() {
    let mut tab = Tab::open(&Browser::default(), "chalk=1");
    tab.step();
    let cave = tab.chalk().game.code();
    tab.visit(&format!("cave={}", LESSONS[0].cave().code()));
    tab.solve();
    tab.say("next");
    assert_eq!(tab.chalk().game.code(), cave);
}
