//! `wumpus logic`, and its Prolog as SWI-Prolog reads it.

use std::process::Command;

use serde_json::{Value, json};

use crate::{complaint, json_lines, run};

const FIRST_STEP: &str = "????\n????\n????\nEB??\n";
const STENCH: &str = "????\n????\nS???\nEB??\n";
const TWO_BREEZES: &str = "????\n????\nB???\nEB??\n";

fn logic(notebook: &str, flags: &[&str]) -> Value {
    json_lines(&[&["logic", "--json"], flags].concat(), notebook).remove(0)
}

fn printed(notebook: &str, flags: &[&str]) -> String {
    let output = run(&[&["logic"], flags].concat(), notebook.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn an_answer_comes_with_its_chance_and_a_proof_or_two_caves() {
    let refuted = logic(STENCH, &["--ask", "P[2,2]", "--prove"]);
    assert_eq!((&refuted["answer"], &refuted["chance"]), (&json!("refuted"), &json!(0.0)));
    assert_eq!(
        refuted["proof"],
        json!([
            { "clause": ["B1,2", "~P2,2"], "from": null, "sentence": 8 },
            { "clause": ["~B1,2"], "from": null, "sentence": 14 },
            { "clause": ["P2,2"], "from": null, "sentence": null },
            { "clause": ["~P2,2"], "from": [0, 1], "sentence": null },
            { "clause": [], "from": [2, 3], "sentence": null },
        ])
    );
    let unknown = logic(TWO_BREEZES, &["--ask", "P13", "--prove", "--pits", "3", "--working"]);
    assert_eq!((&unknown["answer"], &unknown["fraction"]), (&json!("unknown"), &json!("21/76")));
    assert_eq!(unknown["working"]["cases"][1]["weight"]["fraction"], "55");
    let has_pit = |cave: &str| unknown[cave]["pits"].as_array().unwrap().contains(&json!([1, 0]));
    assert!(unknown["proof"].is_null() && has_pit("true_in") && !has_pit("false_in"));
}

#[test]
fn models_are_counted_and_sentences_listed() {
    let found = logic(FIRST_STEP, &["--models", "P1,2 P2,2 P3,1", "--kb", "--no-wumpus"]);
    assert_eq!((&found["models"], &found["agreeing"]), (&json!(8), &json!(3)));
    assert_eq!(found["kb"].as_array().unwrap().len(), 5);
    assert!(printed(FIRST_STEP, &["--cnf-steps"]).contains("Eliminate ⇔: (B1,1 ⇒ (P1,2 ∨ P2,1))"));
}

#[test]
fn a_link_carries_the_board_and_the_question_back() {
    let link = printed(TWO_BREEZES, &["--ask", "P13 & P22", "--export", "link"]);
    assert_eq!(logic("", &["--board", &link])["fraction"], "5/29");
    let working = printed("", &["--board", "figure-12.5", "--working"]);
    assert!(working.contains("0.2 × (0.04 + 0.16 + 0.16)") && working.ends_with("9/29 ≈ 0.3103\n"));
}

#[test]
fn odds_can_count_the_pits() {
    let odds = &json_lines(&["odds", "--json", "--pits", "3"], TWO_BREEZES)[0];
    assert!((odds["pit"][2][1].as_f64().unwrap() - 66.0 / 76.0).abs() < 1e-12);
    assert!(complaint(&["odds", "--pits", "0"], TWO_BREEZES).contains("exactly 0 pits"));
}

#[test]
fn what_is_wrong_is_named() {
    let pointed = complaint(&["logic", "--ask", "¬P1,2 & | W2,2"], STENCH);
    assert!(pointed.ends_with("  ¬P1,2 & | W2,2\n          ^\n"), "{pointed}");
    for (flags, notebook, cause) in [
        (&["--ask", "P12"][..], "EE\nEB", "conflict"),
        (&["--prove"], STENCH, "need --ask"),
        (&["--models", " "], STENCH, "needs symbols"),
        (&["--models", "P12 & P13"], STENCH, "only symbols"),
        (&["--pits", "3", "--pit-chance", "0.2"], STENCH, "cannot be used with"),
        (&["--board", "figure-9"], "", "figure-7.5"),
    ] {
        assert!(complaint(&[&["logic"], flags].concat(), notebook).contains(cause), "{flags:?}");
    }
}

#[test]
fn swi_prolog_gives_the_same_answers() {
    let shot = "board=1&rows=UUUU-SUUU-SUUU-EBUU&hit=1.3-1.4&body=1.3";
    let boards: [(&str, &[&str]); 6] = [
        (FIRST_STEP, &[]),
        (STENCH, &[]),
        (TWO_BREEZES, &["--pits", "1"]),
        (TWO_BREEZES, &["--pits", "3"]),
        ("????\nEBE?\nB?B?\nEBE?", &[]),
        ("", &["--board", shot]),
    ];
    let questions =
        ["P22", "~~W13", "P22 | P31 & ~W44", "P13 => B23", "S23 <=> W13", "~(P44 & W22)"];
    let folder = tempfile::tempdir().unwrap();
    let (path, mut answers) = (folder.path().join("kb.pl"), Vec::new());
    for (notebook, flags) in boards {
        for question in questions {
            let flags = [flags, &["--ask", question]].concat();
            std::fs::write(
                &path,
                printed(notebook, &[&flags[..], &["--export", "prolog"]].concat()),
            )
            .unwrap();
            // The second is a percept that the exported question never names.
            let goal = "question(Q), ask(Q, One), ask(b(3,2), Two), format('~w ~w', [One, Two])";
            let output = Command::new("swipl").args(["-g", goal, "-t", "halt"]).arg(&path).output();
            let output = output.expect("SWI-Prolog is installed by ./run test");
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
            let answer = String::from_utf8(output.stdout).unwrap();
            let (answer, unnamed) = answer.split_once(' ').unwrap();
            assert_eq!(logic(notebook, &flags)["answer"], answer, "{notebook} {flags:?}");
            let breeze = [&flags[..flags.len() - 1], &["B32"]].concat();
            assert_eq!(logic(notebook, &breeze)["answer"], unnamed, "{notebook} {breeze:?}");
            answers.push(answer.to_owned());
        }
    }
    assert!(
        ["entailed", "refuted", "unknown"].iter().all(|kind| answers.contains(&kind.to_string()))
    );
}

#[test]
fn told_sentences_need_no_notebook_and_prolog_agrees_with_them() {
    let told = ["--tell", "Rain '=>' Wet", "--tell", "rain | false", "--tell", "Wet => OK2,2"];
    let open = logic("", &[&told[..2], &["--ask", "Wet"]].concat());
    assert_eq!((&open["chance"], &open["true_in"]["own"]["Wet"]), (&Value::Null, &json!(true)));
    let flags = [&told[..], &["--ask", "Pit(1,3) & wet"]].concat();
    assert_eq!(logic(TWO_BREEZES, &flags)["answer"], "entailed");
    let file = tempfile::Builder::new().suffix(".pl").tempfile().unwrap();
    let prolog = printed(TWO_BREEZES, &[&flags[..], &["--export", "prolog"]].concat());
    std::fs::write(&file, prolog).unwrap();
    let goal = "question(Q), ask(Q, One), ask(ok(3,1), Two), format('~w ~w', [One, Two])";
    let output = Command::new("swipl").args(["-g", goal, "-t", "halt"]).arg(file.path()).output();
    assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap(), "entailed refuted");
}

#[test]
fn the_watched_classroom_agent_has_axes_a_place_a_legend_and_a_score() {
    let cave = crate::world("H..S ..W. .... Y...", wumpus::Family::Textbook).code();
    let output = run(&["watch", "--agent", "classroom", "--seed", "0", "--cave", &cave], b"");
    let text = String::from_utf8(output.stdout).unwrap();
    for expected in [
        "M maybe the wumpus",
        " 1 X >Y  Y  .  .  X",
        "      1  2  3  4",
        "Step 1 of 54 · score −2\n",
    ] {
        assert!(text.contains(expected), "{expected} in {text}");
    }
}
