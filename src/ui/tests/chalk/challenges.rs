//! A result that goes to a friend by its link, and comes back.

use itertools::Itertools;
use proptest::prelude::*;

use crate::chalk::{Challenge, Effort};
use crate::parse::Preference;
use crate::play::tests::{Browser, CHRISTMAS, wait};
use crate::ui::input::Input;
use crate::ui::tests::tab::Tab;
use crate::words::chalk::{names, sharing};
use crate::world::formats::seal;

const SAMPLE: &str = "c1237edcc3f807bbe4e56ff7a920cb7957c20796";

fn solved(address: &str, name: &str, millis: i64) -> Tab {
    let mut tab = Tab::open(&Browser::default(), address);
    tab.send(Input::Rename(name.into()));
    wait(0, millis);
    tab.solve();
    tab
}

fn address_shared_by(tab: &mut Tab) -> String {
    tab.shared().rsplit_once('#').unwrap().1.into()
}

#[test]
fn a_friend_sees_what_there_is_to_beat_and_sends_theirs_back() {
    let mut ann = solved("puzzle=355", "  <b>Ann</b>\n\u{202e} the very quick", 83_000);
    let link = address_shared_by(&mut ann);
    let told = Tab::open(&Browser::default(), &link).newest();
    assert!(told.contains("\n<b>Ann</b> the v solved it in 1:23: no slips, no hints."), "{told}");
    let mut friend = solved(&link, "", 60_000);
    assert!(friend.shared().contains("That beats yours."));
    ann.visit(&link);
    ann.send(Input::Rename("Annie".into()));
    assert_eq!(ann.shell.summary.duel, None);
    ann.visit(&address_shared_by(&mut friend));
    let (ours, theirs) = ann.shell.summary.duel.clone().unwrap();
    assert_eq!((ours.seconds, theirs.seconds, ours.steps), (Some(83), Some(60), theirs.steps));
}

#[test]
fn a_challenge_that_is_cut_or_for_another_day_still_opens_its_puzzle() {
    let link = address_shared_by(&mut solved("puzzle=355", "Ann", 0));
    for (link, opened) in [
        (link[..link.len() - 3].into(), "puzzle=355"),
        (link.replacen("355", "348", 1), "puzzle=348"),
    ] {
        let tab = Tab::open(&Browser::default(), &link);
        assert!(tab.address() == opened && !tab.newest().contains("Ann"));
    }
}

#[test]
fn a_hidden_clock_is_neither_shown_nor_shared() {
    let mut tab = solved("puzzle=355", "", 83_000);
    tab.send(Input::Prefer(Preference::Clock(false)));
    assert!(!tab.shared().contains("1:23") && !tab.say("score").contains("1:23"));
    assert_eq!(tab.shell.midend.own_result().unwrap().seconds, None);
}

#[test]
fn the_first_versions_code_is_read() {
    let steps = vec![Effort::Slipped, Effort::Helped, Effort::Clean];
    let expected =
        Challenge {
            puzzle: 355, seconds: Some(83), slips: 1, hints: 1, steps, name: "Zoë".into()
        };
    assert_eq!(Challenge::from_code(SAMPLE), Some(expected));
}

#[test]
fn no_name_comes_twice_in_a_month() {
    let month = (CHRISTMAS..CHRISTMAS + 31).map(names::quarry).collect_vec();
    assert!(month.iter().flat_map(|name| name.split(" of the ")).all_unique());
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_bytes_are_refused_or_make_a_small_challenge(bytes in prop::collection::vec(0..4_u8, 0..40), name in ".{0,40}") {
        let named = Challenge { puzzle: 1, seconds: None, slips: 0, hints: 0, steps: vec![], name };
        for read in [seal("c1", bytes), named.code()].iter().filter_map(|code| Challenge::from_code(code)) {
            prop_assert!(read.name.chars().count() <= 16 && !read.name.contains(char::is_control));
            prop_assert_eq!(Challenge::from_code(&read.code()), Some(read));
        }
    }
}

#[test]
fn a_verdict_names_only_what_differs() {
    let result = |slips, hints| Challenge {
        puzzle: 1,
        seconds: None,
        slips,
        hints,
        steps: Vec::new(),
        name: String::new(),
    };
    let against = |slips, hints| sharing::verdict(&result(1, 1), &result(slips, hints));
    assert_eq!(against(1, 6), "You win, with fewer hints.");
    assert_eq!(against(0, 1), "They win, with fewer slips.");
    assert_eq!(against(0, 3), "You win, with fewer slips and hints together.");
    assert_eq!(against(2, 0), "You are level.");
}
