//! A class as each site hands it over.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::{TWO_GAMES, grade, marks, my_ai, scoring_minus};
use crate::{Folder, folder_of};

type Files<'a> = [(&'a str, Vec<u8>)];

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn agent(actions: usize) -> Vec<u8> {
    scoring_minus(actions).into()
}

/// With these files both in `download` and in `download.zip`.
fn downloaded(files: &Files) -> Folder {
    let folder = folder_of(&[]);
    std::fs::write(folder.at("download.zip"), zipped(files)).unwrap();
    zip::ZipArchive::new(Cursor::new(zipped(files)))
        .unwrap()
        .extract(folder.at("download"))
        .unwrap();
    folder
}

fn assert_marks(files: &Files, expected: &[&str]) {
    let folder = downloaded(files);
    for form in ["download", "download.zip"] {
        let errors = grade(&folder, form, TWO_GAMES).errors;
        assert_eq!(marks(&folder, "student id late mean"), expected, "{form}: {errors}");
        std::fs::remove_dir_all(folder.at("out")).unwrap();
    }
}

#[test]
fn canvas_gives_each_students_files_in_one_heap() {
    assert_marks(
        &[
            (
                "doejo_101_2001_MyAI-1.py",
                my_ai("import my_brain; return Agent.Action(my_brain.ACTION)").into(),
            ),
            ("doejo_101_2002_my_brain-2.py", "ACTION = 6".into()),
            ("doejo_105_2003_MyAI.py", agent(5)),
            ("late_106_2007_MyAI.py", agent(6)),
            (
                "helped_107_2008_MyAI.py",
                my_ai("import brain; return Agent.Action(brain.ACTION)").into(),
            ),
            ("helped_107_2009_brain.py", "ACTION = 1".into()),
            ("helped_LATE_107_2010_brain-1.py", "ACTION = 6".into()),
            ("linker_103_link.html", Vec::new()),
            (
                "roeal_LATE_102_2004_hw_1_2.zip",
                zipped(&[("hw/code.zip", zipped(&[("src/MyAI.py", agent(2))]))]),
            ),
            ("twice_104_2005_MyAI.py", agent(3)),
            ("twice_104_2006_MyAI-1.py", agent(4)),
            ("__MACOSX/._doejo_101_2001_MyAI-1.py", Vec::new()),
        ],
        &[
            "doejo|101|false|-1.000",
            "doejo|105|false|-5.000",
            "helped|107|true|",
            "late|106|false|-6.000",
            "linker|103|false|",
            "roeal|102|true|-2.000",
            "twice|104|false|",
        ],
    );
}

#[test]
fn moodle_gives_a_folder_for_each_kind_of_answer() {
    assert_marks(
        &[
            ("Ada Öst_11_assignsubmission_file_/work.zip", zipped(&[("MyAI.py", agent(1))])),
            ("Ada Öst_11_assignsubmission_onlinetext_/onlinetext.html", Vec::new()),
            ("Ben_Ho_12_assignsubmission_file/MyAI.py", agent(2)),
            ("Cy_13_assignsubmission_file_MyAI.py", agent(3)),
            ("Di_14_assignsubmission_onlinetext/onlinetext.html", Vec::new()),
        ],
        &["Ada Öst|11||-1.000", "Ben_Ho|12||-2.000", "Cy|13||-3.000"],
    );
}

#[test]
fn gradescope_keeps_the_names_in_a_list() {
    let index = "---\nsubmission_1:\n  :submitters:\n  - :name: Zoë ../Ng\n    :sid: '007'\n    :email: z@example.org\n  \
                 :created_at: 2027-01-01 10:00:00.000000000 Z\n  :history:\n  - :submitters:\n    - :name: Old\n\
                 submission_2:\n  :submitters:\n  - :name: Ada\n    :sid: 12\n  - :name: Ben\n    :sid:\n    :email: b@example.org\n";
    assert_marks(
        &[
            ("assignment_9_export/submission_metadata.yml", index.into()),
            ("assignment_9_export/submission_1/MyAI.py", agent(1)),
            ("assignment_9_export/submission_2/src/MyAI.py", agent(2)),
        ],
        &["Ada & Ben|12 & b@example.org||-2.000", "Zoë ../Ng|007||-1.000"],
    );
}

