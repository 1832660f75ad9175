//! What must never turn into a mark, and marks that must not change by chance.

use std::os::unix::fs::PermissionsExt;

use super::{TWO_GAMES, grade, marks, my_ai, my_cpp, scoring_minus};
use crate::{Folder, answering, arena, folder_of};

fn program(folder: &Folder, name: &str, script: &str) -> String {
    std::fs::write(folder.at(name), format!("#!/bin/sh\n{script}\n")).unwrap();
    std::fs::set_permissions(folder.at(name), PermissionsExt::from_mode(0o755)).unwrap();
    format!("--python={}", folder.at(name))
}

#[test]
fn a_workshop_agent_is_marked_in_the_game_that_it_was_written_for() {
    let starter = include_str!("../../../workshop/starter.py");
    let folder =
        folder_of(&[("class/ada/agent.py", starter), ("class/ben/MyAI.py", &scoring_minus(1))]);
    let alone = arena(&[
        "--agent-cmd",
        &format!("python3 {}", folder.at("class/ada/agent.py")),
        "--games=1000",
    ]);
    let graded = grade(&folder, "class", &["--games=1000", "--seed=0"]);
    assert_eq!(
        marks(&folder, "mean"),
        [format!("{:.3}", alone["mean"].as_f64().unwrap()), String::new()]
    );
    assert!(marks(&folder, "problem")[1].contains("add --course"));
    for named in [graded.table, folder.read("out/marks.csv"), folder.read("out/ada.html")] {
        assert!(named.contains("lassic: the gold earns 1000, a death costs 1000"), "{named}");
    }
}

#[test]
fn a_class_plays_caves_that_no_student_can_know_and_late_work_meets_the_same() {
    let files = [
        ("class/ada/MyAI.py", &scoring_minus(2)[..]),
        (
            "spy/ben/MyAI.py",
            &my_ai("import sys; assert int(sys.orig_argv[-1]) < 2**32; return Agent.Action(6)"),
        ),
    ];
    let (first, second) = (folder_of(&files), folder_of(&files));
    let caves = |folder: &Folder, class: &str| {
        let flags = ["--course=uci", "--games=20", "--csv", &folder.at("games.csv")];
        assert!(grade(folder, class, &flags).is_success);
        let games = folder.read("games.csv");
        games.lines().map(|row| row.split(',').nth(3).unwrap().to_owned()).collect::<Vec<_>>()
    };
    let dealt = caves(&first, "class");
    assert_ne!(dealt, caves(&second, "class"));
    assert_eq!(dealt, caves(&first, "spy"));
    assert_eq!(marks(&first, "mean")[1], "-1.000");

    let seed = marks(&first, "dealt_from")[0].replace("seed ", "");
    assert!(!first.read("out/ada.html").contains(&seed));
    let flags = ["--course=uci", "--games=20", "--seed", &seed];
    assert!(grade(&first, "class", &flags).is_success);
}

#[test]
fn a_python_that_does_not_work_gives_nobody_a_mark_and_fails_the_run() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &scoring_minus(1)),
        ("class/ben/agent.py", include_str!("../../../workshop/starter.py")),
        ("class/cy/command.txt", &answering(r#"echo '{"action":"climb"}'"#)),
    ]);
    for (python, cause) in [
        (program(&folder, "stub", "exit 0"), "stub gave no answer"),
        (program(&folder, "old", "echo 2.7"), "old is Python 2.7"),
        (program(&folder, "broken", "echo 3.12; echo $0"), "it cannot be loaded"),
        (format!("--python={}", folder.at("missing")), "cannot start"),
    ] {
        let graded = grade(&folder, "class", &[TWO_GAMES, &[&python]].concat());
        let errors = &graded.errors;
        assert!(
            !graded.is_success && errors.contains("cannot run Python") && errors.contains(cause),
            "{errors}"
        );
        assert_eq!(marks(&folder, "mean page"), ["|", "|", "-1.000|cy.html"]);
    }
    let python = program(&folder, "sound", r#"exec python3 "$@""#);
    assert!(grade(&folder, "class", &[TWO_GAMES, &[&python]].concat()).is_success);
    assert_eq!(marks(&folder, "mean problem")[0], "-1.000|");
}

#[test]
fn a_full_disk_is_no_death() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &my_ai("import os; raise OSError(28, os.strerror(28))")),
        ("class/ben/MyAI.py", &scoring_minus(1)),
    ]);
    let graded = grade(&folder, "class", TWO_GAMES);
    assert!(
        !graded.is_success && graded.errors.contains("ada: the disk is full"),
        "{}",
        graded.errors
    );
    assert_eq!(marks(&folder, "mean"), ["", "-1.000"]);
}

#[test]
fn a_world_that_cannot_be_read_stops_the_marking() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &scoring_minus(1)),
        ("worlds/a", "W.S\nY.."),
        ("worlds/b", "W.?\nY.."),
    ]);
    let graded = grade(&folder, "class", &["--course=uci", "--worlds", &folder.at("worlds")]);
    assert!(
        !graded.is_success
            && graded.errors.contains("worlds/b")
            && graded.errors.contains("nobody is graded")
    );
    assert!(!std::fs::exists(folder.at("out")).unwrap());
}

#[test]
fn chances_repeat_however_they_are_seeded_and_what_still_varies_is_flagged() {
    let choosing = |chance: &str| {
        my_ai(&format!("import os, random, time; {chance}.choice(list(Agent.Action))"))
    };
    let script = "import json, random, sys\nrandom.seed()\nfor line in sys.stdin:\n if 'turn' in line: print(json.dumps({'action': random.choice(['go north', 'go east', 'climb'])}))";
    let folder = folder_of(&[
        ("class/a/mine.py", script),
        ("class/b/MyAI.py", &choosing("return random")),
        ("class/c/MyAI.py", &choosing("random.seed(); return random")),
        ("class/d/MyAI.py", &choosing("return random.Random()")),
        ("class/e/MyAI.py", &choosing("return random.Random(os.urandom(8))")),
        // This is where NumPy gets its seeds.
        (
            "class/f/MyAI.py",
            &choosing("import secrets; return random.Random(secrets.randbits(128))"),
        ),
        ("class/g/MyAI.cpp", &my_cpp("return Action(rand() % 6);")),
        ("varies/h/MyAI.py", &choosing("return random.Random(time.time_ns())")),
        (
            "varies/i/MyAI.cpp",
            &my_cpp("static int once = (srand(time(0)), 0); return Action((once + rand()) % 6);"),
        ),
    ]);
    let sheet = |class: &str| {
        assert!(grade(&folder, class, &["--course=uci", "--games=30", "--seed=0"]).is_success);
        marks(&folder, "moves note")
    };
    let first = sheet("class");
    assert!(
        first.len() == 7 && first.iter().all(|row| row.starts_with('x') && row.ends_with('|')),
        "{first:?}"
    );
    assert_eq!(sheet("class"), first);
    for row in &sheet("varies")[7..] {
        assert!(row.contains("it does not repeat its moves"), "{row}");
    }
}
