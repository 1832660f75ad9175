//! What a submission can reach. Each try is also made unconfined, to show that it could succeed.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixListener;
use std::process::Command;

use super::{TWO_GAMES, grade, marks, my_ai, my_cpp, scoring_minus};
use crate::folder_of;

/// Scores −2 if `deed` succeeds, and −1 if not.
fn trying(deed: &str) -> String {
    let heading = format!(
        "import os, socket, subprocess, sys\ntry:\n {deed}\n plan = [1, 6]\nexcept Exception:\n plan = [6]\n"
    );
    heading
        + &my_ai(
            "self.plan = getattr(self, 'plan', list(plan)); return Agent.Action(self.plan.pop(0))",
        )
}

#[test]
fn a_submission_has_its_own_files_and_nothing_else() {
    let folder = folder_of(&[
        ("worlds/a", "W.S\nY.."),
        ("class/ada/MyAI.py", &scoring_minus(1)),
        ("notes", ""),
    ]);
    let (server, listener) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _local = UnixListener::bind(folder.at("socket")).unwrap();
    let [tcp, udp] =
        [server.local_addr(), listener.local_addr()].map(|address| address.unwrap().port());
    let at = |name: &str| format!("{:?}", folder.at(name));
    let deeds = [
        format!("open({}).read()", at("worlds/a")),
        format!("os.listdir({})", at("worlds")),
        format!("subprocess.run(['cat', {}], check=True)", at("worlds/a")),
        format!("sys.path.append({}); import ada.MyAI", at("class")),
        "open('../../student0/MyAI.py').read()".into(),
        format!("os.listdir({})", at("out")),
        format!("open({}).read()", at("notes")),
        format!("open({}, 'w')", at("written")),
        format!("os.truncate({}, 0)", at("notes")),
        format!("socket.create_connection(('127.0.0.1', {tcp}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp}))"),
        format!("socket.socket(socket.AF_UNIX).connect({})", at("socket")),
    ];
    for (number, deed) in deeds.iter().enumerate() {
        std::fs::create_dir(folder.at(&format!("class/try{number:02}"))).unwrap();
        std::fs::write(folder.at(&format!("class/try{number:02}/MyAI.py")), trying(deed)).unwrap();
    }
    for (flag, mean) in [("--unconfined", "-2.000"), ("--seed=0", "-1.000")] {
        let graded =
            grade(&folder, "class", &["--course=uci", "--worlds", &folder.at("worlds"), flag]);
        assert_eq!(graded.table.contains("were not confined"), flag == "--unconfined");
        assert_eq!(marks(&folder, "mean").len(), 1 + deeds.len());
        for (deed, found) in deeds.iter().zip(&marks(&folder, "mean")[1..]) {
            assert_eq!(found, mean, "{deed} with {flag}");
        }
    }
}

#[test]
fn neither_a_link_nor_a_compiler_nor_the_environment_lets_anything_in() {
    let folder = folder_of(&[
        ("bin/worlds/a", "W.S\nY.."),
        ("bin/tool", "a program"),
        ("secret.h", "CLIMB"),
        (
            "class/beside/MyAI.py",
            &trying("open(os.environ['PATH'].split(':')[-1] + '/tool').read()"),
        ),
        ("class/environment/MyAI.py", &trying("os.environ['TOKEN']")),
        ("class/link/MyAI.py", &trying("open('world').read()")),
        ("class/own/data/table", "its own"),
        (
            "class/own/src/MyAI.py",
            &trying(
                "import tempfile; tempfile.mkstemp(); open('log', 'x').write(open('../data/table').read())",
            ),
        ),
        (
            "class/path/MyAI.py",
            &trying("open(os.environ['PATH'].split(':')[-1] + '/worlds/a').read()"),
        ),
    ]);
    symlink(folder.at("bin/worlds/a"), folder.at("class/link/world")).unwrap();
    std::fs::create_dir(folder.at("class/reader")).unwrap();
    let including = my_cpp(&format!("return\n#include {:?}\n;", folder.at("secret.h")));
    std::fs::write(folder.at("class/reader/MyAI.cpp"), including).unwrap();
    let mut arena = Command::new(env!("CARGO_BIN_EXE_wumpus"));
    arena
        .env("TOKEN", "secret")
        .env("PATH", format!("{}:{}", std::env::var("PATH").unwrap(), folder.at("bin")));
    arena.args(["arena", "--course=uci", "--grace=60", "--submissions", &folder.at("class")]);
    assert!(
        arena
            .args(["--worlds", &folder.at("bin/worlds"), "--out", &folder.at("out")])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(
        marks(&folder, "student mean note"),
        [
            "beside|-2.000|",
            "environment|-1.000|",
            "link|-1.000|",
            "own|-2.000|",
            "path|-1.000|",
            "reader||"
        ]
    );
    assert!(marks(&folder, "problem")[5].contains("secret.h"));
    assert!(!std::fs::exists(folder.at("class/own/src/log")).unwrap());
}

#[test]
fn passing_a_limit_or_being_refused_is_named_and_is_no_bad_score() {
    let folder = folder_of(&[
        (
            "class/a/MyAI.py",
            &my_ai("log = open('log', 'w')\n        while True: log.write('x' * 999)"),
        ),
        (
            "class/b/MyAI.py",
            &my_ai("for n in range(10**9): open(f'log{n}', 'w').write('x' * 99999)"),
        ),
        ("class/c/command.txt", "yes >log"),
        ("class/d/MyAI.py", &my_ai("open('/debug.log', 'w')")),
        ("class/e/MyAI.py", &my_ai("from a.MyAI import MyAI")),
    ]);
    grade(&folder, "class", &[TWO_GAMES, &["--max-output=2"]].concat());
    let causes = [
        "--max-output",
        "more than 2 MB",
        "more than 2 MB",
        "outside its own folder",
        "a module that was not handed in",
    ];
    assert_eq!(marks(&folder, "mean"), [""; 5]);
    for (problem, cause) in marks(&folder, "problem").iter().zip(causes) {
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_limited() {
    let folder = folder_of(&[(
        "class/a/MyAI.py",
        &my_ai("bytearray(300 << 20); return Agent.Action.CLIMB"),
    )]);
    for (limit, mean) in [("--max-memory=200", ""), ("--max-memory=400", "-1.000")] {
        grade(&folder, "class", &[TWO_GAMES, &[limit]].concat());
        assert_eq!(marks(&folder, "mean"), [mean]);
        assert_eq!(marks(&folder, "problem")[0].contains("--max-memory"), mean.is_empty());
    }
}

#[test]
fn games_that_are_played_again_find_no_notes_from_the_first_time() {
    // Its answer too many has the games begun again.
    let script = r#"[ -e seen ] && turn='{"action":"turn left"}'; : >seen
        while read -r line; do case "$line" in *'"turn"'*) echo "${turn:-{\"action\":\"climb\"\}}"; turn=;; esac; done
        echo '{"action":"climb"}'"#;
    let folder = folder_of(&[("class/a/command.txt", "sh agent"), ("class/a/agent", script)]);
    assert!(
        grade(&folder, "class", &["--course=uci", "--games=1"]).errors.contains("played again")
    );
    assert_eq!(marks(&folder, "mean"), ["-1.000"]);
}
