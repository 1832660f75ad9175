//! From a class's download to its marks.
#![cfg(unix)]

mod confinement;
mod courses;
mod downloads;
mod feedback;
mod finding;
mod marks;
mod sheet;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Folder, run};

/// A UCI agent in Python whose `getAction` is `body`.
fn my_ai(body: &str) -> String {
    format!(
        "from Agent import Agent\nclass MyAI(Agent):\n    def getAction(self, stench, breeze, *rest):\n        {body}\n"
    )
}

/// The same in C++, which needs none of the course's files.
fn my_cpp(body: &str) -> String {
    format!(
        "#include <cstdlib>\n#include <ctime>\n#include <vector>\n#include \"MyAI.hpp\"\nMyAI::MyAI() {{}}\n\
             Agent::Action MyAI::getAction(bool, bool breeze, bool, bool, bool) {{ {body} }}\n"
    )
}

/// It turns so many times and climbs out, so its mean tells which file was run.
fn scoring_minus(actions: usize) -> String {
    my_ai(&format!(
        "self.n = getattr(self, 'n', 0) + 1; return Agent.Action(1 if self.n < {actions} else 6)"
    ))
}

fn student<'a>(result: &'a Value, name: &str) -> &'a Value {
    let all =
        result["agents"].as_array().unwrap().iter().chain(result["failed"].as_array().unwrap());
    all.into_iter().find(|student| student["agent"] == name).expect(name)
}

struct Graded {
    is_success: bool,
    table: String,
    errors: String,
}

/// Grades `class` of `folder` into its `out`.
fn grade(folder: &Folder, class: &str, flags: &[&str]) -> Graded {
    let fixed = [
        "arena",
        "--timeout=60",
        "--grace=60",
        "--submissions",
        &folder.at(class),
        "--out",
        &folder.at("out"),
    ];
    let output = run(&[&fixed, flags].concat(), b"");
    let [table, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Graded { is_success: output.status.success(), table, errors }
}

const TWO_GAMES: &[&str] = &["--course=uci", "--games=2", "--seed=0"];

/// The rows of `out/marks.csv`, each as these columns joined by bars.
fn marks(folder: &Folder, columns: &str) -> Vec<String> {
    let sheet = folder.read("out/marks.csv");
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_deserialize();
    let cells = |row: BTreeMap<String, String>| {
        columns.split(' ').map(|column| &row[column][..]).collect::<Vec<_>>().join("|")
    };
    rows.map(|row| cells(row.unwrap())).collect()
}
