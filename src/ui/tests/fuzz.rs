//! Every reader of links, files and stored values, given sound samples with a few slips in them.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::tab;
use crate::play::tests::{Browser, CAVE};
use crate::store::{SavedWorkshop, Storage};
use crate::ui::editor::{Editor, EditorInput, Purpose};
use crate::ui::input::Input;
use crate::ui::lab::{Lab, LabInput, Tab};
use crate::ui::route::Page;
use crate::ui::shell::Shell;

const WORLDS: &[&str] = &[
    "4\nH..S\n..W.\n....\nY...\n",
    "4\t4\r\n2\t2\r\n3\t3\r\n2\r\n0\t3\r\n4\t0",
    "size 4\nwumpus 3 3\ngold 4 4\npit 1 4\n",
    "NEW 4\nW 3 3\nP 1 4\nG 4 4\nEND\nNEW 5\nW 2 2\nG 2 3\nEND",
    "sep=;\r\nH;;;S\r\n;;W;\r\n;;;\r\nY;;;\r\n",
    "new WumpusCave(4, 2, \"\"\n + \"P . . G \"\n + \"S . W . \");",
    "editor=1&size=4x3&start=1,1&wumpus=1,3&gold=2,3&pits=3,1+3,3",
];
const FORMULAS: &[&str] = &[
    "P2,2 | (P[1,3] & ~W12) => B2,1",
    "¬(P₁,₂ ∧ S1,1) ⇔ not W3,1",
    "Rain |'==>'| OK2,2 & Pit(1,3) | false",
];
const CHALK_ADDRESSES: &[&str] = &[
    "puzzle=5",
    "descent=77",
    "lesson=2&proofs",
    "chalk=1",
    "cave=w2k99563fdf9dbdd6bae300fe93",
    "cave=w3k17cbd0b02288f2f441987e61194ee24b0690a790be9c",
    "puzzle=355&vs=c1237edcc3f807bbe4e56ff7a920cb7957c20796",
    "law=gale&back=puzzle%3D5",
];
const EXPORTS: [&str; 2] = [
    include_str!("../../../tests/data/export-chalk-v1.json"),
    include_str!("../../../tests/data/export-workshop-v1.json"),
];

/// So many characters cut at a place, and what is put there.
type Slips = Vec<(Index, usize, String)>;

fn slips() -> impl Strategy<Value = Slips> {
    let stray = "[0-9]|[0-9]{0,2}|-1|4294967295|18446744073709551615|[a-zA-Z,&=%+x\"(){}\n é]{0,2}";
    prop::collection::vec((any::<Index>(), 0..3_usize, stray), 1..3)
}

fn mangled(sample: &str, slips: &Slips) -> String {
    let mut text: Vec<char> = sample.chars().collect();
    for (at, cut, stray) in slips {
        let at = at.index(text.len() + 1);
        text.splice(at..text.len().min(at + cut), stray.chars());
    }
    text.into_iter().collect()
}

fn lab_asking(question: &str) -> Lab {
    let mut lab = Lab::default();
    lab.problem.question = question.into();
    lab
}

