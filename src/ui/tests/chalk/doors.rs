//! What opens first, what the Puzzle tab offers, and the one record.

use crate::chalk::Law;
use crate::play::Venture;
use crate::play::tests::{Browser, CHRISTMAS, wait};
use crate::store::Mode;
use crate::ui::input::Input;
use crate::ui::tests::tab::Tab;

#[test]
fn a_bare_address_opens_what_was_played_last() {
    let browser = Browser::default();
    let first = |address: &str| Tab::open(&browser, "").shell.first_addresses(vec![address.into()]);
    assert_eq!(first(""), [""]);
    let mut tab = Tab::open(&browser, "puzzle=355");
    assert_eq!((first(""), first("board")), (vec!["puzzle".into()], vec!["board".into()]));
    tab.say("descent");
    assert_eq!(first(""), ["descent"]);
    tab.send(Input::Choose(Mode::CLASSIC));
    assert_eq!(first(""), [""]);
    Tab::open(&browser, "puzzle=355");
    tab.say("turn left");
    assert_eq!(first(""), [""]);
}

#[test]
fn a_tab_left_open_offers_the_new_day_after_midnight() {
    let mut tab = Tab::open(&Browser::default(), "");
    assert!(tab.shell.summary.is_puzzle_due);
    tab.say("puzzle");
    tab.solve();
    assert!(!tab.shell.summary.is_puzzle_due);
    wait(1, 0);
    tab.send(Input::NewDay);
    assert!(tab.shell.summary.is_puzzle_due && tab.address() == "puzzle=359");
    tab.visit("puzzle");
    assert_eq!(tab.chalk().venture, Venture::Puzzle(CHRISTMAS + 1));
}

#[test]
fn the_record_has_each_laws_best_time_without_a_hint() {
    let browser = Browser::default();
    for (number, millis, first) in
        [(357, 90_000, "look"), (350, 70_000, "look"), (343, 5000, "hint"), (355, 8000, "look")]
    {
        let mut tab = Tab::open(&browser, &format!("puzzle={number}"));
        wait(0, millis);
        tab.say(first);
        tab.solve();
    }
    let record = Tab::open(&browser, "").shell.midend.calendar().record();
    let seconds: Vec<_> =
        record.best_times.iter().map(|(&law, millis)| (law, millis / 1000)).collect();
    assert_eq!((record.solved, record.clean, record.hunted), (4, 3, 4));
    assert_eq!(seconds, [(None, 8), (Some(Law::Gale), 70)]);
}

#[test]
fn a_tab_that_was_hidden_at_midnight_comes_back_to_the_new_day() {
    let mut tab = Tab::open(&Browser::default(), "puzzle");
    tab.send(Input::Hidden(true));
    wait(1, 0);
    tab.send(Input::NewDay);
    tab.send(Input::Hidden(false));
    assert_eq!(tab.chalk().venture, Venture::Puzzle(CHRISTMAS + 1));
}
