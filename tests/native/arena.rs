#![cfg(unix)]

use std::process::Command;

use serde_json::{Value, json};

use crate::{answering, arena, complaint, example, folder_of, run};

#[test]
fn the_python_starter_never_dies_and_is_told_where_it_falls_short() {
    let result =
        arena(&["--agent-cmd", &example("starter"), "--agent", "optimal", "--games", "300"]);
    assert_eq!(
        (&result["games"], &result["deaths"], &result["forfeits"]),
        (&json!(300), &json!(0), &json!([]))
    );
    assert!(result["wins"].as_u64().unwrap() > 100 && result["margin"].as_f64().unwrap() > 0.0);
    assert_eq!(result["mistakes"][0]["kind"], "leaving too early");
    assert!(result["mistakes"][0]["link"].as_str().unwrap().contains("#cave=w1"));
    assert_eq!(result["agents"][1]["given_up"], 0.0);
    assert_eq!(
        arena(&[
            "--agent-cmd",
            &example("starter"),
            "--rules",
            "textbook",
            "--size",
            "6x3",
            "--games",
            "100"
        ])["deaths"],
        0
    );
}

#[test]
fn the_rust_starter_beats_a_player_who_never_gambles() {
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--example", "starter"])
        .output()
        .unwrap();
    let mean: f64 =
        String::from_utf8(output.stdout).unwrap().split(' ').nth(1).unwrap().parse().unwrap();
    assert!((564.0..794.0).contains(&mean), "{mean}");
}

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    // Its answer depends on how many turns its process has seen.
    let moody = answering(
        r#"n=$((n+1)); if [ $((n%3)) = 0 ]; then echo '{"action":"go east"}'; else echo '{"action":"quit"}'; fi"#,
    );
    let with = |threads: &str, seed: &str| {
        arena(&[
            "--agent-cmd",
            &moody,
            "--agent",
            "random",
            "--games",
            "400",
            "--seed",
            seed,
            "--threads",
            threads,
        ])
    };
    assert_eq!(with("1", "5"), with("3", "5"));
    assert_ne!(with("1", "5"), with("1", "6"));
}

#[test]
fn each_kind_of_bad_agent_forfeits_with_its_cause_and_the_run_goes_on() {
    for (command, timeout, cause) in [
        ("echo Traceback >&2; exit 3".into(), "20", "Traceback"),
        ("sleep 60".into(), "0.1", "stalled"),
        ("yes '{\"action\":\"turn left\"}'".into(), "20", "flooded"),
        ("yes | tr -d '\\n'".into(), "20", "flooded"),
        (answering("echo hello"), "20", "nonsense"),
        (answering(r#"echo '{"action":"hint"}'"#), "20", "nonsense"),
        (answering(r#"echo '{"action":"turn left"}'"#), "20", "circles"),
    ] {
        let result = arena(&[
            "--agent-cmd",
            &command,
            "--games",
            "3",
            "--timeout",
            timeout,
            "--grace",
            timeout,
        ]);
        assert_eq!(
            (&result["mean"], &result["deaths_by_cause"]),
            (&json!(-1000.0), &json!({ "forfeit": 3 })),
            "{command}"
        );
        assert!(result["forfeits"][0]["kind"].as_str().unwrap().contains(cause), "{result}");
    }
    assert!(
        complaint(&["arena", "--agent-cmd", "no-such-agent-program", "--games", "3"], "")
            .contains("cannot run the agent")
    );
}

#[test]
fn an_agent_hears_no_secret_and_leaves_no_child_behind() {
    let folder = tempfile::tempdir().unwrap();
    let (heard, child) = (folder.path().join("heard"), folder.path().join("child"));
    let climber = answering(r#"echo '{"action":"climb"}'"#);
    let command = format!(
        "sleep 600 & echo $! > '{}'; tee '{}' | {climber}",
        child.display(),
        heard.display()
    );
    assert_eq!(arena(&["--agent-cmd", &command, "--games", "2", "--seed", "987654"])["mean"], 0.0);
    let heard = std::fs::read_to_string(heard).unwrap();
    let kinds: Vec<Value> = heard
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["type"].clone())
        .collect();
    assert_eq!(kinds[..5], ["start", "turn", "end", "start", "turn"]);
    assert!(heard.contains("\"protocol\":1") && !heard.contains("w1") && !heard.contains("987654"));
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", std::fs::read_to_string(child).unwrap().trim()])
        .output()
        .unwrap();
    // A killed orphan is a zombie until the system collects it.
    assert!(matches!(state.stdout.trim_ascii().first(), None | Some(b'Z')));
}

#[test]
fn a_bad_file_in_a_folder_is_reported_and_the_rest_are_played() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("=win.txt", "W...\n....\n....\nYS.."), ("bad.txt", "Y?WS"), (".DS_Store", "\0")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let path = folder.path().to_str().unwrap();
    let result = arena(&["--agent", "cautious", "--worlds", path]);
    assert_eq!((&result["games"], &result["mean"]), (&json!(1), &json!(994.0)));
    assert!(
        result["skipped"].as_array().unwrap().len() == 1
            && result["skipped"][0].as_str().unwrap().contains("bad.txt: line 1")
    );
    let table = String::from_utf8(
        run(&["arena", "--agent-cmd", "=1 2>&-; exit 1", "--worlds", path, "--csv"], b"").stdout,
    )
    .unwrap();
    assert!(
        table.starts_with("agent,game,file,cave,outcome")
            && table.lines().nth(1).unwrap().starts_with("'=1"),
        "{table}"
    );
}

#[test]
fn a_program_that_cannot_be_run_costs_the_others_nothing() {
    let flags = [
        "arena",
        "--json",
        "--agent-cmd",
        "no-such-agent-program",
        "--agent",
        "cautious",
        "--games",
        "5",
    ];
    let output = run(&flags, b"");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&result["agents"][0]["agent"], &result["agents"][0]["games"]),
        (&json!("cautious"), &json!(5))
    );
    assert_eq!(result.get("mean"), None, "another's score must not pass for its own");
    assert!(!output.status.success());
    assert!(
        String::from_utf8(output.stderr).unwrap().contains("no-such-agent-program: cannot run")
    );
}

#[test]
fn a_refused_shot_does_not_turn_the_agent() {
    // It leaves only if its second shot was refused with it still facing south.
    let archer = answering(
        r#"case "$line" in *'"arrows":1'*) a="shoot south";; *'"refused":null'*) a="shoot north";; *south*) a=climb;; *) a=quit;; esac; echo "{\"action\":\"$a\"}""#,
    );
    let table =
        run(&["arena", "--agent-cmd", &archer, "--games", "1", "--csv", "--timeout", "60"], b"")
            .stdout;
    assert!(String::from_utf8(table).unwrap().ends_with(",escaped,false,0,Sxc,\n"));
}

#[test]
fn one_bug_is_one_kind_of_forfeit_and_is_told_at_once_with_its_traceback() {
    let noisy = "seq $$00 $$99 >&2; seq 200 >&2; echo 'File mine.py, line 7' >&2; echo KeyError: $$ >&2; exit 1";
    let output =
        run(&["arena", "--json", "--agent-cmd", noisy, "--games", "6", "--timeout", "60"], b"");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (result["forfeits"].as_array().unwrap().len(), &result["forfeits"][0]["games"]),
        (1, &json!(6))
    );
    let told = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (told.matches("] Forfeit: it crashed").count(), told.matches("] File mine.py").count()),
        (1, 1)
    );
    assert!(told.lines().count() < 120, "{told}");
}

