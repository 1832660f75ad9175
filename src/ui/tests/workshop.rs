use crate::ui::workshop::{Python, Workshop, WorkshopInput};
use crate::workshop::{Caves, Grade, Report, STARTER};

fn after(inputs: impl IntoIterator<Item = WorkshopInput>) -> Workshop {
    let mut workshop = Workshop { python: Python::Ready, ..Workshop::default() };
    inputs.into_iter().for_each(|input| workshop.update(input));
    workshop
}

fn score(workshop: &mut Workshop, mean: f64) {
    workshop.update(WorkshopInput::Grade);
    let setting = workshop.work.as_ref().unwrap().job.setting;
    let (flaws, rivals) = Default::default();
    let grade =
        Grade { setting, mean, wins: 0, deaths: 0, given_up: None, flaws, rivals, games: None };
    workshop.update(WorkshopInput::Heard(Report::Graded(grade)));
}

#[test]
fn a_goal_stays_reached_and_counts_only_in_its_own_caves() {
    let mut workshop = after([]);
    score(&mut workshop, 545.0);
    score(&mut workshop, 9.0);
    let usual = workshop.setting();
    workshop.update(WorkshopInput::Seed(1));
    score(&mut workshop, 790.0);
    assert_eq!((workshop.goals_reached(), workshop.attempts_in(usual)), (2, vec![545.0, 9.0]));
}

#[test]
fn stopping_takes_a_new_worker_and_keeps_the_code() {
    for stop in [WorkshopInput::Stop, WorkshopInput::Silence, WorkshopInput::WorkerDied] {
        let workshop =
            after([WorkshopInput::Write("while 1: 0".into()), WorkshopInput::Grade, stop]);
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
    assert_eq!((starter.saved.code, starter.revision), (None, 0));
    let uci = after([
        WorkshopInput::Open(Ok("#\rclass MyAI ( Agent ):".into())),
        WorkshopInput::Open(Err("No.".into())),
    ]);
    assert_eq!(uci.setting().caves, Caves::Uci);
}
