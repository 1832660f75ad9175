//! Sketching, and taking marks back.

use crate::chalk::Pencil::{self, OneOf, SupposedPit, SupposedSafe};
use crate::play::tests::Browser;
use crate::ui::input::Input;
use crate::ui::tests::tab::Tab;
use crate::ui::tool::{Tool, Touch};

fn sketch(tab: &mut Tab, pencil: Pencil, rooms: &[&str]) {
    tab.send(Input::Pick(Tool::Sketch(pencil)));
    rooms.iter().for_each(|room| tab.touch(room, Touch::Choose));
}

fn sketched(tab: &Tab) -> Vec<(String, Pencil)> {
    tab.chalk().sketch.by_name(tab.chalk().view().rules())
}

#[test]
fn a_sketch_is_saved_in_its_format_and_never_taken_for_a_claim() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser, "lesson=4");
    sketch(&mut tab, OneOf(1), &["A3", "B2", "D3", "D3"]);
    sketch(&mut tab, SupposedPit, &["C1", "B2", "B2", "D1", "D1", "D1"]);
    let sample =
        r#"[["A3",{"one_of":1}],["B2",{"one_of":1}],["C1","supposed_pit"],["B2","supposed_safe"]]"#;
    let mut tab = Tab::open(&browser, "lesson=4");
    assert_eq!(serde_json::to_string(&sketched(&tab)).unwrap(), sample);
    assert_eq!(sketched(&tab)[3], ("B2".into(), SupposedSafe));
    assert!(tab.say("enter C1").starts_with("The floor holds"));
}

#[test]
fn undo_takes_back_each_kind_of_mark_and_a_clearing_but_no_move() {
    let mut tab = Tab::open(&Browser::default(), "law=liar");
    tab.say("mark D3 pit, trust Bunsen");
    sketch(&mut tab, SupposedPit, &["C3"]);
    let held = |tab: &Tab| {
        let session = tab.chalk();
        [!session.notes.is_empty(), !session.trust.is_empty(), !sketched(tab).is_empty()]
    };
    tab.send(Input::ClearMarks);
    assert_eq!(held(&tab), [false; 3]);
    for expected in [[true; 3], [true, true, false], [true, false, false], [false; 3]] {
        tab.say("undo");
        assert_eq!(held(&tab), expected);
    }
    assert!(tab.say("undo").contains("nothing to undo"));
}

#[test]
fn marks_that_were_rubbed_out_stay_so_after_a_reload() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser, "law=liar");
    tab.say("trust Bunsen, suspect Vesper, unmark Vesper");
    assert_eq!(Tab::open(&browser, "law=liar").chalk().trust.len(), 1);
    sketch(&mut tab, SupposedPit, &["C3"]);
    tab.send(Input::ClearMarks);
    assert!(!Tab::open(&browser, "law=liar").chalk().has_marks());
}

#[test]
fn undo_never_rubs_out_what_another_tab_has_written() {
    let browser = Browser::default();
    let mut tab = Tab::open(&browser, "lesson=4");
    tab.say("mark D1 pit");
    Tab::open(&browser, "lesson=4").say("mark D2 pit");
    tab.say("undo");
    assert_eq!(tab.chalk().notes.iter().count(), 2);
}
