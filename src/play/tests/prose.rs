//! Hints in steps, and words that do not wear out.

use std::collections::BTreeSet;

use super::{Browser, reply, say};
use crate::world::{Game, Layout, Outcome, Rules};

#[test]
fn a_hint_gives_the_clues_then_the_idea_then_the_move_and_its_proof() {
    let mut tab = Browser::default().dealt();
    let [clues, idea, answer, again] = [(); 4].map(|()| say(&mut tab, "hint"));
    assert!(clues.contains("sensed in A1") && !clues.contains("safe"), "{clues}");
    assert!(idea.contains("no warning") && !idea.contains("B1"), "{idea}");
    assert!(answer.contains("enter B1") && answer.contains("A1 had no breeze"), "{answer}");
    assert_eq!(again, answer);
    say(&mut tab, "east");
    assert!(say(&mut tab, "hint").contains("Ask again for the idea"));
    say(&mut tab, "east");
    assert!(say(&mut tab, "hint").contains("take the gold"));
}

#[test]
fn no_filler_comes_twice_running() {
    let mut fillers = 0;
    for seed in 0..30 {
        let (mut tab, mut last) = (Browser::default().tab(), String::new());
        tab.practise(Game::new(Layout::deal(Rules::WARREN, seed)));
        for way in "nneesswwweeennnwsss".chars() {
            let said = say(&mut tab, &way.to_string());
            let view = tab.chance().view();
            let Some((_, filler)) = said.split_once(". ") else { continue };
            if !view.is_over() && !view.senses().warns() && view.at() != view.start() {
                assert_ne!(filler, last);
                (last, fillers) = (filler.into(), fillers + 1);
            }
        }
    }
    assert!(fillers > 50, "{fillers}");
}

#[test]
fn a_fall_is_told_in_several_ways() {
    let mut wordings = BTreeSet::new();
    for seed in 0..100 {
        let mut tab = Browser::default().tab();
        tab.practise(Game::new(Layout::deal(Rules::CLASSIC, seed)));
        for way in ["n", "e", "n", "e"] {
            let said = say(&mut tab, way);
            if let Some((_, fall)) = said.split_once("There is no floor") {
                assert_eq!(tab.chance().view().outcome(), Some(Outcome::Pit));
                wordings.insert(fall.to_owned());
            }
        }
    }
    assert_eq!(wordings.len(), 3);
}

#[test]
fn look_tells_a_rooms_own_character() {
    let mut tab = Browser::default().dealt();
    let mut character = |line: &str| {
        say(&mut tab, line);
        say(&mut tab, "look").rsplit(". ").next().unwrap().to_owned()
    };
    let [first, second, first_again] = ["east", "south", "north"].map(&mut character);
    assert!(first == first_again && first != second, "{first} {second}");
}

#[test]
fn playing_about_gets_an_answer_and_does_nothing() {
    let mut tab = Browser::default().dealt();
    for (line, words) in [
        ("xyzzy", "Wrong cave"),
        ("Shout!", "echo"),
        ("sing a song", "no ear"),
        ("say plugh", "confidence"),
    ] {
        assert!(say(&mut tab, line).contains(words), "{line}");
        assert_eq!(reply(&mut tab, line).commands, []);
    }
    assert!(say(&mut tab, "dance north").contains("“dance”"));
    assert_eq!(tab.chance().game.actions(), []);
}
