//! What keeps a record from being erased by the browser.

use super::tab::Tab;
use crate::play::tests::Browser;
use crate::ui::home_screen::{Host, Offer};
use crate::ui::input::{BrowserTask, Input};

fn open(browser: &Browser, host: Host, address: &str) -> Tab {
    let mut tab = Tab::open(browser, "");
    tab.shell.host = host;
    tab.visit(address);
    tab
}

#[test]
fn safari_offers_the_app_after_one_puzzle_and_the_app_asks_for_the_record_until_it_has_it() {
    let safari = Browser::default();
    let mut tab = open(&safari, Host::SafariTab, "puzzle=355");
    assert_eq!(tab.shell.offer, None);
    tab.solve();
    assert_eq!(tab.shell.offer, Some(Offer::Install));
    assert_eq!(open(&safari, Host::Other, "puzzle=355").shell.offer, None);
    assert_eq!(open(&safari, Host::SafariTab, "puzzle=356").shell.offer, None);
    assert_eq!(open(&safari, Host::SafariTab, "puzzle=355").shell.offer, Some(Offer::Install));
    tab.send(Input::DismissOffer);
    assert_eq!(open(&safari, Host::SafariTab, "puzzle=355").shell.offer, None);

    let mut app = open(&Browser::default(), Host::HomeScreenApp, "");
    assert_eq!(app.shell.offer, Some(Offer::BringRecord));
    app.send(Input::Import(Ok(safari.store().export())));
    assert_eq!(app.shell.offer, None);
}

#[test]
fn someone_who_only_solves_puzzles_has_the_browser_asked_to_keep_them() {
    let browser = Browser::default();
    let asks = |address: &&str| {
        let mut tab = Tab::open(&browser, address);
        tab.solve();
        tab.tasks.contains(&BrowserTask::AskToPersist)
    };
    assert_eq!(["puzzle=355", "puzzle=356", "puzzle=359"].iter().position(asks), Some(2));
}
