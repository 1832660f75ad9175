use proptest::prelude::*;

use super::*;
use crate::game::Game;
use crate::play::Mode;
use crate::rules::{Layout, Outcome, Rules};
use crate::text::tests::any_line;

#[test]
fn a_chain_is_parsed_whole_and_stops_at_a_refusal_or_a_new_warning() {
    let mut desk = Browser::default().dealt();
    assert!(say(&mut desk, "e, e, dance").contains("“dance”") && room(&desk) == "A1");
    assert!(
        say(&mut desk, "e, take gold, e").contains("Stopped before “go east”")
            && room(&desk) == "B1"
    );
    assert!(
        say(&mut desk, "again").contains("no gold")
            && say(&mut desk, "shoot ne").contains("diagonally")
    );
    assert!(say(&mut desk, "again").contains("nothing to repeat"));
    assert!(
        say(&mut desk, "go west, s, n, s, s").contains("That warning is new")
            && room(&desk) == "A2"
    );
    say(&mut desk, "n, e, s, e, w, n");
    assert_eq!(room(&desk), "B1", "known ground is no reason to stop");
    assert!(say(&mut desk, "go to A2, s, n").contains("eaten") && room(&desk) == "A3");
}

#[test]
fn quitting_asks_first_and_n_means_no() {
    let browser = Browser::default();
    let mut desk = browser.dealt();
    assert!(say(&mut desk, "quit").contains("Really quit?"));
    say(&mut desk, "go ahead");
    browser.tab().toggle_mark(crate::cave::Room::at(2, 2), crate::text::Mark::Pit);
    desk.sync();
    say(&mut desk, "n");
    assert_eq!((room(&desk).as_str(), desk.session().is_over()), ("A1", false));
    say(&mut desk, "e, e, take gold, new");
    say(&mut desk, "yes");
    assert_eq!((desk.tally().games, desk.tally().points, desk.session().is_over()), (1, 0, false));
    assert_eq!(desk.finished_games()[0].outcome, Outcome::Quit);
}

#[test]
fn back_is_the_way_one_came_and_go_to_keeps_to_known_ground() {
    let mut desk = Browser::default().dealt();
    assert!(say(&mut desk, "back").contains("no going back"));
    say(&mut desk, "e, face north, back");
    assert_eq!(room(&desk), "A1");
    assert!(say(&mut desk, "go to B2").contains("never been") && room(&desk) == "A1");
    say(&mut desk, "enter B2");
    assert_eq!(room(&desk), "B2");
    assert!(say(&mut desk, "explore").contains("glitters") && room(&desk) == "C1");
}

#[test]
fn practice_is_not_counted_allows_undo_and_costs_no_game() {
    let mut desk = Browser::default().dealt();
    assert!(say(&mut desk, "e, undo").contains("no “undo”"));
    desk.practise(Game::new(Layout::from_code(CAVE).unwrap()), None);
    say(&mut desk, "s");
    say(&mut desk, "s");
    say(&mut desk, "undo");
    assert_eq!((room(&desk).as_str(), desk.tally().games), ("A2", 0));
    for line in ["yob", "textbook", "classic"] {
        say(&mut desk, line);
    }
    assert_eq!(
        (room(&desk).as_str(), desk.mode(), desk.finished_games().len()),
        ("B1", Mode::CLASSIC, 0)
    );
}

#[test]
fn undo_takes_back_a_whole_command() {
    let mut desk = Browser::default().tab();
    desk.practise(Game::new(Layout::from_code(CAVE).unwrap()), None);
    say(&mut desk, "e, e");
    let before = desk.session().view().clone();
    for line in ["shoot north, look", "go home"] {
        say(&mut desk, line);
        say(&mut desk, "undo");
        assert_eq!(desk.session().view(), &before, "{line}");
    }
    say(&mut desk, "undo");
    assert_eq!(room(&desk), "B1");
}

#[test]
fn a_room_next_door_is_one_step_away_even_where_the_way_round_is_as_short() {
    let mut desk = Browser::default().tab();
    let world = crate::World::read("Y...\n....\n..W.\nS...").unwrap();
    desk.practise(Game::new(world.layout(crate::Family::Classic).unwrap()), None);
    say(&mut desk, "e, e, w, w, face east, go to D1");
    assert_eq!((room(&desk).as_str(), desk.session().game.actions().len()), ("D1", 6));
}

