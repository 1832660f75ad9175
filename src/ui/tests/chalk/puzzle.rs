use crate::chalk::{ChalkOrder, Level};
use crate::play::Venture;
use crate::play::tests::{Browser, CHRISTMAS, wait};
use crate::store::DayStatus;
use crate::ui::chalk::Archive;
use crate::ui::input::Input;
use crate::ui::tests::tab::{SITE, Tab};
use crate::words::import_report;

/// The Monday before Christmas, whose puzzle is number 355.
const MONDAY: i32 = CHRISTMAS - 4;
const SAMPLE: &str = include_str!("../../../../tests/data/export-chalk-v1.json");

fn on_monday() -> Browser {
    wait(MONDAY - CHRISTMAS, 0);
    Browser::default()
}

#[test]
fn the_week_runs_from_level_1_to_7() {
    for level in 1..=7 {
        let order = ChalkOrder::puzzle(MONDAY + i32::from(level) - 1);
        assert_eq!(order, ChalkOrder::level(Level::of(level), order.seed));
    }
}

#[test]
fn the_shared_text_tells_a_clean_solve_from_a_helped_one_and_names_no_room() {
    let mut clean = Tab::open(&on_monday(), "puzzle");
    wait(0, 83_000);
    clean.solve();
    let squares = "🟩".repeat(clean.chalk().game.deductions().len());
    let expected = format!(
        "Hunt the Wumpus, puzzle 355 (Monday)\nI tracked down {} in 1:23: no slips, no hints.\n{squares}🏹\nCan you beat that?\n{SITE}#puzzle=355&vs=c1",
        crate::words::chalk::names::quarry(MONDAY)
    );
    assert!(clean.shared().starts_with(&expected), "{}", clean.shared());

    let mut helped = Tab::open(&Browser::default(), "puzzle");
    helped.slip();
    helped.step();
    helped.say("hint");
    helped.solve();
    assert!(helped.shared().contains(" in 0:00: one slip, one hint.\n🟥🟨🟩"));
}

#[test]
fn a_reload_keeps_moves_marks_and_slips_and_time_away_is_not_counted() {
    let browser = on_monday();
    let mut tab = Tab::open(&browser, "puzzle");
    tab.slip();
    tab.step();
    tab.say("mark E5 pit");
    wait(0, 20_000);
    tab.send(Input::Hidden(true));
    wait(0, 300_000);
    tab.send(Input::Hidden(false));
    tab.say("look");
    let again = Tab::open(&browser, "puzzle=355");
    let (ours, theirs) = (tab.chalk(), again.chalk());
    assert_eq!((theirs.view(), &theirs.notes, theirs.game.slips()), (ours.view(), &ours.notes, 1));
    assert_eq!(theirs.millis / 1000, 20);
}

#[test]
fn midnight_leaves_a_puzzle_under_way_alone_and_it_still_counts() {
    let browser = on_monday();
    let (mut busy, mut idle) =
        (Tab::open(&browser, "puzzle"), Tab::open(&Browser::default(), "puzzle"));
    busy.step();
    wait(1, 0);
    for tab in [&mut busy, &mut idle] {
        tab.send(Input::Hidden(true));
        tab.send(Input::Hidden(false));
    }
    assert_eq!(busy.address(), "puzzle=355");
    assert_eq!(idle.chalk().venture, Venture::Puzzle(MONDAY + 1));
    assert!(
        Tab::open(&browser, "puzzle").newest().contains("The puzzle of 21 December is unfinished")
    );
    busy.solve();
    assert_eq!(busy.shell.summary.streak, 1);
    busy.say("next");
    busy.solve();
    assert_eq!((busy.chalk().venture, busy.shell.summary.streak), (Venture::Puzzle(MONDAY + 1), 2));
}

