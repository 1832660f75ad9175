//! A class's submissions, each in its real language, under its course's marking.
#![cfg(unix)]

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{Folder, answering, arena, complaint, example, folder_of, run};

const CLASS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/class");

/// A UCI agent in Python whose `getAction` is `body`.
fn my_ai(body: &str) -> String {
    format!(
        "from Agent import Agent\nclass MyAI(Agent):\n    def getAction(self, stench, breeze, *rest):\n        {body}\n"
    )
}

fn dealt(format: &str, size: &str) -> Folder {
    let worlds = folder_of(&[]);
    let flags = [
        "deal",
        "--count=40",
        "--seed=1",
        "--size",
        size,
        "--format",
        format,
        "--out",
        &worlds.at(""),
    ];
    assert!(run(&flags, b"").status.success());
    worlds
}

/// Each student's games: how they ended, their scores and their moves.
fn games(flags: &[&str]) -> BTreeMap<String, Vec<(String, i32, String)>> {
    let output = run(&[&["arena", "--csv", "--timeout=60", "--grace=60"], flags].concat(), b"");
    let mut games: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for row in csv::Reader::from_reader(&output.stdout[..]).records() {
        let row = row.unwrap();
        let ending = if &row[5] == "true" { "won" } else { &row[4] };
        games.entry(row[0].into()).or_default().push((
            ending.into(),
            row[6].parse().unwrap(),
            row[7].into(),
        ));
    }
    games
}

fn total(games: &[(String, i32, String)]) -> i32 {
    games.iter().map(|game| game.1).sum()
}

fn student<'a>(result: &'a Value, name: &str) -> &'a Value {
    let all =
        result["agents"].as_array().unwrap().iter().chain(result["failed"].as_array().unwrap());
    all.into_iter().find(|student| student["agent"] == name).expect(name)
}

/// The total is what UCI's engines, in Python and in Java, gave this agent on these worlds.
#[test]
fn every_kind_of_submission_plays_the_same_games_for_ucis_marks() {
    let worlds = dealt("uci", "4-7");
    let class = games(&["--course", "uci", "--submissions", CLASS, "--worlds", &worlds.at("")]);
    assert_eq!(class.len(), 6);
    let python = &class["uci-python"];
    assert_eq!(total(python), -38100);
    for ending in ["won", "pit", "eaten", "stopped"] {
        assert!(python.iter().any(|game| game.0 == ending && game.2.contains('x')), "{ending}");
    }
    // Java's stand-in for no action is a futile grab, which shows among the moves.
    let without_grabs = |games: &[(String, i32, String)]| -> Vec<_> {
        games.iter().map(|game| (game.0.clone(), game.1, game.2.replace('t', ""))).collect()
    };
    for (name, games) in &class {
        assert_eq!(without_grabs(games), without_grabs(python), "{name}");
    }
}

/// The total is what Holder's simulator gave both agents on these worlds, with `-tries 3`.
#[test]
fn holders_agents_are_told_each_score_and_keep_their_memory_through_a_worlds_tries() {
    let (worlds, class) = (dealt("holder", "3-7"), folder_of(&[]));
    for name in ["holder-class", "holder-functions"] {
        std::os::unix::fs::symlink(format!("{CLASS}/{name}"), class.at(name)).unwrap();
    }
    let games = games(&[
        "--course=holder",
        "--tries=3",
        "--submissions",
        &class.at(""),
        "--worlds",
        &worlds.at(""),
    ]);
    assert_eq!(games.values().map(|games| total(games)).collect::<Vec<_>>(), [-89306; 2]);
}