/// Everything that the lab would have the worker work out.
fn look_at_every_tab(mut lab: Lab) {
    for tab in Tab::ALL {
        lab.tab = tab;
        assert_eq!(lab.inquiry().map(|inquiry| inquiry.report()).is_none(), lab.needs_mending());
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_world_opens_or_stays_in_its_box_with_the_cause(world in select(WORLDS), slips in slips()) {
        let (mut editor, text) = (Editor::default(), mangled(world, &slips));
        editor.update(EditorInput::Open(Ok(text.clone())));
        if editor.feedback.starts_with("That") {
            prop_assert_eq!(editor.text(), text);
        }
        let is_played = editor.update(EditorInput::Use(Purpose::Play)).is_some();
        prop_assert!(is_played || editor.feedback.starts_with("That"));
        prop_assert_eq!(Editor::at(Some(editor.address())).draft, editor.draft);
    }

    #[test]
    fn a_formula_is_answered_or_its_fault_is_shown(formula in select(FORMULAS), slips in slips()) {
        let lab = lab_asking(&mangled(formula, &slips));
        match lab.question() {
            Ok(_) => prop_assert!(lab.inquiry().unwrap().report().answer().is_some()),
            Err(fault) => prop_assert!(!fault.excerpt(&lab.problem.question)[1].is_empty()),
        }
        look_at_every_tab(lab);
    }

    #[test]
    fn a_sentence_is_told_and_kept_in_the_link_or_changes_nothing(formula in select(FORMULAS), slips in slips()) {
        let mut lab = Lab::default();
        lab.update(LabInput::Tell(mangled(formula, &slips)));
        prop_assert_eq!(&Lab::at(Some(lab.address())).problem, &lab.problem);
        look_at_every_tab(lab);
    }

    #[test]
    fn a_board_link_opens_or_leaves_the_board_as_it_was(slips in slips()) {
        let (mut lab, mut linked) = (Lab::default(), lab_asking("P2,2 | W1,3"));
        linked.update(LabInput::Tell("Rain => P4,4".into()));
        lab.update(LabInput::Visit(mangled(&linked.address(), &slips)));
        if lab.error.is_some() {
            prop_assert_eq!(&lab.problem, &Lab::default().problem);
        }
        prop_assert_eq!(&Lab::at(Some(lab.address())).problem, &lab.problem);
        look_at_every_tab(lab);
    }

    #[test]
    fn no_link_touches_the_game_that_counts(
        link in select(&["cave=CAVE&moves=ee", "review&cave=CAVE&moves=ss&step=1/menu", "watch=expert&cave=CAVE&step=2", "daily=300"][..]),
        slips in slips(),
    ) {
        let browser = Browser::default();
        let mut shell = Shell::new(browser.dealt(), String::new(), 1);
        let before = browser.get("wumpus:play:classic-5x5-2").unwrap();
        shell.update(Input::Visit(vec![mangled(link, &slips).replace("CAVE", CAVE)]));
        prop_assert_eq!(browser.get("wumpus:play:classic-5x5-2"), Some(before));
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn a_chalk_address_opens_a_cave_or_leaves_the_game_on_show(address in select(CHALK_ADDRESSES), slips in slips()) {
        let tab = tab::Tab::open(&Browser::default(), &mangled(address, &slips));
        let is_on_chalk = matches!(tab.shell.trail.page(), Page::Chalk(_));
        prop_assert_eq!(is_on_chalk, tab.shell.midend.chalk().is_some());
        prop_assert!(!tab.newest().is_empty());
    }

    #[test]
    fn an_exercise_link_opens_at_an_address_that_leads_back_to_it(slips in slips()) {
        let link = mangled("exercises=1&seed=7&topics=rule-cnf&question=2", &slips);
        let address = tab::Tab::open(&Browser::default(), &link).address();
        prop_assert_eq!(tab::Tab::open(&Browser::default(), &address).address(), address);
    }

    #[test]
    fn a_damaged_chalk_or_workshop_value_stops_no_game_and_is_kept_if_unreadable(which: Index, slips in slips()) {
        let browser = Browser::default();
        for export in EXPORTS {
            browser.store().import(export).unwrap();
        }
        let keys = browser.keys();
        let key = which.get(&keys);
        let value = || browser.get(key).unwrap();
        let damaged = mangled(&value(), &slips);
        browser.put(key, &damaged);
        let mut store = browser.store();
        store.load::<SavedWorkshop>("");
        let mut is_unreadable = !store.notices().is_empty();
        for address in ["puzzle=355", "descent", "lesson=1"] {
            let mut tab = tab::Tab::open(&browser, address);
            if !tab.chalk().is_over() {
                tab.solve();
            }
            tab.say("share");
            tab.say("next");
            is_unreadable |= !tab.shell.midend.store().notices().is_empty();
        }
        if is_unreadable {
            prop_assert_eq!(value(), damaged);
        }
    }
}
