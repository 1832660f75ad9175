//! `wumpus quiz`.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::{complaint, example, folder_of, json_lines};

fn quiz(command: &str, flags: &[&str]) -> Value {
    json_lines(&[&["quiz", "--json", "--timeout=60", "--agent-cmd", command], flags].concat(), "")
        .remove(0)
}

/// A shell reasoner that runs `reply` at each question, with its id in `$id`.
fn replying(reply: &str) -> String {
    format!(
        r#"while read -r line; do case "$line" in *'"ask"'*) id=${{line#*'"id":'}}; id=${{id%%,*}}; {reply};; esac; done"#
    )
}

fn always(answer: &str) -> String {
    format!(r#"echo "{{\"id\":$id,\"answer\":\"{answer}\"}}""#)
}

#[test]
fn a_reasoner_that_tries_every_cave_is_never_wrong() {
    let enumerator = concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/tests/data/enumerator.py'");
    let marks = quiz(enumerator, &["--boards=40", "--size=3", "--pit-chance=0.3"]);
    assert_eq!(
        (&marks["questions"], &marks["right"], &marks["chances"]),
        (&json!(240), &json!(240), &json!(240))
    );
    assert!(marks["worst_error"].as_f64().unwrap() < 1e-9, "{marks}");
}

#[test]
fn the_starter_is_sound_and_its_simplest_miss_opens_in_the_logic_lab() {
    let marks = quiz(&example("reasoner"), &["--boards=100"]);
    assert!(
        marks["unsound"] == 0
            && marks["missed"].as_u64() > Some(10)
            && marks["wrong_chances"].as_u64() > Some(10),
        "{marks}"
    );
    let miss = &marks["simplest"]["missed"];
    let lab =
        json_lines(&["logic", "--json", "--board", miss["link"].as_str().unwrap()], "").remove(0);
    assert_eq!((&lab["answer"], &miss["said"]), (&miss["truth"], &json!("unknown")));
    assert!(miss["link"].as_str().unwrap().contains("rows=UUUU-UUUU-UUUU-"), "{miss}");
}

#[test]
fn a_false_claim_is_unsound_and_silence_about_a_truth_is_a_miss() {
    let [doubter, yes, no] = ["unknown", "entailed", "refuted"]
        .map(|answer| quiz(&replying(&always(answer)), &["--boards=20"]));
    let count = |marks: &Value, field: &str| marks[field].as_u64().unwrap();
    assert_eq!(
        (count(&doubter, "unsound"), count(&doubter, "missed")),
        (0, count(&doubter, "settled"))
    );
    assert_eq!((count(&yes, "missed"), count(&yes, "unsound")), (0, 120 - count(&yes, "right")));
    let rights = [&doubter, &yes, &no].map(|marks| count(marks, "right"));
    assert!(
        rights.iter().sum::<u64>() == 120 && rights.iter().all(|&right| right > 20),
        "{rights:?}"
    );
    assert_eq!(doubter["mean_error"], Value::Null);
}

#[test]
fn a_fault_costs_one_question_and_stray_lines_cost_none() {
    let doubt = always("unknown");
    let clean = quiz(&replying(&doubt), &["--boards=2"]);
    assert_eq!(
        quiz(&replying(&format!("echo hmm; {doubt}; {}", always("entailed"))), &["--boards=2"]),
        clean
    );
    let crashed = quiz(&replying(&format!("[ $id = 3 ] && exit 1; {doubt}")), &["--boards=2"]);
    assert_eq!((&crashed["questions"], &crashed["unanswered"]), (&json!(12), &json!(1)));
    for (command, cause) in [
        (replying(&always("maybe")), "\"maybe\"}: a reply has"),
        ("no-such-program".into(), "cannot run"),
    ] {
        assert!(
            complaint(&["quiz", "--timeout=60", "--agent-cmd", &command], "").contains(cause),
            "{command}"
        );
    }
}

#[test]
fn version_1_of_its_messages_is_kept() {
    let folder = folder_of(&[]);
    quiz(
        &format!("tee '{}' | {}", folder.at("heard"), replying(&always("unknown"))),
        &["--boards=1", "--size=2"],
    );
    assert_eq!(folder.read("heard"), include_str!("../data/quiz-1.jsonl"));
}