#[test]
fn each_price_and_limit_is_a_flag_of_its_own() {
    let world = folder_of(&[("world", "W..\nYSH")]);
    let score = |actions: &str, flags: &str| {
        let script = format!(
            r#"set -- {actions}; {}"#,
            answering(r#"echo "{\"action\":\"${1:-face east}\"}"; [ $# = 0 ] || shift"#)
        );
        let fixed = ["--agent-cmd", &script, "--worlds", &world.at("world")].map(String::from);
        let flags: Vec<&str> = fixed.iter().map(String::as_str).chain(flags.split(' ')).collect();
        arena(&flags)["mean"].as_f64().unwrap()
    };
    let win = "shoot shoot forward take 'go west' climb";
    assert_eq!(score(win, "--course uci"), 1000.0 - 8.0 - 10.0);
    assert_eq!(score(win, "--course holder"), 1000.0 - 8.0 - 9.0);
    assert_eq!(
        score(win, "--action-cost 2 --shot-cost 100 --gold-prize 500"),
        500.0 - 14.0 - 100.0
    );
    assert_eq!(score(win, "--max-actions 4"), -14.0);
    assert_eq!(score("forward forward", "--course uci --death-cost 10000"), -10002.0);
    assert_eq!(score("forward dance", "--death-cost 50"), -51.0);
    // It then faces east for ever, which is a turn though nothing happens.
    assert_eq!(score("shoot", "--course uci"), -1001.0);
    assert_eq!(score("shoot", "--course holder"), -1009.0);
    assert_eq!(score("shoot", "--score-floor -10"), -11.0);
    assert_eq!(
        score("take", "--action-cost 0 --score-floor -10"),
        -1000.0,
        "only going in circles can end it"
    );
    let refusal =
        complaint(&["arena", "--agent=expert", "--course=uci", "--rules=classic", "--games=1"], "");
    assert!(refusal.contains("for textbook caves"));
}

#[test]
fn a_course_tells_only_percepts_and_the_starter_needs_no_more() {
    let folder = folder_of(&[("world", "W.S\nYH.")]);
    let listener = format!("tee '{}' | {}", folder.at("heard"), example("starter"));
    arena(&["--agent-cmd", &listener, "--course", "uci", "--worlds", &folder.at("world")]);
    let heard: Vec<Value> =
        folder.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = json!([
        { "type": "start", "protocol": 1, "rules": "textbook", "try": 1 },
        { "type": "turn", "percepts": ["breeze", "stench"] },
        { "type": "end", "score": -1 },
    ]);
    assert_eq!(json!(heard), expected);
    let result = arena(&["--agent-cmd", &example("starter"), "--course", "uci", "--games", "200"]);
    assert!(
        result["deaths"] == 0 && result["stopped"] == 0 && result["wins"].as_u64() > Some(20),
        "{result}"
    );
}

#[test]
fn a_broken_submission_costs_only_itself_and_says_why() {
    let class = folder_of(&[
        ("sound/MyAI.py", &my_ai("return Agent.Action.CLIMB if input else None")),
        ("syntax/MyAI.py", "def (:"),
        ("missing module/MyAI.py", "import no_such_module"),
        ("exits/MyAI.py", "import os; os._exit(3)"),
        ("java/MyAI.java", "public class MyAI extends Agent {\n int x = ; }"),
        ("prolog/a.pl", "run_agent(_, climb)."),
        ("cpp/MyAI.cpp", "return FORWARD;"),
        ("cpp/MyAI.py", &my_ai("return Agent.Action.CLIMB")),
        ("zipped/work.zip", ""),
        ("empty/notes.txt", ""),
        ("renamed/smith_MyAI-2.py", ""),
        ("loose.zip", ""),
        (
            "prolog syntax/a.pl",
            ":- load_files([simulator]).\ninit_agent.\nrun_agent(_, climb).\nhelp( :- .",
        ),
        ("mute/MyAI.py", &my_ai("return 'climb'")),
        ("raises/MyAI.py", &my_ai("return {False: Agent.Action.CLIMB}[breeze]")),
        ("reads/MyAI.py", &my_ai("input()")),
        ("fails/a.pl", "init_agent.\nrun_agent([_,no|_], climb) :- display_world."),
        (
            "throws/MyAI.java",
            "public class MyAI extends Agent { public Action getAction(boolean s, boolean b, boolean g, boolean u, boolean c) {\n return Action.values()[b ? 6 : 5]; } }",
        ),
        ("worlds/calm", "W.S\n...\nY.."),
        ("worlds/breezy", "W.S\n...\nYH."),
    ]);
    let result = arena(&[
        "--course=uci",
        "--grace=60",
        "--submissions",
        &class.at(""),
        "--worlds",
        &class.at("worlds"),
    ]);
    assert_eq!(student(&result, "sound")["mean"], -1.0);
    assert_eq!(student(&result, "mute")["mistakes"][0]["kind"], "answers that are no action");
    for (name, cause) in [
        ("syntax", "SyntaxError: invalid syntax (MyAI.py, line 1)"),
        ("missing module", "No module named 'no_such_module'"),
        ("exits", "exit status: 3"),
        ("java", "it does not compile: MyAI.java:2: error"),
        ("prolog", "init_agent/0"),
        ("cpp", "MyAI.cpp is C++"),
        ("zipped", "work.zip needs unpacking"),
        ("empty", "no agent was found"),
        ("renamed", "smith_MyAI-2.py must be named MyAI.py"),
        ("loose.zip", "a folder of its own"),
        ("prolog syntax", "syntax error (a.pl, line 4)"),
    ] {
        let said = student(&result, name)["cause"].as_str().expect(name);
        assert!(said.contains(cause), "{name}: {said}");
    }
    for (name, games, cause) in [
        ("raises", 1, "KeyError: True (MyAI.py, line 4)"),
        ("reads", 2, "EOFError"),
        ("fails", 1, "run_agent([no,yes,no,no,no],_) failed"),
        ("throws", 1, "(MyAI.java, line 2)"),
    ] {
        let forfeit = &student(&result, name)["forfeits"][0];
        assert!(
            forfeit["games"] == games && forfeit["kind"].as_str().unwrap().contains(cause),
            "{name}: {forfeit}"
        );
    }
}

#[test]
fn an_agent_that_hangs_is_given_up_but_a_slow_one_may_take_its_time_at_each_turn() {
    let slow = "import time; time.sleep(0.05); self.n = getattr(self, 'n', 0) + 1; return Agent.Action(1 if self.n < 50 else 6)";
    let (hangs, slow) = (
        folder_of(&[("a/MyAI.py", &my_ai("while True: pass"))]),
        folder_of(&[("a/MyAI.py", &my_ai(slow))]),
    );
    let output = run(
        &["arena", "--submissions", &hangs.at(""), "--games=1000", "--timeout=0.05", "--grace=60"],
        b"",
    );
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("in each of its first 5 worlds it stalled")
    );
    assert_eq!(
        arena(&["--submissions", &slow.at(""), "--games=1", "--timeout", "2", "--grace=60"])["mean"],
        -50.0
    );
}

