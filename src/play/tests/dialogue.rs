use proptest::prelude::*;

use super::*;
use crate::parse::tests::any_line;
use crate::world::{Game, Layout, Outcome, Rules};

#[test]
fn a_chain_is_parsed_whole_and_stops_at_a_refusal_or_a_new_warning() {
    let mut tab = Browser::default().dealt();
    assert!(say(&mut tab, "e, e, dance").contains("“dance”") && room(&tab) == "A1");
    assert!(
        say(&mut tab, "e, take gold, e").contains("Stopped before “go east”") && room(&tab) == "B1"
    );
    assert!(
        say(&mut tab, "again").contains("no gold")
            && say(&mut tab, "shoot ne").contains("diagonally")
    );
    assert!(say(&mut tab, "again").contains("nothing to repeat"));
    assert!(
        say(&mut tab, "go west, s, n, s, s").contains("That warning is new") && room(&tab) == "A2"
    );
    say(&mut tab, "n, e, s, e, w, n");
    assert_eq!(room(&tab), "B1", "known ground is no reason to stop");
    assert!(say(&mut tab, "go to A2, s, n").contains("eaten") && room(&tab) == "A3");
}

#[test]
fn quitting_asks_first_and_n_means_no() {
    let browser = Browser::default();
    let mut tab = browser.dealt();
    assert!(say(&mut tab, "quit").contains("Really quit?"));
    say(&mut tab, "go ahead");
    browser.tab().toggle_mark(crate::world::Room::at(2, 2), Mark::Pit);
    tab.sync();
    say(&mut tab, "n");
    assert_eq!((room(&tab).as_str(), tab.chance().is_over()), ("A1", false));
    say(&mut tab, "e, e, take gold, new");
    say(&mut tab, "yes");
    assert_eq!((tab.tally().games, tab.tally().points, tab.chance().is_over()), (1, 0, false));
    assert_eq!(tab.finished_games()[0].outcome, Outcome::Quit);
}

#[test]
fn back_is_the_way_one_came_and_go_to_keeps_to_known_ground() {
    let mut tab = Browser::default().dealt();
    assert!(say(&mut tab, "back").contains("no going back"));
    say(&mut tab, "e, face north, back");
    assert_eq!(room(&tab), "A1");
    assert!(say(&mut tab, "go to B2").contains("never been") && room(&tab) == "A1");
    say(&mut tab, "enter B2");
    assert_eq!(room(&tab), "B2");
    assert!(say(&mut tab, "explore").contains("glitters") && room(&tab) == "C1");
}

#[test]
fn practice_is_not_counted_allows_undo_and_costs_no_game() {
    let mut tab = Browser::default().dealt();
    assert!(say(&mut tab, "e, undo").contains("no “undo”"));
    tab.practise(Game::new(Layout::from_code(CAVE).unwrap()));
    say(&mut tab, "s");
    say(&mut tab, "s");
    say(&mut tab, "undo");
    assert_eq!((room(&tab).as_str(), tab.tally().games), ("A2", 0));
    for line in ["yob", "textbook", "classic"] {
        say(&mut tab, line);
    }
    assert_eq!(
        (room(&tab).as_str(), tab.chance().mode, tab.finished_games().len()),
        ("B1", Mode::CLASSIC, 0)
    );
}

#[test]
fn undo_takes_back_a_whole_command() {
    let mut tab = Browser::default().tab();
    tab.practise(Game::new(Layout::from_code(CAVE).unwrap()));
    say(&mut tab, "e, e");
    let before = tab.chance().view().clone();
    for line in ["shoot north, look", "go home"] {
        say(&mut tab, line);
        say(&mut tab, "undo");
        assert_eq!(tab.chance().view(), &before, "{line}");
    }
    say(&mut tab, "undo");
    assert_eq!(room(&tab), "B1");
}

#[test]
fn a_room_next_door_is_one_step_away_even_where_the_way_round_is_as_short() {
    let mut tab = Browser::default().tab();
    let world = crate::World::read("Y...\n....\n..W.\nS...").unwrap();
    tab.practise(Game::new(world.layout(crate::Family::Classic).unwrap()));
    say(&mut tab, "e, e, w, w, face east, go to D1");
    assert_eq!((room(&tab).as_str(), tab.chance().game.actions().len()), ("D1", 6));
}

