//! Which of a student's files is marked.

use serde_json::json;

use super::{TWO_GAMES, grade, marks, my_ai, scoring_minus, student};
use crate::{answering, arena, folder_of};

/// What UCI's does, under a student's own heading, spacing and line endings.
const STARTER: &str = "# Ann's agent\r\nfrom Agent import Agent\r\nclass MyAI(Agent):\r\n\tdef __init__(self): pass\r\n\
    \tdef getAction(self, stench, breeze, glitter, bump, scream):\r\n\t\treturn Agent.Action.CLIMB # To do.\r\n";

#[test]
fn the_students_own_work_is_found_among_the_courses_shells() {
    let java = "\u{feff}package my.agent;\r\npublic class MyAI extends Agent { public Action getAction(boolean s, boolean b, boolean g, boolean u, boolean c) { return Brain.act(); } }";
    let class = folder_of(&[
        ("ann/x/Second_Shell/src/MyAI.py", STARTER),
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
        ("di/MyAI.py", STARTER),
        ("ed/MyAI_old.py", &my_ai("return None # It is the larger of the two.")),
        ("ed/MyAI.py", &scoring_minus(1)),
        ("hal/MyAI.py", STARTER),
        ("hal/hal_final.py", &scoring_minus(1)),
        ("Jo Backup/copy/MyAI.py", &scoring_minus(1)),
        ("Jo Backup/the same/MyAI.py", &scoring_minus(1).replace('\n', "\r\n")),
    ]);
    let result =
        arena(&["--submissions", &class.at(""), "--course=uci", "--games=2", "--grace=60"]);
    for (name, file, note) in [
        ("ann", "x/Python_Shell/src/MyAI.py", json!("this was run, and not x/tool.py")),
        ("fi", "src/ai/MyAI.java", json!(null)),
        ("gus", "a.py", json!(null)),
        ("bo", "MyAI.java", json!(null)),
        ("cy", "run/command.txt", json!(null)),
        ("di", "MyAI.py", json!("it is the starter, unchanged")),
        ("ed", "MyAI.py", json!("this was run, and not MyAI_old.py")),
        ("hal", "hal_final.py", json!(null)),
        ("Jo Backup", "copy/MyAI.py", json!(null)),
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
    assert_eq!(written.count(), 20, "nothing is written to a student's folder");
}

#[test]
fn of_two_agents_neither_is_marked_until_the_teacher_chooses() {
    let with_helper = my_ai("import brain; return Agent.Action(brain.ACTION)");
    let functions = "import AgentTools\ndef PyAgent_Process(*percepts): return 5\n".to_owned()
        + &["Constructor", "Initialize", "GameOver", "Destructor"]
            .map(|name| format!("def PyAgent_{name}(*score): pass\n"))
            .concat();
    let class = "class Agent:\n def Initialize(self): self.plan = [1, 5]\n def Process(self, percept): return self.plan.pop(0)";
    let folder = folder_of(&[
        ("class/ada/draft/MyAI.py", &(scoring_minus(2) + &"# It is the longer one.\n".repeat(99))),
        ("class/ada/final/MyAI.py", &scoring_minus(3)),
        ("class/ben/draft/MyAI.py", &with_helper),
        ("class/ben/draft/brain.py", "ACTION = 1"),
        ("class/ben/final/MyAI.py", &with_helper),
        ("class/ben/final/brain.py", "ACTION = 6"),
        ("class/cy/PyAgent.py", &functions),
        ("class/cy/Agent.py", class),
        ("class/cy/AgentTools.py", ""),
        ("others/di/draft/MyAI.py", &scoring_minus(2)),
        ("others/di/final/MyAI_final.py", &scoring_minus(3)),
        ("others/ed/MyAI.py", &scoring_minus(4)),
        ("others/ed/final.zip", "cut short"),
    ]);
    let table = grade(&folder, "class", TWO_GAMES).table;
    assert_eq!(marks(&folder, "student mean"), ["ada|", "ben|", "cy|"]);
    assert!(
        table.contains(
            r#"draft/MyAI.py and final/MyAI.py; say which to mark with --choose "ada=FILE""#
        ),
        "{table}"
    );

    let choose = |choices: &[&str]| grade(&folder, "class", &[TWO_GAMES, choices].concat());
    choose(&["--choose=final", "--choose=cy=Agent.py"]);
    let chosen = ["ada|-3.000|final/MyAI.py", "ben|-1.000|final/MyAI.py", "cy|-2.000|Agent.py"];
    assert_eq!(marks(&folder, "student mean file"), chosen);
    choose(&["--choose=final", "--choose", r"ada=draft\MyAI.py", "--choose=PyAgent.py"]);
    assert_eq!(marks(&folder, "mean"), ["-2.000", "-1.000", "-1.000"]);
    assert!(choose(&["--choose=eve=final"]).errors.contains("names nobody in this class"));
    assert!(choose(&["--choose=ada=last"]).table.contains("is none of its agents"));

    grade(&folder, "others", TWO_GAMES);
    assert_eq!(marks(&folder, "student mean")[3..], ["di|", "ed|"]);
    grade(&folder, "others", &[TWO_GAMES, &["--choose=MyAI.py"]].concat());
    assert_eq!(marks(&folder, "mean")[3..], ["-2.000", "-4.000"]);
}

#[test]
fn those_who_play_alike_are_pointed_out_across_runs_but_starters_are_not() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &scoring_minus(2)),
        ("class/ben/MyAI.py", &scoring_minus(3)),
        ("class/cy/MyAI.py", STARTER),
        ("class/di/MyAI.py", STARTER),
        ("late/eve/MyAI.py", &scoring_minus(2).replace("self.n", "self.m").replace("'n'", "'m'")),
    ]);
    assert!(!grade(&folder, "class", TWO_GAMES).table.contains("Identical"));
    assert!(
        grade(&folder, "late", TWO_GAMES)
            .table
            .contains("Identical moves in every game: ada, eve.\n")
    );
    assert_eq!(
        marks(&folder, "student same_moves_as"),
        ["ada|eve", "ben|", "cy|", "di|", "eve|ada"]
    );
    assert!(!folder.read("out/eve.html").contains("ada"));
}

#[test]
fn both_of_our_own_starters_are_passed_over() {
    let (example, workshop) = (
        include_str!("../../../examples/starter.py"),
        include_str!("../../../workshop/starter.py"),
    );
    let folder = folder_of(&[
        ("class/ada/starter.py", example),
        ("class/ada/agent.py", workshop),
        ("class/ada/mine.py", &format!("import os\n{workshop}")),
        ("class/ben/mine.py", example),
    ]);
    grade(&folder, "class", &["--games=2"]);
    assert_eq!(marks(&folder, "file note"), ["mine.py|", "mine.py|it is the starter, unchanged"]);
}
