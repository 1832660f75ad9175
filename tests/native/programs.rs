//! Agents' programs that start slowly, end slowly, speak out of turn, or learn.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::{answering, arena, complaint, example, folder_of, run};

const CLIMB: &str = r#"echo '{"action":"climb"}'"#;

/// A shell agent that climbs out at once, and runs `farewell` at the end of each game.
fn climber_with(farewell: &str) -> String {
    format!(
        r#"while read -r line; do case "$line" in *'"turn"'*) {CLIMB};; *'"end"'*) {farewell};; esac; done"#
    )
}

#[test]
fn an_agent_is_given_time_to_save_and_it_is_said_if_it_must_be_killed() {
    let folder = folder_of(&[]);
    let saver = format!(
        "{}; seq 100000; sleep 0.5; echo learned > '{}'",
        answering(CLIMB),
        folder.at("table")
    );
    arena(&["--agent-cmd", &saver, "--games", "2", "--grace", "60"]);
    assert_eq!(folder.read("table"), "learned\n");

    let lingerer = format!("{}; sleep 600", answering(CLIMB));
    let output = run(
        &["arena", "--agent-cmd", &lingerer, "--games", "200", "--grace", "0.1", "--timeout", "60"],
        b"",
    );
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("was killed").count(), 1);
}

#[test]
fn a_slow_start_is_no_stall() {
    let sleeper = format!("sleep 2.5; {}", answering(CLIMB));
    assert_eq!(
        arena(&["--agent-cmd", &sleeper, "--games", "2", "--timeout", "2", "--grace", "60"])["deaths"],
        0
    );
}

#[test]
fn what_is_printed_at_the_end_of_a_game_is_no_move_in_the_next() {
    for farewell in ["echo Game over", r#"echo '{"action":"go east"}'"#] {
        let result =
            arena(&["--agent-cmd", &climber_with(farewell), "--games", "4", "--rules", "textbook"]);
        assert_eq!(
            (&result["mean"], &result["forfeits"]),
            (&json!(-1.0), &json!([])),
            "{farewell}"
        );
    }
}

#[test]
fn a_late_second_answer_forfeits_its_own_game_and_no_other() {
    let stutterer = answering(&format!(
        r#"{CLIMB}; case "$line" in *breeze*) sleep 0.02; echo '{{"action":"go east"}}';; esac"#
    ));
    let worlds =
        folder_of(&[("1", "W.S\n...\nY.."), ("2", "W.S\n...\nYH."), ("3", "W.S\n...\nY..")]);
    let flags = [
        "arena",
        "--agent-cmd",
        &stutterer,
        "--worlds",
        &worlds.at(""),
        "--in-order",
        "--csv",
        "--timeout",
        "60",
    ];
    let table = String::from_utf8(run(&flags, b"").stdout).unwrap();
    let endings: Vec<&str> =
        table.lines().skip(1).map(|row| row.splitn(5, ',').last().unwrap()).collect();
    let twice = "forfeit,false,-1000,q,it flooded its output: it answered a turn more than once";
    assert_eq!(endings, ["escaped,false,-1,c,", twice, "escaped,false,-1,c,"]);
}

#[test]
fn in_order_one_process_plays_every_game_and_every_try() {
    let folder = folder_of(&[]);
    let listener =
        format!("echo born >> '{0}'; tee -a '{0}' | {1}", folder.at("log"), answering(CLIMB));
    let result =
        arena(&["--agent-cmd", &listener, "--games", "60", "--tries", "3", "--warm-up", "1"]);
    assert_eq!((&result["games"], &result["learning"]["warm_up_games"]), (&json!(120), &json!(60)));
    let log = folder.read("log");
    assert_eq!(log.matches("born").count(), 1);
    let starts = log.lines().filter(|line| line.contains("start"));
    let tries: Vec<Value> =
        starts.map(|line| serde_json::from_str::<Value>(line).unwrap()["try"].clone()).collect();
    assert_eq!(json!(tries), json!([1, 2, 3].repeat(60)));
    let refusal = complaint(&["arena", "--agent", "random", "--games", "5", "--warm-up", "5"], "");
    assert!(refusal.contains("leaves no game to count"));
}

#[test]
fn the_learner_improves_on_one_world_and_keeps_what_it_learned() {
    let folder = folder_of(&[("world", "..HS\nW...\n....\nY.H.")]);
    let learner = format!("{} '{}'", example("learner"), folder.at("table.json"));
    let world = folder.at("world");
    let flags = ["--agent-cmd", &learner, "--course", "uci", "--world", &world, "--games"];
    let result = arena(&[&flags[..], &["100", "--warm-up", "90"]].concat());
    assert_eq!((&result["games"], &result["wins"]), (&json!(10), &json!(10)));
    assert!(result["learning"]["curve"][0].as_f64().unwrap() < 0.0, "{result}");
    assert_eq!(result["learning"]["curve"][9], result["mean"]);
    assert_eq!(arena(&[&flags[..], &["1"]].concat())["wins"], 1);
}

#[test]
fn an_agent_that_goes_in_circles_may_still_save() {
    let folder = folder_of(&[]);
    let saver = format!(
        "{}; echo learned > '{}'",
        answering(r#"echo '{"action":"turn left"}'"#),
        folder.at("table")
    );
    assert_eq!(arena(&["--agent-cmd", &saver, "--games", "1", "--grace", "60"])["deaths"], 1);
    assert_eq!(folder.read("table"), "learned\n");
}

#[test]
fn a_slow_start_is_still_no_stall_after_games_that_went_in_circles() {
    let spinner = format!("sleep 2.5; {}", answering(r#"echo '{"action":"turn left"}'"#));
    let result =
        arena(&["--agent-cmd", &spinner, "--games", "3", "--timeout", "2", "--grace", "60"]);
    let circles = &result["forfeits"][0];
    assert!(
        circles["games"] == 3 && circles["kind"].as_str().unwrap().contains("circles"),
        "{result}"
    );
}
