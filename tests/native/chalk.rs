//! Chalk caves in the terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{complaint, json_lines, run};

const LEVEL_4: [&str; 8] = ["play", "--rules", "chalk", "--level", "4", "--seed", "1", "--json"];

/// Every object of a game in which each line is the last one's `best`.
fn follow_best(arguments: &[&str]) -> Vec<Value> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_wumpus"));
    program.args(arguments).arg("--analyse").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = program.spawn().unwrap();
    let (mut input, mut objects) = (child.stdin.take(), Vec::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let object: Value = serde_json::from_str(&line.unwrap()).unwrap();
        match object["best"].as_str() {
            Some(best) => writeln!(input.as_mut().unwrap(), "{best}").unwrap(),
            None => input = None,
        }
        objects.push(object);
    }
    assert!(child.wait().unwrap().success());
    objects
}

#[test]
fn following_best_wins_with_no_slip_and_every_clue_is_true_of_the_odds() {
    let objects = follow_best(&LEVEL_4);
    let last = objects.last().unwrap();
    assert_eq!(
        (&last["outcome"], &last["score"], &last["slips"]),
        (&json!("escaped"), &json!(1000), &json!(0))
    );
    assert_eq!(
        (&last["width"], &last["height"], &last["pits"]),
        (&json!(6), &json!(6), &json!(12))
    );
    assert!(objects.iter().all(|object| object["counter"].is_null() && object["value"] == 1000));
    let mut exact = 0;
    for clue in last["clues"].as_array().unwrap() {
        let odds = &last["odds"][clue["hazard"].as_str().unwrap()];
        let chance = |room: &Value| {
            odds[room[0].as_u64().unwrap() as usize][room[1].as_u64().unwrap() as usize]
                .as_f64()
                .unwrap()
        };
        let sum = |rooms: &Value| rooms.as_array().unwrap().iter().map(chance).sum::<f64>();
        if let ([count], true) =
            (&clue["counts"].as_array().unwrap()[..], clue["of_wumpus"].is_null())
        {
            assert!(
                (sum(&clue["rooms"]) - sum(&clue["minus"]) - count.as_f64().unwrap()).abs() < 1e-9
            );
            exact += 1;
        }
    }
    assert!(exact > 2);
}

#[test]
fn a_script_is_told_the_laws_the_cast_gales_planks_and_who_lies_in_a_counterexample() {
    let flags = [
        "play", "--rules", "chalk", "--level", "3", "--law", "liar", "--law", "Gale", "--seed",
        "2", "--json",
    ];
    let objects = follow_best(&flags);
    let (first, last) = (&objects[0], objects.last().unwrap());
    assert_eq!(
        (&first["laws"], &last["score"], &last["slips"]),
        (&json!(["gale", "liar"]), &json!(1000), &json!(0))
    );
    let (cast, clues) = (first["explorers"].as_array().unwrap(), last["clues"].as_array().unwrap());
    assert!(cast.len() == 3 && clues.iter().all(|clue| cast.contains(&clue["by"])));
    let tie = clues.iter().find(|clue| clue["of_wumpus"].is_string()).unwrap();
    assert_eq!((&tie["rooms"], &tie["hazard"]), (&json!([]), &json!("pit")));
    let said = |verb: &str| {
        let is_said = |object: &&Value| {
            object["understood"][0].as_str().is_some_and(|line| line.starts_with(verb))
        };
        objects.iter().filter(is_said).collect::<Vec<_>>()
    };
    assert!(
        said("plank").len() > 3
            && said("plank").iter().all(|object| object["percepts"] == json!([]))
    );
    assert!(said("enter").iter().any(|object| object["percepts"] == json!(["breeze", "gale"])));
    assert!(said("shoot")[0]["outcome"].is_null() && said("take").len() == 1);
    assert!(cast.contains(&json_lines(&flags, "shoot north\n")[1]["counter"]["liar"]));
}

#[test]
fn nothing_moves_unless_it_is_told_to_and_a_slip_gives_its_cave() {
    let objects = json_lines(&LEVEL_4, "look\nshoot north\nlook\nquit\nyes\n");
    assert!(objects.iter().all(|object| object["at"] == objects[0]["at"] && object["arrows"] == 1));
    assert_eq!(
        (&objects[2]["slips"], &objects[2]["understood"]),
        (&json!(1), &json!(["shoot north"]))
    );
    assert_eq!(objects[2]["counter"]["pits"].as_array().unwrap().len(), 12);
    assert!(objects[2]["counter"]["wumpus"].is_array() && objects[3]["counter"].is_null());
    assert_eq!(objects[5]["outcome"], "quit");
}

#[test]
fn its_code_or_a_link_opens_the_same_cave_and_text_has_a_map() {
    let code = json_lines(&LEVEL_4, "")[0]["cave"].as_str().unwrap().to_owned();
    for cave in [code.clone(), format!("https://example.org/#cave={code}")] {
        assert_eq!(json_lines(&["play", "--cave", &cave, "--json"], "")[0]["cave"], code);
    }
    assert_eq!(
        json_lines(&["play", "--cave", "https://example.org/#puzzle=5", "--json"], "")[0]["pits"],
        6
    );
    let story = String::from_utf8(run(&LEVEL_4[..7], b"clues\n").stdout).unwrap();
    assert!(
        story.contains("A   B   C   D   E   F\n1 ") && story.matches("Clue 1, in").count() == 2
    );
}

#[test]
fn flags_that_do_not_fit_a_chalk_cave_are_refused_by_name() {
    let code = json_lines(&LEVEL_4, "")[0]["cave"].as_str().unwrap().to_owned();
    for (arguments, cause) in [
        (&["play", "--rules", "chalk", "--level", "8"][..], "from 1 to 7"),
        (&["play", "--law", "gale"], "add --rules chalk"),
        (&["play", "--rules", "chalk", "--law", "gravity"], "apart, pairs"),
        (&["play", "--rules", "chalk", "--law", "apart", "--law", "chasm"], "both apart and chasm"),
        (
            &["play", "--rules", "chalk", "--law", "gale", "--law", "liar", "--law", "lines"],
            "two laws at most",
        ),
        (&["play", "--level", "2"], "add --rules chalk"),
        (&["play", "--rules", "chalk", "--size", "6x6"], "--size"),
        (&["play", "--rules", "yob", "--cave", &code], "another game"),
        (&["play", "--cave", &code[..40]], "damaged"),
        (&["watch", "--agent", "expert", "--cave", &code], "chalk cave"),
        (&["arena", "--agent", "expert", "--games", "1", "--rules", "chalk"], "can only be played"),
    ] {
        let said = complaint(arguments, "");
        assert!(said.contains(cause), "{arguments:?}: {said}");
    }
}

#[test]
fn every_game_states_its_size() {
    for (rules, size) in [
        ("classic", json!([5, 5, 2])),
        ("textbook", json!([4, 4, null])),
        ("yob", json!([null, null, 2])),
    ] {
        let object = &json_lines(&["play", "--rules", rules, "--json"], "")[0];
        assert_eq!(json!([object["width"], object["height"], object["pits"]]), size);
    }
}
