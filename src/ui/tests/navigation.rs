//! Addresses, and where Back leads.

use super::tab::Tab;
use crate::coach::agents::AgentName;
use crate::coach::watch::Demo;
use crate::coach::{Failure, Query, Stakes};
use crate::play::tests::{Browser, CAVE, WIN};
use crate::reason::logic::Board;
use crate::store::Mode;
use crate::ui::editor::{EditorInput, Purpose};
use crate::ui::input::Input;
use crate::ui::route::{Dialog, Page};
use crate::world::formats::samples;
use crate::world::{Game, Replay};

/// The browser's button, as its history would report it.
fn back(tab: &mut Tab) {
    let mut addresses = tab.shell.addresses();
    addresses.pop();
    tab.send(Input::Visit(addresses));
}

/// After `go`, the screen's own button and the browser's both return, with or without a reload between.
fn assert_leads_back(from: &str, go: impl Fn(&mut Tab)) {
    for way in 0..4 {
        let browser = Browser::default();
        let mut tab = Tab::open(&browser, from);
        go(&mut tab);
        assert_ne!(tab.address(), from);
        if way >= 2 {
            let addresses = tab.shell.addresses();
            tab = Tab::of(browser.tab());
            tab.send(Input::Visit(addresses));
        }
        if way % 2 == 0 {
            tab.send(Input::Leave)
        } else {
            back(&mut tab)
        }
        assert_eq!(tab.shell.addresses(), ["", from]);
    }
}

#[test]
fn back_returns_to_the_screen_that_the_player_came_from() {
    let replay = Replay { cave: CAVE.into(), moves: "eetwwc".into() };
    assert_leads_back("workshop", |tab| tab.send(Input::Show(Page::review(replay.clone(), None))));
    assert_leads_back("editor", |tab| tab.send(Input::Editor(EditorInput::Use(Purpose::Play))));
    assert_leads_back("lesson=2", |tab| drop(tab.say("workshop")));
    assert_leads_back("lesson=2", |tab| tab.send(Input::Choose(Mode::CLASSIC)));
    let game = Game::new(samples::BOOK_FIGURE.layout());
    let Demo { agent, cave } = Demo::new(AgentName::Cautious, &game);
    assert_leads_back(&format!("watch={agent}&cave={cave}&step=3"), |tab| {
        tab.send(Input::ShowInLab(Board::of_game(game.view()).unwrap()));
    });
}

#[test]
fn every_screen_and_dialog_comes_back_from_its_address() {
    for screen in ["look", "review", "watch", "editor", "board", "workshop", "descent"] {
        let mut tab = Tab::of(Browser::default().dealt());
        tab.say(WIN);
        tab.say(screen);
        assert_eq!(*tab.shell.trail.page() == Page::Chance, screen == "look");
        for dialog in Dialog::ALL {
            tab.send(Input::OpenDialog(dialog));
            let linked = Tab::open(&Browser::default(), &tab.address());
            assert_eq!(
                (linked.shell.trail.pages(), linked.shell.trail.dialog),
                (tab.shell.trail.pages(), Some(dialog))
            );
        }
    }
}

#[test]
fn the_proofs_lie_over_their_cave_and_only_once_it_is_solved() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser, "lesson=3&proofs");
    assert_eq!(tab.shell.addresses(), ["", "lesson=3"]);
    tab.solve();
    tab.say("proofs");
    tab.send(Input::OpenDialog(Dialog::Menu));
    back(&mut tab);
    for tab in [tab, Tab::open(&browser, "lesson=3&proofs")] {
        assert_eq!(tab.shell.addresses(), ["", "lesson=3", "lesson=3&proofs"]);
    }
}

#[test]
fn back_gets_past_proofs_whose_cave_has_moved_on_and_tabs_do_not_pile_up() {
    let mut tab = Tab::open(&Browser::default(), "descent");
    tab.solve();
    tab.say("proofs");
    tab.send(Input::Choose(Mode::CLASSIC));
    back(&mut tab);
    assert_eq!(tab.shell.addresses(), ["", "descent"]);
    for line in ["classic", "descent", "classic", "descent", "classic"] {
        tab.say(line);
    }
    assert_eq!(tab.shell.addresses(), ["", "descent", ""]);
}

#[test]
fn a_link_whose_deal_fails_is_kept_for_another_try() {
    let mut tab = Tab::of(Browser::default().dealt());
    tab.shell.update(Input::Visit(vec!["descent=7".into()]));
    tab.send(Input::Answered(tab.shell.midend.queries()[0].ticket, Err(Failure::NotLoaded)));
    assert_eq!((tab.address().as_str(), tab.shell.undealt.is_some()), ("descent=7", true));
    tab.send(Input::Show(tab.shell.trail.page().clone()));
    assert_eq!((tab.chalk().venture.run().unwrap().seed, tab.shell.undealt.is_some()), (7, false));
}

#[test]
fn a_link_from_a_courses_feedback_is_reviewed_at_its_stakes_also_after_a_reload() {
    let replay = Replay { cave: CAVE.into(), moves: "eetwwc".into() };
    let link = format!("cave={CAVE}&moves=eetwwc&stakes=10000-1000&step=1");
    let mut tab = Tab::open(&Browser::default(), &link);
    for _ in 0..2 {
        let Page::Review(_, cursor) = tab.shell.trail.page() else { panic!("{}", tab.address()) };
        let stakes = Stakes { death: 10_000, gold: 1000 };
        assert_eq!(
            (cursor.chosen, cursor.query(replay.clone())),
            (Some(1), Query::Estimate(replay.clone(), stakes))
        );
        tab = Tab::open(&Browser::default(), &tab.address());
    }
}
