//! Laws, their lessons, and the liar.

use crate::chalk::{Explorer, Law, Trust};
use crate::play::Venture;
use crate::play::tests::Browser;
use crate::ui::tests::tab::Tab;

const SAMPLE: &str = include_str!("../../../../tests/data/export-hunt-v1.json");

/// `Y... / .P.. / P.PW`. Kipper says that a pit lies next to A1, and that row 1 has one.
fn liars_cave(browser: &Browser) -> Tab {
    Tab::open(browser, "law=liar")
}

#[test]
fn a_new_law_offers_its_lesson_once_which_leads_back_to_the_same_game() {
    let browser = Browser::default();
    Tab::open(&browser, "puzzle=355").solve();
    let mut tab = Tab::open(&browser, "puzzle=357");
    assert!(
        tab.newest().contains("A new law: Gale.") && tab.shell.summary.new_law == Some(Law::Gale)
    );
    assert!(tab.say("what is the law?").starts_with("Gale: A breeze means exactly one pit"));
    tab.step();
    let before = tab.chalk().view().clone();
    tab.say("learn the law");
    let mut tab = Tab::open(&browser, &tab.address());
    assert_eq!(tab.chalk().venture, Venture::Primer(Some(Law::Gale)));
    tab.solve();
    tab.say("next");
    assert_eq!((tab.address().as_str(), tab.chalk().view()), ("puzzle=357", &before));
    assert_eq!(tab.shell.summary.new_law, None);
}

#[test]
fn an_opinion_is_only_pencilled_however_it_is_put() {
    let mut tab = liars_cave(&Browser::default());
    for (line, trust) in [
        ("trust bunsen", Some(Trust::Trusted)),
        ("Bunsen is lying", Some(Trust::Suspect)),
        ("I think Bunsen is honest", Some(Trust::Trusted)),
        ("don't trust Bunsen", Some(Trust::Suspect)),
        ("unmark Bunsen", None),
        ("Bunsen is the liar", Some(Trust::Suspect)),
        ("mark bunsen as trusted", Some(Trust::Trusted)),
    ] {
        let told = tab.say(line);
        assert_eq!(tab.chalk().trust.get(&Explorer::Bunsen).copied(), trust, "{line}: {told}");
    }
    for line in ["should I accuse Vesper?", "no", "don't accuse Vesper", "accuse", "accuse Gizmo"] {
        tab.say(line);
    }
    assert!(tab.chalk().game.moves().is_empty());
}

#[test]
fn a_wrong_accusation_slips_and_a_proved_one_turns_the_lies_round() {
    let mut tab = liars_cave(&Browser::default());
    assert!(
        tab.say("accuse Vesper")
            .ends_with("Vesper telling the truth. Here is one. In it, Kipper is the liar.")
    );
    assert!(tab.say("accuse Kipper").contains("Clue 2 now reads: “Row 1 has no pits.”"));
    assert!(tab.say("clue 2").contains("That is a lie. In truth: “Row 1 has no pits.”"));
    assert!(tab.say("trust Kipper").contains("Kipper is the liar"));
    assert_eq!((tab.chalk().game.slips(), tab.chalk().game.deductions().len()), (1, 1));
}

#[test]
fn a_move_that_needs_a_lie_turned_round_unmasks_the_liar_and_no_other_does() {
    let mut tab = Tab::open(&Browser::default(), "law=liar");
    assert!(tab.say("enter C1").contains("Kipper is the liar!"));
    let mut sunday = Tab::open(&Browser::default(), "puzzle=354");
    sunday.step();
    assert_eq!(sunday.chalk().game.knowledge().unmasked, None);
}

#[test]
fn the_first_version_of_a_stored_hunt_opens_whole() {
    let browser = Browser::default();
    browser.store().import(SAMPLE).unwrap();
    let tab = liars_cave(&browser);
    let (game, trust) = (&tab.chalk().game, &tab.chalk().trust);
    assert_eq!(
        (game.knowledge().unmasked, trust[&Explorer::Bunsen]),
        (Some(Explorer::Kipper), Trust::Trusted)
    );
    assert_eq!(Tab::open(&browser, "chalk=3").chalk().view().survey().planks.len(), 2);
    assert_eq!(Tab::open(&browser, "puzzle=357").shell.summary.new_law, None);
}
