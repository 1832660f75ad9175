//! Working through a set, and keeping the work.

use crate::coach::exercises::{Question, Topic};
use crate::play::tests::Browser;
use crate::reason::logic::Verdict;
use crate::store::Item;
use crate::ui::exercises::{ExerciseInput, OpenQuestion, Tone};
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::tests::tab::Tab;

const SET: &str = "exercises=1&seed=2027";
const SAMPLE: &str = include_str!("../../../tests/data/export-exercises-v1.json");

fn at(browser: &Browser, question: usize) -> Tab {
    Tab::open(browser, &format!("{SET}&question={question}"))
}

fn open(tab: &Tab) -> &OpenQuestion {
    tab.shell.exercises.open.as_ref().unwrap()
}

/// Returns the tone and the words of what is then said.
fn answer(tab: &mut Tab, inputs: impl IntoIterator<Item = ExerciseInput>) -> (Tone, String) {
    for input in inputs.into_iter().chain([ExerciseInput::Check]) {
        tab.send(Input::Exercise(input));
    }
    let remark = open(tab).remark.clone().unwrap();
    (remark.tone, remark.account.lines.join("\n"))
}

fn write(text: &str) -> ExerciseInput {
    ExerciseInput::Write(text.into())
}

#[test]
fn only_a_new_wrong_answer_counts_and_a_solved_question_stays_solved() {
    let browser = Browser::default();
    let mut tab = at(&browser, 4);
    for (lines, tone, said) in [
        ("~C <=> (A &", Tone::Plain, "cannot be read"),
        ("~C <=> (A & D)", Tone::Plain, "no symbol D"),
        ("(~C => A & B) & (A & B => ~C)", Tone::Plain, "still has a ⇒"),
        ("C <=> ~(A & B)\n(C | A & B) & (~A & ~B | ~C)", Tone::Wrong, "Line 2 changes"),
        ("C <=> ~(A & B)\n(C | A & B) & (~A & ~B | ~C)", Tone::Wrong, "Line 2 changes"),
        ("(~c v ~b v ~a) and (BvC) and (a v c)", Tone::Right, "Right"),
        ("A", Tone::Right, "Right"),
    ] {
        let remark = answer(&mut tab, [write(lines)]);
        assert!(remark.0 == tone && remark.1.contains(said), "{lines}: {remark:?}");
    }
    tab.send(Input::Exercise(ExerciseInput::ShowAnswer));
    let work = open(&at(&browser, 4)).work.clone();
    assert_eq!((work.solved, work.mistakes, work.helped), (true, 1, false));
    assert!(work.response.text.starts_with("(~c"));
}

#[test]
fn a_refutation_is_built_by_nudges_and_survives_each_reload() {
    let browser = Browser::default();
    for step in 0..5 {
        let mut tab = at(&browser, 5);
        let OpenQuestion { question, work, .. } = open(&tab).clone();
        let Question::Refutation(refutation) = &*question else { unreachable!() };
        assert_eq!((work.response.resolved.len(), work.solved), (step, false));
        tab.send(Input::Exercise(ExerciseInput::Nudge));
        let mut after = work.response.clone();
        after.resolved.extend(refutation.nudge(&after));
        let resolvent = refutation.clauses(&after).pop().unwrap().to_string();
        let picks = after.resolved[step].map(ExerciseInput::Pick);
        assert_eq!(answer(&mut tab, picks.into_iter().chain([write(&resolvent)])).0, Tone::Right);
    }
    let work = open(&at(&browser, 5)).work.clone();
    assert!(work.solved && work.helped);
}

#[test]
fn two_tabs_keep_each_others_answers() {
    let browser = Browser::default();
    let (mut one, mut other) = (at(&browser, 2), at(&browser, 6));
    answer(&mut one, [write("~S42 => ~(W41 | W32 | W43)")]);
    answer(&mut other, [write("231/491")]);
    assert!([2, 6].iter().all(|&question| open(&at(&browser, question)).work.solved));
}

#[test]
fn the_first_version_of_stored_work_opens_whole_and_an_import_loses_no_solved_question() {
    let browser = Browser::default();
    answer(&mut at(&browser, 6), [write("47%")]);
    let imported = browser.store().import(SAMPLE).unwrap();
    assert_eq!((imported.taken, imported.left_out), (vec![Item::Exercises], vec![Item::Exercises]));
    let mut tab = at(&browser, 3);
    assert_eq!(open(&tab).work.response.verdict, Some(Verdict::Refuted));
    assert_eq!(answer(&mut tab, []).0, Tone::Right);
    assert_eq!(open(&at(&browser, 5)).work.response.resolved, [[3, 7]]);
    let elsewhere = Browser::default();
    elsewhere.store().import(&browser.store().export()).unwrap();
    assert_eq!(at(&elsewhere, 1).shell.exercises.saved.solved_on(Topic::Probability), 1);
}

#[test]
fn a_link_opens_its_question_over_the_choice_of_sets_or_names_its_damage() {
    let link = "exercises=1&seed=7&topics=safe-cnf&question=6";
    let mut tab = Tab::open(&Browser::default(), link);
    assert_eq!(tab.shell.addresses(), ["", "exercises", link]);
    assert_eq!(open(&tab).place.id().to_string(), "cnf-hard-7");
    tab.send(Input::Leave);
    assert_eq!(*tab.shell.trail.page(), Page::Exercises);
    for (link, cause) in [
        ("exercises=2&seed=7", "later release"),
        ("exercises=1", "“seed”"),
        ("exercises=1&seed=7&topics=cn", "“topics”"),
        ("exercises=1&seed=7&question=7", "“question”"),
    ] {
        assert!(Tab::open(&Browser::default(), link).newest().contains(cause), "{link}");
    }
}
