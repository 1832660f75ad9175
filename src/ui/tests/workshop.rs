use crate::classroom::STARTER;
use crate::classroom::workshop::{Caves, Report, ScriptGrade};
use crate::play::tests::Browser;
use crate::store::{SavedWorkshop, WorkshopChange};
use crate::ui::workshop::{Python, Workshop, WorkshopInput};

thread_local! {
    static BROWSER: Browser = Browser::default();
}

fn update(workshop: &mut Workshop, input: WorkshopInput) {
    workshop.update(input, &mut BROWSER.with(Browser::store));
}

fn after(inputs: impl IntoIterator<Item = WorkshopInput>) -> Workshop {
    BROWSER.with(Browser::store).reset();
    let mut workshop = Workshop { python: Python::Ready, ..Workshop::default() };
    inputs.into_iter().for_each(|input| update(&mut workshop, input));
    workshop
}

fn score(workshop: &mut Workshop, mean: f64) {
    update(workshop, WorkshopInput::Grade);
    let setting = workshop.work.as_ref().unwrap().job.setting;
    let (flaws, rivals) = Default::default();
    let grade = ScriptGrade {
        setting,
        mean,
        wins: 0,
        deaths: 0,
        forfeits: 0,
        given_up: None,
        flaws,
        rivals,
        games: None,
    };
    update(workshop, WorkshopInput::Heard(Report::Graded(grade)));
    update(workshop, WorkshopInput::Heard(Report::Ready));
}

#[test]
fn a_goal_stays_reached_and_counts_only_in_its_own_caves() {
    let mut workshop = after([]);
    score(&mut workshop, 545.0);
    score(&mut workshop, 9.0);
    assert!(workshop.is_graded());
    let usual = workshop.setting();
    update(&mut workshop, WorkshopInput::Seed(1));
    assert!(!workshop.is_graded());
    score(&mut workshop, 790.0);
    assert_eq!((workshop.goals_reached(), workshop.attempts_in(usual)), (2, vec![545.0, 9.0]));
    update(&mut workshop, WorkshopInput::Seed(0));
    update(&mut workshop, WorkshopInput::Caves(Caves::Textbook));
    assert_eq!(workshop.goals_reached(), 0);
    score(&mut workshop, 290.0);
    assert_eq!(
        (workshop.goals_reached(), workshop.saved.best, workshop.worker),
        (3, Some(545.0), 4)
    );
}

#[test]
fn stopping_takes_a_new_worker_and_keeps_the_code() {
    for stop in [WorkshopInput::Stop, WorkshopInput::Silence, WorkshopInput::WorkerDied] {
        let workshop =
            after([WorkshopInput::Type("while 1: 0".into()), WorkshopInput::Grade, stop]);
        assert!(
            workshop.work.is_none()
                && workshop.fault.is_some()
                && workshop.python == Python::Starting
        );
        assert_eq!((workshop.worker, workshop.code()), (1, "while 1: 0"));
    }
    assert_eq!(after([WorkshopInput::Stop]).worker, 0);
}

#[test]
fn a_file_is_taken_with_any_line_ending_and_a_my_ai_gets_ucis_marks() {
    let starter = after([WorkshopInput::Open(Ok(STARTER.replace('\n', "\r\n")))]);
    assert_eq!(starter.saved, SavedWorkshop::default());
    let uci = after([
        WorkshopInput::Open(Ok("#\rclass MyAI ( Agent ):".into())),
        WorkshopInput::Open(Ok("PNG\0".into())),
    ]);
    assert_eq!(uci.setting().caves, Caves::Uci);
}

#[test]
fn replaced_code_can_be_brought_back_and_a_late_grade_leaves_newer_code_alone() {
    let replace = |code: &str| WorkshopInput::Replace(code.into());
    let mut workshop =
        after([WorkshopInput::Type("mine".into()), replace(STARTER), replace("theirs")]);
    assert_eq!(workshop.saved.versions(), ["mine"]);
    update(&mut workshop, replace("mine"));
    assert_eq!((workshop.code(), workshop.saved.versions()), ("mine", vec!["theirs".into()]));

    BROWSER
        .with(Browser::store)
        .change_workshop(WorkshopChange::Type(Some("from another tab".into())));
    score(&mut workshop, 9.0);
    let stored: SavedWorkshop = BROWSER.with(Browser::store).load("").unwrap();
    assert_eq!((stored.code.as_deref(), stored.best), (Some("from another tab"), Some(9.0)));
}

#[test]
fn no_run_of_files_and_starters_destroys_code_and_a_garbled_file_is_refused() {
    let open = |code: &str| WorkshopInput::Open(Ok(code.into()));
    let starter = || WorkshopInput::Replace(STARTER.into());
    let typed = |code: &str| WorkshopInput::Type(code.into());
    let mut workshop =
        after([typed("mine"), open("one"), open("two"), starter(), typed("x"), starter()]);
    assert_eq!(workshop.saved.versions(), ["mine", "one", "two", "x"]);
    update(&mut workshop, open(&String::from_utf8_lossy(b"# caf\xe9")));
    assert!(workshop.code() == STARTER && workshop.fault.unwrap().message.contains("UTF-8"));
}