#[test]
fn the_students_own_work_is_found_among_the_courses_shells() {
    let java_shell =
        format!("{}class MyAI {{\n return Action.CLIMB;\n}}", "// A long heading.\n".repeat(99));
    let java = "\u{feff}package my.agent;\r\npublic class MyAI extends Agent { public Action getAction(boolean s, boolean b, boolean g, boolean u, boolean c) { return Brain.act(); } }";
    let class = folder_of(&[
        ("ann/x/Java_Shell/src/MyAI.java", &java_shell),
        ("ann/x/Python_Shell/src/MyAI.py", &my_ai("import brain; return brain.act(Agent.Action)")),
        ("ann/x/Python_Shell/src/brain.py", "def act(actions): return actions.CLIMB"),
        ("ann/__MACOSX/MyAI.py", &"junk".repeat(999)),
        ("bo/MyAI.java", java),
        (
            "bo/Helpers.java",
            "package my.agent; class Brain { static Agent.Action act() { return Agent.Action.CLIMB; } }",
        ),
        ("bo/Main.java", "the course's engine, broken"),
        ("cy/run/command.txt", "sh ./agent\r\n"),
        ("cy/run/agent", &answering(r#"echo thinking; echo '{"action":"climb"}'"#)),
        ("ann/x/tool.py", &"input('action')\n".repeat(99)),
        (
            "fi/src/ai/MyAI.java",
            &java
                .replace("my.agent", "ai")
                .replace("Brain.act()", "Action.values()[util.Six.LAST]"),
        ),
        (
            "fi/src/util/Six.java",
            "package util; public class Six { public static final int LAST = 5; }",
        ),
        (
            "gus/a.py",
            "import sys\nfor line in sys.stdin:\n if 'turn' in line: print('{\"last\": {\"action\": 1}}\\nhm', '{\"action\": \"climb\"}')",
        ),
        ("di/MyAI.py", &my_ai("return Agent.Action.CLIMB")),
        ("ed/old/MyAI.py", &my_ai("return None # It is the larger of the two.")),
        ("ed/new/MyAI.py", &my_ai("return Agent.Action(3 + 3)")),
    ]);
    let result = arena(&["--submissions", &class.at(""), "--games=2", "--grace=60"]);
    for (name, file, note) in [
        (
            "ann",
            "x/Python_Shell/src/MyAI.py",
            json!("this was run, and not x/tool.py; remove it to run another"),
        ),
        ("fi", "src/ai/MyAI.java", json!(null)),
        ("gus", "a.py", json!(null)),
        ("bo", "MyAI.java", json!(null)),
        ("cy", "run/command.txt", json!(null)),
        ("di", "MyAI.py", json!("it looks like the course’s shell, unchanged")),
        ("ed", "new/MyAI.py", json!("this was run, and not old/MyAI.py; remove it to run another")),
    ] {
        let found = student(&result, name);
        assert_eq!(
            (&found["file"], &found["note"], &found["mean"]),
            (&json!(file), &note, &json!(-1.0)),
            "{found}"
        );
    }
    let written = walkdir::WalkDir::new(class.at(""))
        .into_iter()
        .filter(|entry| entry.as_ref().unwrap().path().is_file());
    assert_eq!(written.count(), 16, "nothing is written to a student's folder");
}

#[test]
fn each_student_gets_a_row_and_a_page_in_which_their_text_stays_text() {
    let folder = folder_of(&[
        ("class/=bold <b>/MyAI.py", &my_ai("return Agent.Action.FORWARD")),
        ("class/rude/MyAI.py", "raise Exception('<script>')"),
        ("world.txt", "W..S\n....\nY.H."),
    ]);
    let flags = [
        "arena",
        "--course=uci",
        "--timeout=60",
        "--site=https://example.org/w/",
        "--submissions",
        &folder.at("class"),
        "--worlds",
        &folder.at("world.txt"),
        "--out",
        &folder.at("out"),
    ];
    let output = run(&flags, b"");
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success()
            && table.contains("=bold <b>  -1002.00")
            && table.contains("not run"),
        "{table}"
    );
    assert_eq!(
        folder.read("out/marks.csv"),
        "student,mean,deviation,games,wins,deaths,stopped,forfeits,costliest_habit,file,note,problem,v\n\
         '=bold <b>,-1002.000,0.000,1,0,1,0,0,a gamble while there was a safe way on,MyAI.py,,,1\n\
         rude,,,,,,,,,MyAI.py,,\"it cannot be loaded: Exception: <script> (MyAI.py, line 1)\",1\n"
    );
    let (bold, rude) = (folder.read("out/=bold <b>.html"), folder.read("out/rude.html"));
    assert!(
        bold.contains("<h1>=bold &lt;b&gt;</h1>")
            && bold.contains("href=\"https://example.org/w/#cave=w1")
    );
    assert!(bold.contains("&amp;moves=ee&amp;step=1\">world.txt, move 2</a>"), "{bold}");
    assert!(
        rude.contains("&lt;script&gt;") && !rude.contains("<script") && !rude.contains("bold <")
    );
}

#[test]
fn chances_repeat_and_a_run_in_which_nothing_starts_leaves_old_marks_alone() {
    let script = "import json, random, sys\nfor line in sys.stdin:\n if 'turn' in line: print(json.dumps({'action': random.choice(['go north', 'go east', 'climb'])}))";
    let folder = folder_of(&[
        ("class/a/mine.py", script),
        ("class/b/MyAI.py", &my_ai("import random; return random.choice(list(Agent.Action))")),
        ("broken/a/MyAI.py", "("),
    ]);
    let grade = |class: &str| {
        let flags = [
            "arena",
            "--course=uci",
            "--games=30",
            "--timeout=60",
            "--submissions",
            &folder.at(class),
            "--out",
            &folder.at("out"),
        ];
        (run(&flags, b"").status.success(), folder.read("out/marks.csv"))
    };
    let (_, marks) = grade("class");
    assert_eq!([grade("class"), grade("broken")], [(true, marks.clone()), (false, marks)]);
}
