use crate::chalk::{LESSONS, VETERANS_FLOOR};
use crate::play::Venture;
use crate::play::tests::Browser;
use crate::ui::input::Input;
use crate::ui::tests::tab::{SITE, Tab};
use crate::words::chalk::result;

fn on_the_first_floor(browser: &Browser) -> Tab {
    let mut tab = Tab::open(browser, "descent");
    tab.say("skip");
    tab
}

fn floor(tab: &Tab) -> usize {
    tab.chalk().venture.run().unwrap().floor
}

#[test]
fn the_lessons_come_first_in_order_and_then_a_run() {
    let browser = Browser::default();
    for number in 1..=LESSONS.len() {
        let mut tab = Tab::open(&browser, "descent");
        assert_eq!(tab.chalk().venture, Venture::Lesson(number));
        tab.solve();
        tab.say("");
        assert_eq!(tab.chalk().venture.run().is_some(), number == LESSONS.len());
    }
    assert_eq!(floor(&Tab::open(&browser, "descent")), 1);
}

#[test]
fn a_slip_costs_a_flame_and_only_a_clean_floor_earns_one_back() {
    let mut tab = on_the_first_floor(&Browser::default());
    tab.slip();
    tab.slip();
    let mut flames = Vec::new();
    for takes_hint in [false, true, false, false, false] {
        if takes_hint {
            tab.say("hint");
        }
        tab.solve();
        flames.extend(tab.chalk().flames());
        tab.say("next");
    }
    assert_eq!(flames, [1, 1, 2, 3, 3]);
    assert_eq!((floor(&tab), tab.shell.summary.best_floor), (6, 5));
    assert!(tab.shared().contains("I cleared floor 5 with 1 hint."));
}

#[test]
fn the_third_slip_ends_the_run_and_a_reload_changes_nothing() {
    let browser = Browser::default();
    let mut tab = on_the_first_floor(&browser);
    tab.solve();
    tab.say("next");
    for flames in [2, 1, 0] {
        tab.slip();
        tab = Tab::open(&browser, "descent");
        assert_eq!((floor(&tab), tab.chalk().flames()), (2, Some(flames)));
    }
    assert_eq!(result::run_report(tab.chalk()).unwrap(), "This run cleared floor 1.");
    assert!(tab.say("hint").contains("is over") && !tab.shell.summary.can_skip);
    tab.say("new");
    assert_eq!((floor(&tab), tab.chalk().flames(), tab.shell.summary.best_floor), (1, Some(3), 1));
}

#[test]
fn a_link_gives_a_friend_the_same_floors_and_leaves_their_own_run_and_record_alone() {
    let mut mine = on_the_first_floor(&Browser::default());
    let address = mine.shared().split_once(&format!("{SITE}#")).unwrap().1.to_owned();
    let browser = Browser::default();
    let own_cave = on_the_first_floor(&browser).chalk().game.code();
    let mut friend = Tab::open(&browser, &address);
    for _ in 0..2 {
        assert_eq!(friend.chalk().game.code(), mine.chalk().game.code());
        for tab in [&mut mine, &mut friend] {
            tab.solve();
            tab.say("next");
        }
    }
    assert_eq!(floor(&Tab::open(&browser, &address)), 3);
    assert!(friend.say("retry").contains("no starting again"));
    (0..3).for_each(|_| drop(friend.slip()));
    friend.say("retry");
    assert_eq!((floor(&friend), friend.chalk().flames()), (1, Some(3)));
    let own = Tab::open(&browser, "descent");
    assert_eq!((own.chalk().game.code(), own.shell.summary.best_floor), (own_cave, 0));
}

#[test]
fn a_veteran_may_start_deeper_and_giving_up_a_run_asks_first() {
    let browser = Browser::default();
    browser.put("wumpus:descent", r#"{"v":1,"lessons":5,"best":4}"#);
    let (mut tab, mut other) = (Tab::open(&browser, "descent"), Tab::open(&browser, "descent"));
    tab.say("skip");
    other.send(Input::StorageChanged);
    assert_eq!((floor(&tab), floor(&other)), (VETERANS_FLOOR, VETERANS_FLOOR));
    assert!(tab.say("new").starts_with("Really give up") && floor(&tab) == VETERANS_FLOOR);
    tab.say("yes");
    assert_eq!(floor(&tab), 1);
}
