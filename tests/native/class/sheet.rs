//! `marks.csv` through several runs.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::{TWO_GAMES, grade, marks, my_ai, scoring_minus};
use crate::folder_of;

const VERSION_1: &str = include_str!("../../data/e9d3b17/marks.csv");
const VERSION_2: &str = include_str!("../../data/marks-v2.csv");

#[test]
fn a_late_student_is_merged_in_and_no_mark_gives_way_to_a_blank() {
    let folder = folder_of(&[
        ("class/ada_7_1_MyAI.py", &scoring_minus(1)),
        ("class/ben_8_2_MyAI.py", &scoring_minus(2)),
        ("class/cy_9_3_MyAI.py", "("),
        ("late/ada/MyAI.py", "("),
        ("late/zed_8_6_MyAI.py", &scoring_minus(6)),
        ("late/ben/MyAI.py", &scoring_minus(5)),
        ("late/cy_LATE_9_4_MyAI-1.py", &scoring_minus(3)),
        ("late/ada_LATE_10_5_MyAI.py", &scoring_minus(4)),
    ]);
    grade(&folder, "class", TWO_GAMES);
    let page = folder.read("out/ada.html");
    let table = grade(&folder, "late", &[TWO_GAMES, &["--threads=1"]].concat()).table;
    assert_eq!(
        marks(&folder, "student id late mean problem page"),
        [
            "ada|10|true|-4.000||ada 10.html",
            "ada|7|false|-1.000||ada.html",
            "ben|8|false|-5.000||ben.html",
            "cy|9|true|-3.000||cy.html",
            "zed|8|false|-6.000||zed.html"
        ]
    );
    assert!(table.contains("ben: this replaces the earlier mark of -2.00."), "{table}");
    assert!(
        table.contains("(the sheet’s mark is kept)") && folder.read("out/ada.html") == page,
        "{table}"
    );
}

#[test]
fn marking_a_download_again_does_not_undo_the_work_that_came_after_it() {
    let folder = folder_of(&[
        ("class/ada_7_1_MyAI.py", &scoring_minus(1)),
        ("class/ben_8_2_MyAI.py", &scoring_minus(2)),
        ("class/cy_9/one/MyAI.py", &scoring_minus(3)),
        ("class/cy_9/two/MyAI.py", &scoring_minus(4)),
        ("late/ada/MyAI.py", &scoring_minus(5)),
        ("late/ben_LATE_8_3_MyAI.py", "("),
        ("late/Di Vole/MyAI.py", &scoring_minus(6)),
    ]);
    assert!(
        !grade(&folder, "class", &[TWO_GAMES, &["--choose=one"]].concat()).table.contains("New")
    );
    assert!(grade(&folder, "late", TWO_GAMES).table.contains("New to the sheet: Di Vole."));
    let page = folder.read("out/ada.html");
    let again = grade(&folder, "class", &[TWO_GAMES, &["--choose=two"]].concat());
    assert!(again.is_success && again.table.contains("later work has come in"), "{}", again.table);
    assert_eq!(
        marks(&folder, "student mean"),
        ["Di Vole|-6.000", "ada|-5.000", "ben|-2.000", "cy_9|-4.000"]
    );
    assert_eq!(folder.read("out/ada.html"), page);
    assert!(marks(&folder, "note")[2].starts_with("later work has no mark: it cannot be loaded"));

    let sheet = folder.read("out/marks.csv").replace(&marks(&folder, "hand_ins")[1], "");
    fs::write(folder.at("out/marks.csv"), sheet).unwrap();
    grade(&folder, "class", TWO_GAMES);
    assert_eq!(marks(&folder, "mean")[1], "-1.000");
}

#[test]
fn namesakes_are_told_apart_where_one_is_said_to_play_like_another() {
    let folder = folder_of(&[
        ("class/ada_7_1_MyAI.py", &scoring_minus(1)),
        ("class/ada_8_2_MyAI.py", &scoring_minus(2)),
        ("class/ben_9_3_MyAI.py", &scoring_minus(2)),
    ]);
    assert!(grade(&folder, "class", TWO_GAMES).table.contains("every game: ada (8), ben."));
    assert_eq!(marks(&folder, "same_moves_as"), ["", "ben", "ada (8)"]);
}