#[test]
fn a_wrapper_is_not_a_student_and_a_students_parts_are_not_a_class() {
    let two = |one: &'static str, other: &'static str| [(one, agent(1)), (other, agent(2))];
    assert_marks(
        &two("hw-submissions/a/MyAI.py", "hw-submissions/b/MyAI.py"),
        &["a|||-1.000", "b|||-2.000"],
    );
    assert_marks(&two("hw/hw-a/MyAI.py", "hw/hw-b/MyAI.py"), &["hw-a|||-1.000", "hw-b|||-2.000"]);
    assert_marks(
        &[("x/y/ada/MyAI.py", agent(1)), ("x/y/ada/.git/HEAD", Vec::new())],
        &["ada|||-1.000"],
    );
    assert_marks(
        &[
            ("x/a/MyAI.py", agent(1)),
            ("x/b/MyAI.py", agent(1)),
            ("x/c.zip", zipped(&[("MyAI.py", agent(2))])),
        ],
        &["a|||-1.000", "b|||-1.000", "c|||-2.000"],
    );
    assert_marks(&[("all.zip", zipped(&[("ada_1_2_MyAI.py", agent(1))]))], &["ada|1|false|-1.000"]);
    assert_marks(
        &[("ada/src/MyAI.py", agent(1)), ("ada/doc/report.txt", Vec::new())],
        &["ada|||-1.000"],
    );

    assert_marks(&two("x/a/MyAI.py", "x/b/MyAI.py"), &["a|||-1.000", "b|||-2.000"]);
    assert_marks(&two("ada/draft/MyAI.py", "ada/v2/MyAI.py"), &["ada|||"]);
    assert_marks(
        &[("ada/MyAI.py", agent(1)), ("ada/world_4_4_a.txt", Vec::new())],
        &["ada|||-1.000"],
    );

    assert_marks(&two("ada/MyAI.py", "late/Zoe\u{308}/MyAI.py"), &["Zoë|||-2.000", "ada|||-1.000"]);
    let batches = [
        ("submissions.zip", zipped(&[("a_1_2_MyAI.py", agent(1))])),
        ("submissions (1).zip", zipped(&[("b_3_4_MyAI.py", agent(2))])),
    ];
    assert_marks(&batches, &["a|1|false|-1.000", "b|3|false|-2.000"]);
    let one = downloaded(&[("ada_1_2_hw.zip", zipped(&[("hw/MyAI.py", agent(1))]))]);
    grade(&one, "download/ada_1_2_hw.zip", TWO_GAMES);
    assert_eq!(marks(&one, "student mean"), ["ada|-1.000"]);

    let unsure = downloaded(&[("hw/ada/MyAI.py", agent(1)), ("hw/ben/essay.pdf", Vec::new())]);
    assert!(grade(&unsure, "download", TWO_GAMES).table.contains("may be the whole class"));
    assert_eq!(marks(&unsure, "student mean"), ["hw|"]);
    let one_students = downloaded(&[("src/MyAI.py", agent(1)), ("doc/essay.pdf", Vec::new())]);
    assert!(
        grade(&one_students, "download.zip", TWO_GAMES)
            .errors
            .contains("may be one student’s files")
    );
}

#[test]
fn a_zip_past_a_limit_costs_only_its_student_and_nothing_lands_outside() {
    let nested = (0..4).fold(agent(1), |inner, depth| {
        zipped(&[(if depth == 0 { "MyAI.py" } else { "a.zip" }, inner)])
    });
    let folder = downloaded(&[
        ("deep.zip", nested),
        ("large.zip", zipped(&[("MyAI.py", agent(1)), ("zeros", vec![0; 257 << 20])])),
        (
            "slip.zip",
            zipped(&[
                ("MyAI.py", agent(1)),
                ("../../student0/MyAI.py", agent(2)),
                ("../MyAI.py", agent(2)),
            ]),
        ),
    ]);
    grade(&folder, "download.zip", TWO_GAMES);
    assert_eq!(marks(&folder, "mean"), ["", "", "-1.000"]);
    let problems = marks(&folder, "problem");
    assert!(
        problems[0].contains("limit of 3 zips") && problems[1].contains("limit of 256 MB"),
        "{problems:?}"
    );

    std::fs::write(folder.at("cut.zip"), &zipped(&[("ada/MyAI.py", agent(1))])[..99]).unwrap();
    assert!(grade(&folder, "cut.zip", TWO_GAMES).errors.contains("neither a folder nor a zip"));
}
