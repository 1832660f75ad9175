use crate::chalk::{Cast, Effort, LESSONS};
use crate::play::tests::{Browser, wait};
use crate::store::Store;
use crate::ui::input::Input;
use crate::ui::tests::tab::Tab;
use crate::ui::tool::{Tool, Touch};
use crate::world::{Direction, Mark, Room};

/// `Y..P / .P.P / PW.P`, with “Row 1 has one pit” and “Column D has three” read.
fn crossing() -> Tab {
    Tab::open(&Browser::default(), "lesson=4")
}

#[test]
fn plain_rooms_open_by_themselves_and_their_clues_are_told() {
    let tab = crossing();
    assert_eq!(tab.chalk().view().visited().len(), 3);
    assert!(tab.newest().contains("“Row 1 has exactly one pit.”"));
    assert!(tab.newest().contains("“Column D has exactly three pits.”"));
}

#[test]
fn a_slip_moves_nothing_stops_the_line_and_shows_a_cave_until_the_next_touch() {
    let mut tab = crossing();
    let before = tab.chalk().view().clone();
    let told = tab.say("enter A3, enter C1");
    assert!(told.contains("with a pit in A3. It may not be this cave"), "{told}");
    assert!(told.ends_with("(Stopped before “enter C1”.)"));
    assert_eq!((tab.chalk().view(), tab.chalk().game.slips()), (&before, 1));
    assert!(tab.shell.focus.imagined.unwrap().pits.contains(Room::at(2, 0)));
    tab.touch("C1", Touch::Choose);
    assert_eq!((tab.chalk().view(), tab.shell.focus.imagined), (&before, None));
    assert!(tab.say("enter B2").contains("Every cave that fits what you know has a pit in B2"));
    tab.say("enter C1");
    assert_eq!(tab.chalk().game.deductions()[0].effort, Effort::Slipped);
}

#[test]
fn what_cannot_be_meant_is_refused_and_costs_no_slip() {
    let mut tab = crossing();
    for (line, answer) in [
        ("enter D3", "D3 is not next to any room"),
        ("mark B2 pit, enter B2", "You marked B2 as deadly"),
        ("go to A2, go east", "You marked B2 as deadly"),
        ("go left", "Which way is that?"),
        ("shoot the wumpus", "Which way is that?"),
        ("shoot at D3", "No room that you have been in is in line with D3"),
        ("go home, climb", "cannot be lost"),
        ("quit", "cannot be lost"),
        ("clue 9", "You have read no clue 9"),
        ("odds", "There are no odds here"),
        ("should I enter A3?", "Did you mean “enter A3”?"),
        ("no", "The hunt goes on"),
        (&"enter A3 ".repeat(200), "over 1,000 characters"),
    ] {
        let told = tab.say(line);
        assert!(told.contains(answer), "{line}: {told}");
    }
    assert!(tab.chalk().game.is_clean() && !tab.chalk().is_over());
}

#[test]
fn a_hint_gives_the_facts_then_the_idea_then_the_proof_and_counts_once() {
    let mut tab = crossing();
    tab.say("plank B2");
    assert_eq!(tab.say("hint"), "Look at clue 1 and clue 2. Ask again for more.");
    assert_eq!((tab.shell.focus.clues.len(), tab.shell.focus.target.len()), (2, 0));
    let idea = tab.say("give me a clue");
    assert!(idea.contains("“Relay”") && idea.contains("row 1") && !idea.contains("C1"), "{idea}");
    assert_eq!(
        tab.say("hint"),
        "Clue 2 needs three pits, and has only D1, D2 and D3 left. So D1 is a pit.\n\
         Clue 1 is used up by the pit in D1. So C1 is safe."
    );
    assert_eq!(tab.shell.focus.target.only(), Some(Room::at(0, 2)));
    tab.say("enter C1");
    assert!(tab.say("hint").starts_with("Look at"));
    assert_eq!(tab.chalk().game.hints(), 2);
    assert_eq!(tab.chalk().game.deductions()[1].effort, Effort::Helped);
}

#[test]
fn why_proves_a_room_or_shows_a_cave_against_it() {
    let mut tab = crossing();
    assert!(tab.say("why B1").contains("stood in B1") && tab.chalk().game.is_clean());
    assert!(tab.say("why D2").ends_with("So D2 is a pit."));
    assert!(tab.say("is A3 safe?").starts_with("A3 is not proved safe."));
    assert!(tab.shell.focus.imagined.is_some() && tab.chalk().game.slips() == 0);
    let checked = tab.say("mark D1 pit, mark A3 pit, check my notes");
    assert!(checked.ends_with("“Pit” on A3 is not proved.\nCertainly right: 1 of 2 marks."));
}

#[test]
fn touching_a_clue_or_its_room_outlines_it_and_marks_spend_it() {
    let mut tab = crossing();
    tab.touch("B1", Touch::Choose);
    let outlines = tab.shell.chalk_map(tab.chalk()).annotations.outlines;
    assert_eq!((outlines.len(), outlines[0].rooms.len()), (1, 4));
    tab.send(Input::TouchClue(0));
    assert_eq!(tab.shell.focus.clues, [0; 0]);
    assert!(tab.say("what does clue 2 say?").ends_with("It is about D1, D2 and D3."));
    let is_spent = |tab: &Tab| {
        let (knowledge, marked) =
            (tab.chalk().game.knowledge(), tab.chalk().notes.rooms_marked(Mark::Pit));
        knowledge.is_spent(knowledge.clues[1], marked, Cast::NOBODY)
    };
    for room in ["D1", "D2", "D3"] {
        assert!(!is_spent(&tab));
        tab.touch(room, Touch::Inspect);
    }
    assert!(is_spent(&tab));
    for expected in [&[Mark::Safe][..], &[]] {
        tab.touch("D3", Touch::Choose);
        assert_eq!(tab.chalk().notes.on(Room::at(2, 3)), expected);
    }
}