#[test]
fn rooms_keep_the_names_that_they_were_typed_by_when_the_game_changes() {
    let mut tab = Browser::default().tab();
    assert!(say(&mut tab, "yob 6x6").contains("“6x6”"));
    say(&mut tab, "play 9x9");
    assert!(say(&mut tab, "textbook, go to a9").contains("Stopped before “go to A9”"));
}

#[test]
fn a_direction_is_a_way_out_of_take_what() {
    let mut tab = Browser::default().dealt();
    assert!(say(&mut tab, "get up").contains("what?"));
    say(&mut tab, "east");
    assert_eq!(room(&tab), "B1");
}

#[test]
fn help_of_any_kind_flags_the_game_and_the_rating_leaves_luck_out() {
    for (help, aided) in [("look", false), ("hint", true), ("why north", true), ("odds", true)] {
        let mut tab = Browser::default().dealt();
        say(&mut tab, help);
        say(&mut tab, "climb");
        answer_all(&mut tab);
        let game = tab.finished_games().remove(0);
        assert_eq!((game.aided, game.given_up), (aided, Some(100_000)), "{help}");
        assert_eq!(crate::store::rating(Mode::CLASSIC, &[&game]).map(f64::round), Some(-206.0));
    }
}

#[test]
fn caves_that_gave_the_same_events_give_the_same_words() {
    const QUESTIONS: &str = "look. map. listen. smell. x gold. x wumpus. x pit. x cave. x arrow. i. hint. hint. help. score. take gold";
    for rules in [Rules::CLASSIC, Rules::textbook(5, 3).unwrap(), Rules::YOB] {
        let mut seen = BTreeMap::new();
        let mut tab = Browser::default().tab();
        for seed in 0..150 {
            let opening =
                words::tell(&tab.practise(Game::new(Layout::deal(rules, seed)))).to_string();
            let mut words = vec![opening, say(&mut tab, "shoot north"), say(&mut tab, "e")];
            words.extend(
                QUESTIONS
                    .split(". ")
                    .chain(["why here", "why east"])
                    .map(|question| say(&mut tab, question)),
            );
            let view = tab.chance().view();
            let told = (words, crate::reason::infer::Odds::of(view));
            assert_eq!(seen.entry(format!("{:?}", view.events())).or_insert(told.clone()), &told);
        }
        assert!(seen.len() < 100, "too few caves looked alike to show anything");
    }
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn any_evening_of_typing_leaves_a_game_that_reloads_exactly(
        start in "classic|yob|textbook 5x3|no guess|play 6x6",
        lines in prop::collection::vec(prop_oneof![any_line(), "[\\\\\"\u{1}é💰]{1,4}|[nsew]|[0-9]|yes|new|hint|explore|shoot [1-9]?|retry|undo|why [a-d][1-4]"], 0..60),
    ) {
        let browser = Browser::default();
        let mut tab = browser.tab();
        for line in std::iter::once(&start).chain(&lines) {
            let reply = reply(&mut tab, line);
            prop_assert!(!words::tell(&reply).is_empty() || reply.requests().count() > 0 || line.trim().is_empty(), "{line}");
        }
        let mut reloaded = browser.tab();
        prop_assert_eq!((reloaded.history(), reloaded.store().notices()), (tab.history(), &[][..]));
        prop_assert_eq!((reloaded.chance().view(), &reloaded.chance().notes), (tab.chance().view(), &tab.chance().notes));
        prop_assert_eq!(reloaded.tally(), tab.tally());
    }
}

#[test]
fn a_walk_is_told_as_every_one_of_its_steps() {
    let mut tab = Browser::default().dealt();
    say(&mut tab, "e, e, s");
    let [crate::play::Beat::Acted(steps, _)] = &reply(&mut tab, "go home").beats[..] else {
        panic!()
    };
    let rooms: Vec<String> =
        steps.iter().map(|step| Rules::CLASSIC.room_name(step.view.at())).collect();
    assert_eq!(rooms, ["C1", "B1", "A1"]);
}

#[test]
fn only_the_games_own_words_are_marked_as_warnings() {
    let mut tab = Browser::default().dealt();
    let mut keywords = |line: &str| {
        let told = words::tell(&reply(&mut tab, line));
        told.lines().flatten().filter(|span| matches!(span, crate::words::Span::Keyword(_))).count()
    };
    assert_eq!([keywords("south"), keywords("stench"), keywords("history")], [1, 0, 0]);
}
