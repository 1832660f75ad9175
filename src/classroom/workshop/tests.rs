use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use super::*;
use crate::classroom::STARTER;
use crate::world::formats::World;
use crate::world::{Family, Room};

/// The system's Python, in place of the page's.
struct System;

impl Python for System {
    fn run(&mut self, job: &Job, exchange: &mut dyn FnMut(&str, &str) -> Option<String>) -> Ended {
        let mut python = Command::new("python3");
        python
            .args(["-c", &job.code])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut python = python.spawn().unwrap();
        let mut output = BufReader::new(python.stdout.take().unwrap());
        let (mut input, mut answer) = (python.stdin.take().unwrap(), String::new());
        while let Some(line) = exchange(&std::mem::take(&mut answer), "") {
            writeln!(input, "{line}").unwrap();
            if line.contains(r#""turn""#) {
                output.read_line(&mut answer).unwrap();
            }
        }
        drop(input);
        python.wait().unwrap();
        Ended::default()
    }
}

/// A script that writes `self.0` at each turn, and counts how often it is started.
struct Parrot(&'static str, usize);

impl Python for Parrot {
    fn run(&mut self, _: &Job, exchange: &mut dyn FnMut(&str, &str) -> Option<String>) -> Ended {
        self.1 += 1;
        let mut output = "";
        while let Some(line) = exchange(output, if output.is_empty() { "" } else { "hm\n" }) {
            output = if line.contains(r#""turn""#) { self.0 } else { "" };
        }
        Ended::default()
    }
}

fn examine(code: &str, cave: Option<Layout>, python: &mut impl Python) -> Report {
    let cave = cave.map(|cave| cave.code());
    carry_out(Job { code: code.into(), setting: Setting::default(), cave }, python)
}

fn carry_out(job: Job, python: &mut impl Python) -> Report {
    let mut last = Report::Ready;
    Examiner::default().work(&job, python, &mut |report| last = report);
    last
}

fn grade(code: &str, python: &mut impl Python) -> ScriptGrade {
    match examine(code, None, python) {
        Report::Graded(grade) => grade,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_goal_is_reached_by_its_own_solution_and_not_by_the_one_before() {
    let mended =
        STARTER.replace(r#""breeze" not in percepts"#, "not {'breeze', 'stench'} & set(percepts)");
    let climber = include_str!("../../../tests/data/climber.py");
    for setting in [Caves::Classic, Caves::Textbook].map(|caves| Setting { caves, seed: 0 }) {
        let ladder = setting.ladder();
        let later = (2..=ladder.goals().len())
            .map(|goal| climber.replace("GOAL = 5", &format!("GOAL = {goal}")));
        for (goal, code) in [STARTER.into(), mended.clone()].into_iter().chain(later).enumerate() {
            let report = carry_out(Job { code, setting, cave: None }, &mut System);
            assert!(
                matches!(report, Report::Graded(grade) if ladder.reached_by(grade.mean) == goal)
            );
        }
    }
}

#[test]
fn a_script_is_started_for_each_lane_and_after_each_forfeit() {
    let (mut climber, mut spinner) =
        (Parrot(r#"{"action":"climb"}"#, 0), Parrot(r#"{"action":"turn left"}"#, 0));
    let climbed = grade("", &mut climber);
    assert_eq!(
        (climbed.mean, climbed.flaws[0].kind.as_str(), climber.1),
        (0.0, "leaving too early, with a safe room unexplored", 16)
    );
    assert!((climbed.given_up.unwrap() - 793.5).abs() < 15.0);
    let spun = grade("", &mut spinner);
    assert_eq!((spun.mean, spun.given_up, spinner.1), (-1000.0, None, SAMPLE_GAMES));
}

#[test]
fn what_is_no_single_answer_stops_the_grading_and_names_its_cave() {
    for (output, cause) in [
        ("", "without answering"),
        ("hello\n{\"action\":\"climb\"}\n", "nonsense: \"hello\""),
        ("{\"action\": null}\n", "was None"),
        ("{\"action\":\"fly\"}\n", "nonsense"),
        ("{\"action\":\"climb\"}\n{\"action\":\"climb\"}\n", "more than once"),
    ] {
        let Report::Failed(fault) = examine("", None, &mut Parrot(output, 0)) else {
            panic!("{output}")
        };
        assert!(fault.message.contains(cause) && fault.cave.is_some(), "{fault:?}");
        assert_eq!((fault.turn, fault.printed.is_empty()), (Some(1), output.is_empty()));
    }
}

#[test]
fn a_watched_game_keeps_what_was_printed_and_flags_a_mark_that_does_not_follow() {
    let cave =
        World::read("YW..S\n.....\n..H..\n...H.\n.....").unwrap().layout(Family::Classic).ok();
    let watch = |answer| match examine("", cave, &mut Parrot(answer, 0)) {
        Report::Watched(recording) => recording,
        other => panic!("{other:?}"),
    };
    let recording =
        watch(r#"{"action":"go east","marks":{"safe":[[0,0],[1,0]],"wumpus":[[0,1]]}}"#);
    let [first, last] = &recording.steps[..] else { panic!("{recording:?}") };
    assert_eq!(
        (first.printed.as_str(), first.action.as_deref(), first.marks.len()),
        ("hm\n", Some("go east"), 3)
    );
    assert_eq!(
        first.unfounded.iter().collect::<Vec<_>>(),
        [Room::at(0, 1), Room::at(1, 0)],
        "right, but only by luck"
    );
    assert_eq!((last.after, recording.score), (1, -1000));
    let outside = watch(r#"{"action":"climb","marks":{"safe":[[5,0]]}}"#);
    assert!(outside.steps[0].complaint.as_ref().unwrap().contains("rooms of this cave"));
}

#[test]
fn every_classic_cave_is_as_many_as_are_promised() {
    assert_eq!(
        Layout::every_classic().count(),
        Setting { caves: Caves::EveryClassic, seed: 0 }.games()
    );
}