#[test]
fn a_world_file_of_a_solved_size_has_its_mistakes_priced_exactly() {
    let code = crate::world("...H WSH. .... Y.H.", wumpus::Family::Textbook).code();
    let result = arena(&[
        "--agent-cmd",
        &answering(r#"echo '{"action":"climb"}'"#),
        "--cave",
        &code,
        "--games",
        "1",
    ]);
    assert!(
        (result["mistakes"][0]["cost"].as_f64().unwrap() - 553.56 - 1.0).abs() < 0.01,
        "{result}"
    );
}

#[test]
fn every_world_of_a_file_is_played_and_each_reading_is_told_once() {
    let keywords = "NEW 4\nW 1 4\nG 2 1\nEND\nNEW 4\nG 2 2\nEND\nNEW 5\nW 5 5\nG 2 1\nEND";
    let folder = folder_of(&[("several.txt", keywords)]);
    let output =
        run(&["arena", "--agent", "cautious", "--worlds", &folder.at("several.txt"), "--csv"], b"");
    let (rows, told) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(
        rows.contains("several.txt#1,")
            && rows.contains("several.txt#3,")
            && rows.lines().count() == 3,
        "{rows}"
    );
    assert!(told.contains("several.txt#2: line 5: the cave has no wumpus"), "{told}");
    assert!(told.contains("several.txt#1 and 1 other, a room is its column and row"), "{told}");
}

#[test]
fn an_old_csv_is_kept_until_there_is_something_to_write() {
    let folder = folder_of(&[("old.csv", "last week")]);
    let (old, new) = (folder.at("old.csv"), folder.at("new.csv"));
    for file in [&old, &new] {
        complaint(
            &["arena", "--agent-cmd", "no-such-agent-program", "--games", "2", "--csv", file],
            "",
        );
    }
    assert!(!std::path::Path::new(&new).exists());
    let peeker =
        answering(&format!(r#"grep -q week '{old}' && echo '{{"action":"climb"}}' || exit"#));
    assert_eq!(arena(&["--agent-cmd", &peeker, "--games", "2", "--csv", &old])["deaths"], 0);
    assert_eq!(folder.read("old.csv").lines().count(), 3);
    let nowhere = folder.at("no/such.csv");
    assert!(
        complaint(&["arena", "--agent-cmd", "sleep 600", "--games", "2", "--csv", &nowhere], "")
            .contains(&nowhere)
    );
}

#[test]
fn a_closed_standard_error_costs_nothing() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut program = Command::new(env!("CARGO_BIN_EXE_wumpus"));
    program.args(["arena", "--json", "--games", "2", "--agent-cmd", "echo oops >&2"]);
    let output = program.stderr(writer).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["deaths"], 2);
    assert!(output.status.success());
}

#[test]
fn a_no_guess_setting_is_refused_only_if_no_seed_serves() {
    let flags = |pits| {
        [
            "arena",
            "--agent",
            "cautious",
            "--no-guess",
            "--size",
            "4",
            "--pits",
            pits,
            "--games",
            "20",
            "--json",
        ]
    };
    let output = run(&flags("8"), b"");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&result["games"], &result["wins"]), (&json!(20), &json!(20)));
    assert!(String::from_utf8(output.stderr).unwrap().contains("gave no such cave"));
    assert!(complaint(&flags("13"), "").contains("no cave of that size"));
}
