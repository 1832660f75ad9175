//! The first minute of someone who came by a puzzle's link.

use crate::play::Venture;
use crate::play::tests::Browser;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::tests::tab::Tab;

#[test]
fn the_name_the_goal_and_the_breeze_are_told_and_the_lesson_leads_back() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser, "puzzle=356");
    assert!(
        tab.newest().starts_with("Hunt the Wumpus: ")
            && tab.newest().contains("A breeze means a pit")
    );
    assert!(tab.shell.summary.offers_primer);
    tab.send(Input::Show(Page::Chalk(tab.chalk().primer_on(None))));
    let mut tab = Tab::open(&browser, &tab.address());
    assert_eq!(tab.chalk().venture, Venture::Primer(None));
    tab.say("plank C2, shoot");
    tab.say("next");
    assert_eq!((tab.address().as_str(), tab.shell.summary.offers_primer), ("puzzle=356", false));
}

#[test]
fn only_the_very_first_slip_is_free() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser, "puzzle=355");
    assert!(tab.guess().contains("only your first is free") && tab.shell.focus.imagined.is_some());
    let mut tab = Tab::open(&browser, "puzzle=355");
    assert!(tab.chalk().game.is_clean());
    assert!(!tab.guess().contains("free"));
    assert_eq!(tab.chalk().game.slips(), 1);
}

#[test]
fn someone_who_solved_a_puzzle_long_ago_is_no_newcomer() {
    let browser = Browser::default();
    Tab::open(&browser, "puzzle=5").solve();
    let mut tab = Tab::open(&browser, "puzzle=355");
    assert!(!tab.shell.summary.offers_primer && tab.newest().starts_with("Puzzle 355"));
    tab.guess();
    assert_eq!(tab.chalk().game.slips(), 1);
}

#[test]
fn back_from_a_lesson_leads_to_the_puzzle() {
    let mut tab = Tab::open(&Browser::default(), "puzzle=356");
    tab.say("learn the law");
    let addresses = tab.shell.addresses();
    assert!(addresses[..2] == ["", "puzzle=356"] && addresses[2].ends_with("&back=puzzle=356"));
    tab.say("skip");
    assert_eq!(tab.shell.addresses(), ["", "puzzle=356"]);
}

#[test]
fn one_lesson_does_not_restart_another() {
    let browser = Browser::default();
    let lessons = ["lesson=4", "primer", "law=gale", "law=liar"];
    for address in lessons {
        Tab::open(&browser, address).say("mark B2 pit");
    }
    for address in lessons {
        assert!(Tab::open(&browser, address).chalk().has_marks(), "{address}");
    }
}
