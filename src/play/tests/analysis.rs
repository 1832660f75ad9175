//! What happens while the analyst is still thinking, and when it fails.

use super::*;
use crate::coach::Failure;
use crate::play::Beat;

fn told(replies: &[Reply]) -> String {
    replies.iter().map(|reply| format!("{}\n", words::tell(reply))).collect()
}

fn fail(tab: &mut Midend) -> String {
    told(&[tab.receive(tab.queries()[0].ticket, Err(Failure::NotLoaded))])
}

#[test]
fn a_line_waits_for_its_hint_and_then_goes_on() {
    let mut tab = Browser::default().dealt();
    assert!(told(&[tab.type_line("north, hint, map")]).contains("A5") && !tab.chance().aided);
    let later = answer_all(&mut tab);
    assert!(matches!(later[0].beats[..], [Beat::Hinted(..), Beat::Mapped { .. }]));
    assert_eq!((words::echo(&later[0]).unwrap().as_str(), tab.chance().aided), ("hint, map", true));
}

#[test]
fn a_hint_outlasts_looking_round_but_not_a_move() {
    let mut tab = Browser::default().dealt();
    for line in ["hint", "map", "hint"] {
        tab.type_line(line);
    }
    let later = answer_all(&mut tab);
    assert!(matches!(
        (&later[0].beats[0], &later[1].beats[0]),
        (Beat::Hinted(..), Beat::Hinted(..))
    ));

    let mut tab = Browser::default().dealt();
    tab.type_line("hint, south");
    let ticket = tab.queries()[0].ticket;
    tab.type_line("east");
    assert!(
        tab.queries().is_empty() && tab.receive(ticket, Err(Failure::Stopped)).beats.is_empty()
    );
    assert_eq!((room(&tab).as_str(), tab.chance().aided), ("B1", false));
}

#[test]
fn a_failure_is_reported_each_time_and_costs_nothing() {
    let mut tab = Browser::default().dealt();
    for line in ["hint", "hint, south", "why b1", "no guess"] {
        tab.type_line(line);
        assert!(fail(&mut tab).contains("could not be loaded"), "{line}");
    }
    assert_eq!(
        (room(&tab).as_str(), tab.chance().aided, tab.chance().mode),
        ("A1", false, Mode::CLASSIC)
    );
    assert!(say(&mut tab, "again").contains("without a guess"));
}

#[test]
fn nothing_moves_while_a_cave_is_being_dealt() {
    let mut tab = Browser::default().dealt();
    tab.type_line("no guess");
    assert!(told(&[tab.type_line("south")]).contains("still being dealt"));
    answer_all(&mut tab);
    assert_eq!(
        (tab.chance().mode.key().as_str(), tab.chance().game.actions()),
        ("classic-5x5-2/hunt", &[][..])
    );
    say(&mut tab, "classic");
    assert_eq!(room(&tab), "A1");
}
