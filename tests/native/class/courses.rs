//! A class's submissions, each in its real language, under its course's marking.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{my_ai, my_cpp, student};
use crate::{Folder, answering, arena, complaint, example, folder_of, run};

const CLASS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/class");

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

/// The total is what UCI's engines, in Python, Java and C++, gave this agent on these worlds.
#[test]
fn every_kind_of_submission_plays_the_same_games_for_ucis_marks() {
    let worlds = dealt("uci", "4-7");
    let class = games(&["--course", "uci", "--submissions", CLASS, "--worlds", &worlds.at("")]);
    assert_eq!(class.len(), 8);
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

/// The total is what Holder's simulator gave these agents on these worlds, with `-tries 3`.
#[test]
fn holders_agents_are_told_each_score_and_keep_their_memory_through_a_worlds_tries() {
    let (worlds, class) = (dealt("holder", "3-7"), folder_of(&[]));
    for name in ["holder-class", "holder-cpp", "holder-functions"] {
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
    assert_eq!(games.values().map(|games| total(games)).collect::<Vec<_>>(), [-89306; 3]);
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
    assert_eq!(score(win, "--course prolog"), 1000.0 - 8.0);
    assert_eq!(score("forward forward", "--course prolog"), -10002.0);
    assert_eq!(score("shoot", "--course prolog"), -64.0);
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
    let refusal = complaint(&["arena", "--agent=optimal", "--course=uci", "--games=1"], "");
    assert!(refusal.contains("cannot play with percepts only"));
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
        ("cpp/MyAI.cpp", "// A heading.\nreturn FORWARD;"),
        ("python 2/MyAI.py", &my_ai("print 'hello'")),
        ("late python 2/MyAI.py", &my_ai("return Agent.Action(len(xrange(6)) if breeze else 6)")),
        ("script/a.py", "import json, sys\nprint(json.dumps({'action': sys.stdin.width}))"),
        ("always/MyAI.py", &my_ai("1 / 0")),
        ("packed/work.tar.gz", ""),
        ("aborts/MyAI.cpp", &my_cpp("return std::vector<Action>(1, CLIMB).at(breeze);")),
        ("zipped/work.zip", ""),
        ("empty/notes.txt", ""),
        ("loose.py", ""),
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
        ("cpp", "it does not compile: MyAI.cpp:2:1: error"),
        ("python 2", "written in Python 2"),
        ("late python 2", "written in Python 2"),
        ("script", "it got through no game"),
        ("always", "it got through no game: it crashed: ZeroDivisionError"),
        ("reads", "it waits for the keyboard"),
        ("packed", "work.tar.gz needs unpacking"),
        ("zipped", "work.zip cannot be opened"),
        ("empty", "no agent was found"),
        ("loose.py", "a folder or a zip of its own"),
        ("prolog syntax", "syntax error (a.pl, line 4)"),
    ] {
        let said = student(&result, name)["cause"].as_str().expect(name);
        assert!(said.contains(cause), "{name}: {said}");
    }
    for (name, games, cause) in [
        ("raises", 1, "KeyError: True (MyAI.py, line 4)"),
        ("aborts", 1, "uncaught exception: vector"),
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
        &[
            "arena",
            "--submissions",
            &hangs.at(""),
            "--course=uci",
            "--games=1000",
            "--timeout=0.05",
            "--grace=60",
        ],
        b"",
    );
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("in each of its first 5 worlds it stalled")
    );
    assert_eq!(
        arena(&[
            "--submissions",
            &slow.at(""),
            "--course=uci",
            "--games=1",
            "--timeout",
            "2",
            "--grace=60"
        ])["mean"],
        -50.0
    );
}

#[test]
fn a_crash_after_the_score_is_settled_costs_no_later_game() {
    let agent = "#include <cstdlib>\n#include \"Agent.h\"\nAgent::Agent() {}\nAgent::~Agent() { abort(); }\n\
                 void Agent::Initialize() {}\nAction Agent::Process(Percept&) { return CLIMB; }\nvoid Agent::GameOver(int) {}";
    let class = folder_of(&[("a/Agent.cc", agent)]);
    assert_eq!(
        arena(&["--course=holder", "--submissions", &class.at(""), "--games=4"])["mean"],
        -1.0
    );
}