#[test]
fn a_puzzle_from_the_archive_is_recorded_but_mends_no_streak() {
    let browser = on_monday();
    wait(2, 0);
    let mut tab = Tab::open(&browser, "puzzle=355");
    tab.solve();
    tab.say("puzzle 356");
    tab.solve();
    assert_eq!(tab.shell.summary.streak, 1);
    let archive = Archive::read(tab.shell.midend.calendar(), 0);
    let days: Vec<DayStatus> = archive.weeks[4].iter().map(|day| day.1).collect();
    let [DayStatus::Solved(late), DayStatus::Solved(timely)] = days[..2] else {
        panic!("{days:?}")
    };
    assert!(!late.on_time && timely.on_time);
    assert_eq!(days[2..4], [DayStatus::Untried, DayStatus::Closed]);
    let oldest = Archive::read(tab.shell.midend.calendar(), 10);
    assert!(archive.has_earlier && !oldest.has_earlier && oldest.weeks.len() == 2);
}

#[test]
fn a_move_meant_for_what_another_tab_has_changed_does_nothing() {
    let browser = on_monday();
    let (mut one, mut other) = (Tab::open(&browser, "puzzle"), Tab::open(&browser, "puzzle"));
    one.step();
    assert!(other.guess().contains("Meanwhile, in another tab"));
    assert_eq!((other.chalk().view(), other.chalk().game.slips()), (one.chalk().view(), 0));
    other.say("mark E5 safe");
    one.solve();
    other.send(Input::StorageChanged);
    assert!(other.chalk().is_over() && one.chalk().notes == other.chalk().notes);
    browser.store().reset();
    one.send(Input::StorageChanged);
    assert!(one.chalk().game.moves().is_empty());
}

#[test]
fn an_import_adds_what_is_missing_and_replaces_only_an_earlier_state() {
    let there = on_monday();
    let mut tab = Tab::open(&there, "puzzle");
    tab.solve();
    tab.say("puzzle 356");
    tab.step();
    Tab::open(&there, "descent").solve();
    let here = Browser::default();
    Tab::open(&here, "puzzle=356").slip();
    let report = import_report(&here.store().import(&there.store().export()).unwrap());
    for line in [
        "1 solved puzzle",
        "Taken in: 2 chalk caves",
        "differs from yours: 1 chalk cave",
        "in the Descent",
    ] {
        assert!(report.contains(line), "{report}");
    }
    assert_eq!(Tab::open(&here, "puzzle=356").chalk().game.slips(), 1);
    assert_eq!(Tab::open(&here, "puzzle").shell.summary.streak, 1);
    assert_eq!(there.store().import(&there.store().export()).unwrap().taken, []);
}

#[test]
fn the_first_version_of_what_is_stored_opens_whole() {
    let browser = on_monday();
    browser.store().import(SAMPLE).unwrap();
    let puzzle = Tab::open(&browser, "puzzle");
    assert!(puzzle.chalk().view().won() && puzzle.shell.summary.streak == 1);
    assert_eq!((puzzle.chalk().game.slips(), puzzle.chalk().game.hints()), (1, 1));
    let run = Tab::open(&browser, "descent");
    assert_eq!((run.chalk().venture.run().unwrap().floor, run.chalk().flames()), (2, Some(2)));
    assert_eq!((run.shell.summary.best_floor, run.chalk().notes.iter().count()), (1, 1));
}

#[test]
fn a_damaged_save_is_left_in_place_and_the_puzzle_starts_afresh() {
    let browser = on_monday();
    let damaged =
        format!(r#"{{"v":1,"cave":"{}","moves":"t"}}"#, ChalkOrder::puzzle(MONDAY).deal().code());
    browser.put("wumpus:chalk:puzzle-355", &damaged);
    let mut tab = Tab::open(&browser, "puzzle");
    tab.solve();
    assert!(!tab.shell.midend.store().notices().is_empty());
    assert!(browser.store().export().contains(r#"\"moves\":\"t\""#));
}

#[test]
fn the_story_of_one_cave_is_not_shown_beside_another() {
    let mut tab = Tab::open(&Browser::default(), "puzzle=5");
    tab.solve();
    for (address, opening) in [("lesson=1", "stench"), ("puzzle=5", "This cave is behind you.")] {
        tab.visit(address);
        assert_eq!(tab.shell.narrator.transcript().entries().len(), 1);
        assert!(tab.newest().contains(opening), "{}", tab.newest());
    }
}
