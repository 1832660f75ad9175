//! Planks, and the shot that ends a cave.

use crate::chalk::Move;
use crate::play::tests::Browser;
use crate::ui::input::Input;
use crate::ui::motion::Climax;
use crate::ui::tests::tab::Tab;
use crate::ui::tool::{Tool, Touch};
use crate::world::{Room, RoomSet};

/// `Y.P. / ..PW / ..P.`, with “The wumpus sleeps in row 2” on the rim of C2.
fn wall_of_pits() -> Tab {
    Tab::open(&Browser::default(), "lesson=2")
}

const C2: Room = Room::at(1, 2);

#[test]
fn a_plank_is_laid_by_typing_holding_or_the_button() {
    let ways: [fn(&mut Tab); 5] = [
        |tab| drop(tab.say("plank c2")),
        |tab| drop(tab.say("lay a plank over the pit at C2")),
        |tab| drop(tab.say("go to B2, bridge east")),
        |tab| tab.touch("C2", Touch::Inspect),
        |tab| {
            tab.send(Input::Pick(Tool::Plank));
            tab.touch("C2", Touch::Choose);
        },
    ];
    for lay in ways {
        let mut tab = wall_of_pits();
        lay(&mut tab);
        assert_eq!(tab.chalk().view().survey().planks.only(), Some(C2), "{}", tab.newest());
        assert_eq!((tab.chalk().view().at(), &tab.shell.tool), (C2, &Tool::Walk));
    }
}

#[test]
fn a_plank_senses_nothing_reads_its_rim_and_fades_the_breeze() {
    let mut tab = wall_of_pits();
    assert_eq!(tab.shell.chalk_map(tab.chalk()).annotations.lairs.len(), 3);
    assert!(tab.say("plank C2").contains("by Vesper: “The wumpus sleeps in row 2.”"));
    for sense in ["smell", "listen", "look"] {
        assert!(tab.say(sense).contains("On a plank, you can sense nothing."), "{sense}");
    }
    let map = tab.shell.chalk_map(tab.chalk());
    assert_eq!(map.scene.overlays.faded.only(), Some(Room::at(1, 1)));
    assert_eq!(map.annotations.lairs.only(), Some(Room::at(1, 3)));
    assert!(tab.say("plank C2").contains("a plank already") && tab.chalk().game.is_clean());
}

#[test]
fn an_unproved_plank_slips_and_shows_a_cave_with_no_pit_there() {
    let mut tab = Tab::open(&Browser::default(), "lesson=4");
    assert!(tab.say("plank A3").contains("with no pit in A3. It may not be this cave"));
    assert!(!tab.shell.focus.imagined.unwrap().pits.contains(Room::at(2, 0)));
    assert!(tab.say("plank C1").contains("Every cave that fits what you know has no pit in C1"));
    assert_eq!((tab.chalk().game.slips(), tab.chalk().view().survey().planks), (2, RoomSet::EMPTY));
}

#[test]
fn the_rooms_of_one_thought_open_as_one_deduction_and_a_reload_keeps_them() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser, "law=gale");
    assert!(tab.say("plank B4").contains("The same reasoning planks D4."));
    assert_eq!(
        tab.chalk().game.moves(),
        [Move::Plank(Room::at(3, 1)), Move::Along(Room::at(3, 3))]
    );
    assert_eq!(tab.chalk().game.deductions().len(), 1);
    assert_eq!(Tab::open(&browser, "law=gale").chalk().view(), tab.chalk().view());
}

#[test]
fn the_shot_ends_the_cave_and_the_gold_comes_home() {
    let mut tab = wall_of_pits();
    assert!(tab.say("shoot the wumpus").contains("Which way"));
    assert!(tab.say("plank C2, shoot the wumpus").contains("Your arrow flies east into D2"));
    assert!(tab.chalk().view().won() && tab.shell.chalk_map(tab.chalk()).scene.is_lit);
    let motion = tab.shell.narrator.staging(false).motion;
    assert_eq!(
        (&motion.arrow[..], motion.climax),
        (&[C2, Room::at(1, 3)][..], Some(Climax::Scream))
    );
    assert_eq!(
        (motion.haul.first(), motion.haul.last()),
        (Some(&Room::at(1, 3)), Some(&Room::at(0, 0)))
    );
    assert!(!motion.revealed.is_empty());
}

#[test]
fn a_day_from_before_the_hunt_is_dealt_afresh_only_if_it_was_never_begun() {
    const OLD: &str =
        "w2k2efddcf5aad6e6cd4811d41e8acc0e67db3de5eed842dc0ffd987c78270fa1cc73f8628a3f0731";
    for (work, is_kept) in [
        (r#""moves":"""#, false),
        (r#""moves":"?""#, true),
        (r#""moves":"","notes":[["A5","pit"]]"#, true),
    ] {
        let browser = Browser::default();
        browser.put("wumpus:chalk:puzzle-355", &format!(r#"{{"v":1,"cave":"{OLD}",{work}}}"#));
        let mut tab = Tab::open(&browser, "puzzle=355");
        assert_eq!(tab.chalk().game.code() == OLD, is_kept, "{work}");
        tab.solve();
    }
}