#[test]
fn rooms_keep_the_names_that_they_were_typed_by_when_the_game_changes() {
    let mut desk = Browser::default().tab();
    assert!(say(&mut desk, "yob 6x6").contains("“6x6”"));
    say(&mut desk, "play 9x9");
    let reply = desk.type_line("textbook, go to a9");
    assert!(reply.text.contains("Stopped before “go to A9”") && reply.understood[1] == "go to A9");
}

#[test]
fn a_direction_is_a_way_out_of_take_what() {
    let mut desk = Browser::default().dealt();
    assert!(say(&mut desk, "get up").contains("what?"));
    say(&mut desk, "east");
    assert_eq!(room(&desk), "B1");
}

#[test]
fn help_of_any_kind_flags_the_game_and_the_rating_leaves_luck_out() {
    for (help, aided) in [("look", false), ("hint", true), ("why north", true), ("odds", true)] {
        let mut desk = Browser::default().dealt();
        say(&mut desk, help);
        say(&mut desk, "climb");
        desk.catch_up();
        let game = desk.finished_games().remove(0);
        assert_eq!((game.aided, game.given_up), (aided, Some(100_000)), "{help}");
        assert_eq!(crate::play::rating(Mode::CLASSIC, &[&game]).map(f64::round), Some(-206.0));
    }
}

#[test]
fn the_daily_cave_is_pinned_and_counts_once_towards_a_streak() {
    let mut desk = Browser::default().tab();
    let mut codes = Vec::new();
    for (day, streak) in [(0, 1), (1, 2), (3, 1)] {
        NOW.set(Moment { day: CHRISTMAS + day, ..tick() });
        say(&mut desk, "daily");
        codes.push(desk.session().game.code());
        while let Some(advice) = desk.advice() {
            desk.tap(crate::coach::hint::first_command(desk.session().view(), advice.plan));
        }
        say(&mut desk, "new");
        assert!(say(&mut desk, "daily").contains("tomorrow") && desk.session().view().won());
        assert_eq!(desk.streak(), streak);
    }
    assert_eq!(
        codes,
        [
            "w1ea934e8a742b49422e5e996eecf295b7",
            "w1e8af2a1d3cce42b88fdb3a688564c44f",
            "w1478d406e25c5b9cdbb86bcb3bc9a442e"
        ]
    );
    assert_eq!(desk.tally().games, 3);
    let result = "Wumpus daily #362. Out with the gold, unaided. Streak: 1 day.";
    assert_eq!(desk.type_line("share").errand, Some(crate::play::Errand::Boast(result.into())));
}

#[test]
fn caves_that_gave_the_same_events_give_the_same_words() {
    const QUESTIONS: &str = "look. map. listen. smell. x gold. x wumpus. x pit. x cave. x arrow. i. hint. hint. help. score. take gold";
    for rules in [Rules::CLASSIC, Rules::textbook(5, 3).unwrap(), Rules::YOB] {
        let mut seen = BTreeMap::new();
        let mut desk = Browser::default().tab();
        for seed in 0..150 {
            desk.practise(Game::new(Layout::deal(rules, seed)), None);
            let opening = desk.entries().last().unwrap().text.clone();
            let mut words = vec![opening, say(&mut desk, "shoot north"), say(&mut desk, "e")];
            words.extend(
                QUESTIONS
                    .split(". ")
                    .chain(["why here", "why east"])
                    .map(|question| say(&mut desk, question)),
            );
            let view = desk.session().view();
            let told = (words, crate::infer::Odds::of(view));
            assert_eq!(seen.entry(format!("{:?}", view.events())).or_insert(told.clone()), &told);
        }
        assert!(seen.len() < 100, "too few caves looked alike to show anything");
    }
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn any_evening_of_typing_leaves_a_game_that_reloads_exactly(
        start in "classic|yob|textbook 5x3|daily|play 6x6",
        lines in prop::collection::vec(prop_oneof![any_line(), "[\\\\\"\u{1}é💰]{1,4}|[nsew]|[0-9]|yes|new|hint|explore|shoot [1-9]?|retry|undo|why [a-d][1-4]"], 0..60),
    ) {
        let browser = Browser::default();
        let mut desk = browser.tab();
        for line in std::iter::once(&start).chain(&lines) {
            let reply = desk.type_line(line);
            prop_assert!(!reply.text.is_empty() || reply.errand.is_some() || line.trim().is_empty(), "{line}");
        }
        let reloaded = browser.tab();
        prop_assert_eq!((reloaded.history(), reloaded.store.notices()), (desk.history(), &[][..]));
        prop_assert_eq!((reloaded.session().view(), &reloaded.session().notes, reloaded.tally()), (desk.session().view(), &desk.session().notes, desk.tally()));
    }
}
