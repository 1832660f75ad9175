//! `wumpus exercises`.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{Folder, complaint, folder_of, run};

const CLASS: &str = "First name,Last name,ID number\nAda,Vole,0042\nÉlo,Newt,43\n=<b>,Key,44\n";

/// The files that it writes, by their names.
fn written(folder: &Folder, roster: &str, out: &str, flags: &[&str]) -> BTreeMap<String, String> {
    let (roster, out) = (folder.at(roster), folder.at(out));
    let output = run(&[&["exercises", "--roster", &roster, "--out", &out], flags].concat(), b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let paths = std::fs::read_dir(out).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &std::path::Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    paths.map(|path| (name(&path), std::fs::read_to_string(path).unwrap())).collect()
}

fn questions(page: &str) -> &str {
    page.split_once("<section>").unwrap().1
}

#[test]
fn each_sheet_depends_on_its_student_and_the_seed_alone() {
    let larger = CLASS.replace("Ada,", "Bo,Toad,7\nAda,");
    let folder = folder_of(&[("class.csv", CLASS), ("larger.csv", &larger)]);
    let mut first = written(&folder, "class.csv", "a", &["--seed", "5"]);
    assert_eq!(written(&folder, "class.csv", "b", &["--seed", "5"]), first);
    let all = first.remove("print-all.html").unwrap();
    first.retain(|name, _| !name.starts_with("key."));
    assert!(
        first.values().all(|page| all.contains(questions(page).trim_end_matches("</body></html>")))
    );
    assert_eq!(first.values().map(|page| questions(page)).unique().count(), 3);
    let later = written(&folder, "larger.csv", "a", &["--seed", "5"]);
    let other = written(&folder, "class.csv", "c", &["--seed", "6"]);
    assert!(first.iter().all(|(name, page)| later[name] == *page && other[name] != *page));
    assert_eq!(later.len(), 7);
}

#[test]
fn without_a_seed_nobody_else_can_make_the_key_and_late_students_still_join() {
    let larger = format!("{CLASS}Bo,Toad,7\n");
    let folder = folder_of(&[("class.csv", CLASS), ("larger.csv", &larger)]);
    let first = written(&folder, "class.csv", "a", &[]);
    assert_ne!(written(&folder, "class.csv", "b", &[])["key.html"], first["key.html"]);
    let later = written(&folder, "larger.csv", "a", &[]);
    assert!(later.len() == 7 && later["key.csv"].starts_with(&first["key.csv"]));

    std::fs::write(folder.at("a/key.csv"), "student\nAda\n").unwrap();
    let arguments = ["exercises", "--roster", &folder.at("larger.csv"), "--out", &folder.at("a")];
    assert!(complaint(&arguments, "").contains("no longer tells its seed"));
}

#[test]
fn the_key_is_in_its_first_format_and_a_name_stays_text() {
    let folder = folder_of(&[("class.csv", CLASS)]);
    let files = written(&folder, "class.csv", "out", &["--topics", "Probability,cnf", "--seed=0"]);
    assert_eq!(files["key.csv"], include_str!("../data/key-v1.csv"));
    assert!(written(&folder, "class.csv", "out", &[]) == files, "it tells its seed and topics");
    assert!(files["key.html"].contains("=&lt;b&gt; Key"));
    for (name, page) in files.iter().filter(|(name, _)| !name.starts_with("key.")) {
        assert!(
            !page.contains("<b>") && !page.contains("class=\"worked") && !page.contains("seed"),
            "{name}"
        );
    }
}

#[test]
fn a_roster_reads_alike_as_excel_saves_it() {
    let folder = folder_of(&[("class.csv", CLASS)]);
    let expected = written(&folder, "class.csv", "plain", &["--seed=0"]);
    let semicolons = CLASS.replace(',', ";").replace('\n', "\r\n");
    let tabs = format!("\u{feff}{}", CLASS.replace(',', "\t"));
    for (name, bytes) in [
        ("ansi", encoding_rs::WINDOWS_1252.encode(&semicolons).0.into_owned()),
        ("unicode", tabs.encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ] {
        std::fs::write(folder.at("saved.csv"), bytes).unwrap();
        assert!(written(&folder, "saved.csv", name, &["--seed=0"]) == expected, "{name}");
    }
}

#[test]
fn a_key_is_never_written_over_by_that_of_other_sheets() {
    let folder = folder_of(&[("class.csv", CLASS), ("other.csv", "Name,SID\nAda Vole,0042\n")]);
    let files = written(&folder, "class.csv", "out", &["--seed=0"]);
    for (roster, flag) in
        [("class.csv", "--seed=1"), ("class.csv", "--topics=cnf"), ("other.csv", "--seed=0")]
    {
        let arguments =
            ["exercises", "--roster", &folder.at(roster), "--out", &folder.at("out"), flag];
        assert!(complaint(&arguments, "").contains("give another --out"));
    }
    assert_eq!(folder.read("out/key.csv"), files["key.csv"]);
}