#[test]
fn marks_on_other_terms_are_refused_and_the_sheet_is_left_whole() {
    let folder = folder_of(&[("class/ada/MyAI.py", &scoring_minus(1))]);
    grade(&folder, "class", TWO_GAMES);
    let assert_refused = |flags: &[&str], cause: &str| {
        let before = fs::read(folder.at("out/marks.csv")).unwrap();
        let graded = grade(&folder, "class", flags);
        assert!(
            !graded.is_success && graded.errors.contains(cause),
            "{flags:?}: {}",
            graded.errors
        );
        assert_eq!(fs::read(folder.at("out/marks.csv")).unwrap(), before);
    };
    for other in ["--seed=1", "--size=5", "--shot-cost=10", "--tries=2", "--warm-up=1"] {
        assert_refused(&[&TWO_GAMES[..2], &[other]].concat(), "other worlds, rules, tries or seed");
    }
    assert_refused(
        &["--course=holder", "--games=2"],
        "(2 games; textbook with percepts only (uci)",
    );
    assert_refused(
        &[TWO_GAMES, &["--csv", &folder.at("out/marks.csv")]].concat(),
        "write over the sheet",
    );
    assert_refused(&["--rules=textbook", "--games=2"], "other worlds");
    for (sheet, cause) in [
        (VERSION_1.as_bytes(), "an earlier version"),
        (b"student,mean,v\nada,1,3", "a later version"),
        (b"name,grade\nada,A", "no sheet of marks"),
        (b"student,mean,v\nJos\xe9,,2", "not in UTF-8"),
    ] {
        fs::write(folder.at("out/marks.csv"), sheet).unwrap();
        assert_refused(TWO_GAMES, cause);
    }
}

#[test]
fn a_stored_sheet_is_added_to_with_what_a_teacher_and_a_spreadsheet_made_of_it() {
    let folder =
        folder_of(&[("class/di/MyAI.py", &scoring_minus(4)), ("out/marks.csv", VERSION_2)]);
    assert!(grade(&folder, "class", &TWO_GAMES[..2]).is_success);
    assert!(folder.read("out/marks.csv").starts_with(VERSION_2));
    assert_eq!(marks(&folder, "student mean"), ["ada|-1.000", "ben|-2.000", "cy|", "di|-4.000"]);

    let mut saved = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rows = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(VERSION_2.as_bytes())
        .into_records();
    for (row, remark) in rows.zip(["Remark", "très bien", "", "see me"]) {
        let cells: Vec<String> =
            row.unwrap().iter().map(|cell| cell.replace(".000", ",0")).collect();
        saved.write_record([remark.to_owned()].iter().chain(&cells)).unwrap();
    }
    fs::write(folder.at("out/marks.csv"), saved.into_inner().unwrap()).unwrap();
    assert!(grade(&folder, "class", TWO_GAMES).table.contains("with 3 marks"));
    let sheet = folder.read("out/marks.csv");
    for kept in
        ["\u{feff}Remark;student;", "\ntrès bien;ada;-1,0;", "\nsee me;cy;", "\n;di;-4.000;"]
    {
        assert!(sheet.contains(kept), "{kept} in {sheet}");
    }
}

#[test]
fn a_page_that_cannot_be_written_costs_only_itself() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &scoring_minus(1)),
        ("class/ben/MyAI.py", &scoring_minus(2)),
        ("out/ada.html/in the way", ""),
    ]);
    let graded = grade(&folder, "class", TWO_GAMES);
    assert!(
        !graded.is_success && graded.errors.contains("ada.html") && graded.table.contains("-2.00")
    );
    assert_eq!(marks(&folder, "mean"), ["-1.000", "-2.000"]);
    assert!(folder.read("out/ben.html").contains("−2.00"));
}

#[test]
fn an_interrupted_run_keeps_those_who_finished_and_shuts_out_a_second_run() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &scoring_minus(1)),
        ("class/ben/MyAI.py", &my_ai("import time; time.sleep(999)")),
    ]);
    let mut arena = Command::new(env!("CARGO_BIN_EXE_wumpus"));
    arena.args([
        "arena",
        "--timeout=999",
        "--submissions",
        &folder.at("class"),
        "--out",
        &folder.at("out"),
    ]);
    let mut arena = arena.args(TWO_GAMES).stderr(Stdio::piped()).spawn().unwrap();
    while !fs::exists(folder.at("out/ada.html")).unwrap() {
        assert!(arena.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    let second = grade(&folder, "class", &["--course=uci", "--games=3"]);
    Command::new("sh").args(["-c", &format!("kill -INT {}", arena.id())]).status().unwrap();
    let output = arena.wait_with_output().unwrap();
    assert!(second.errors.contains("another run is writing"), "{}", second.errors);
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("the marks so far")
    );
    assert_eq!(marks(&folder, "student mean"), ["ada|-1.000"]);
}