#[test]
fn a_shot_is_aimed_by_tapping_and_an_unproved_one_keeps_the_arrow() {
    // `Y.P. / ..WG / ..P.`, whose gold has to be fetched.
    let mut tab = Tab::open(&Browser::default(), "cave=w2k520b56462a31a5a0ba48bb72d5");
    assert!(tab.say("go to A1, shoot east").contains("misses in every cave that fits"));
    assert_eq!(tab.chalk().view().arrows(), 1);
    tab.send(Input::ThinkAgain);
    tab.send(Input::Pick(Tool::Aim(Room::at(0, 0), None)));
    tab.touch("C2", Touch::Choose);
    assert_eq!(tab.shell.tool, Tool::Aim(Room::at(1, 1), Some(Direction::East)));
    assert!(tab.say("mark C2 wumpus, shoot the wumpus").contains("The wumpus is dead"));
    assert!(tab.say("enter D2, take the gold and climb out").contains("Out with the gold"));
}

#[test]
fn every_chalk_address_reaches_its_screen_and_a_bad_one_says_why() {
    let code = LESSONS[1].cave().code();
    for address in [
        "puzzle",
        "puzzle=3",
        "descent",
        "descent=9",
        "lesson=2",
        "chalk=1",
        "chalk=2-gale",
        "law=liar",
        "law=gale&back=puzzle=3",
        &format!("cave={code}"),
    ] {
        let tab = Tab::open(&Browser::default(), address);
        assert_eq!(
            (tab.address().as_str(), tab.chalk().destination.to_string().as_str()),
            (address, address)
        );
    }
    for (address, cause) in [
        ("puzzle=0", "no puzzle with that number"),
        ("puzzle=361", "no puzzle with that number"),
        ("puzzle=2147483647", "no puzzle with that number"),
        ("puzzle=x", "names no cave"),
        ("lesson=6", "names no cave"),
        ("chalk=8", "names no cave"),
        ("chalk=2-apart-pairs", "names no cave"),
        ("law=gravity", "names no cave"),
        (&format!("cave={}", &code[..30]), "damaged"),
    ] {
        let tab = Tab::open(&Browser::default(), address);
        assert!(
            tab.shell.midend.chalk().is_none()
                && tab.address().is_empty()
                && tab.newest().contains(cause),
            "{address}"
        );
    }
}

#[test]
fn where_storage_is_denied_the_game_lasts_as_long_as_the_page() {
    let mut tab = Tab::over(Store::new(None), "lesson=4");
    tab.say("enter C1");
    let played = tab.chalk().view().clone();
    tab.visit("workshop");
    tab.visit("lesson=4");
    assert_eq!(tab.chalk().view(), &played);
}

#[test]
fn practice_is_not_lost_to_another_level_a_new_cave_or_an_idle_tab() {
    let browser = Browser::default();
    let (mut busy, mut idle) = (Tab::open(&browser, "chalk=2"), Tab::open(&browser, "chalk=2"));
    busy.step();
    assert!(busy.say("new").starts_with("Really give up this cave"));
    busy.say("yes");
    busy.step();
    for is_hidden in [true, false, true] {
        wait(0, 5000);
        idle.send(Input::Hidden(is_hidden));
    }
    Tab::open(&browser, "chalk=1").step();
    assert_eq!(Tab::open(&browser, "chalk=2").chalk().view(), busy.chalk().view());
}

proptest::proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn any_lines_are_answered_and_leave_a_game_that_a_reload_brings_back(
        address in proptest::sample::select(&["lesson=2", "law=liar", "chalk=2", "descent=1", "puzzle=5"][..]),
        lines in proptest::collection::vec(proptest::collection::vec(0..COMMANDS.len() + 4, 1..4), 1..25),
    ) {
        let browser = Browser::default();
        let mut tab = Tab::open(&browser, address);
        for line in lines {
            let rules = tab.chalk().view().rules();
            let best = tab.chalk().best_command().map_or("next".into(), |best| best.spelled(rules));
            let commands: Vec<&str> = line.iter().map(|&at| COMMANDS.get(at).copied().unwrap_or(&best)).collect();
            tab.say(&commands.join(", "));
            // Once a lesson is learnt, this address stands for the next.
            if tab.address() == "descent" && tab.chalk().venture.lesson().is_some() && tab.chalk().is_over() {
                continue;
            }
            let reloaded = Tab::open(&browser, &tab.address());
            let (ours, theirs) = (tab.chalk(), reloaded.chalk());
            assert_eq!((theirs.venture, theirs.view(), &theirs.notes), (ours.venture, ours.view(), &ours.notes));
            assert_eq!((theirs.game.slips(), theirs.game.hints(), &theirs.trust), (ours.game.slips(), ours.game.hints(), &ours.trust));
        }
    }
}

const COMMANDS: [&str; 19] = [
    "plank B2",
    "accuse Kipper",
    "trust Vesper",
    "hint",
    "why B2",
    "retry",
    "new",
    "yes",
    "again",
    "quit",
    "climb",
    "north",
    "shoot east",
    "mark B3 pit",
    "check my notes",
    "share",
    "proofs",
    "skip",
    "enter C2?",
];
